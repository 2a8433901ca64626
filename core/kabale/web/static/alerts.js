// The lasting lines over the table: storage that fails, a spec with a fault, moves set aside.

import { saveBackup } from "./backup.js";
import { plural } from "./dom.js";
import { host } from "./host.js";
import { sentence, toast, trouble } from "./notices.js";
import { store } from "./store.js";
import { copyWithGame, variantOf } from "./variants.js";

const STORAGE = {
  "": "",
  full: "This browser's storage is full, so your latest work will be lost when the page closes",
  off: "This browser stores nothing for this page, so your work will be lost when it closes",
};

/** @param {() => void} makeRoom Shows where stored games can be removed. */
export function watchStorage(makeRoom) {
  const show = () =>
    trouble("storage", STORAGE[store.trouble], {
      "Save all to a file": saveBackup,
      ...(store.trouble === "full" && { "Make room": makeRoom }),
    });
  store.addEventListener("trouble", show);
  window.addEventListener("beforeunload", (event) => store.isAtRisk && event.preventDefault());
  show();
}

/**
 * The editor says all this itself, so the style sheet hides these lines while it is open.
 * @param {any} session
 * @param {() => void} edit Opens the editor.
 */
export function watchRules(session, edit) {
  function show() {
    const { faults, line, play, dropped, state } = session;
    const [{ line: number = 0, cause = "" } = {}] = faults;
    const name = line === host.fileLine ? `The file ${host.file?.name}` : session.name;
    const where = `${name} has a fault${number ? ` at line ${number}` : ""}: ${cause}`;
    const kept = state ? " The last rules that worked stay" : "";
    trouble("spec", cause && sentence(where) + kept, { "Show it": edit });

    const goOn = () => {
      const copy = copyWithGame(play);
      return session.open(copy?.line, copy);
    };
    const lost = `the last ${plural(dropped, "move")} of this game would not be legal now`;
    const hasRules = store.get("version", play.version ?? "");
    trouble("moves", dropped ? lost : "", hasRules ? { "Play on by the old rules": goOn } : {});
  }
  for (const kind of ["opened", "moved"]) session.addEventListener(kind, show);

  host.addEventListener("file", () => {
    if (host.file && variantOf(session.line)?.from === host.fileLine)
      toast(`The file ${host.file.name} has changed. Your copy of it stays as it is`);
  });
}
