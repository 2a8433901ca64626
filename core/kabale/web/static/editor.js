// The author's side: the YAML, its faults and lints, the estimate, and the served file.

import { COMPILING } from "./adviser.js";
import { Refusal, request } from "./api.js";
import { CodeBox } from "./code.js";
import { byId, download, html, pause, plural } from "./dom.js";
import { sentence, toast } from "./notices.js";
import { originOf } from "./session.js";
import { drafts } from "./storage.js";

const TYPING = 200; // milliseconds of quiet before an edit is tried
const ESTIMATE = "How often can it be won?";

export class Editor {
  #box = new CodeBox(() => this.#edited());
  #timer;
  #linted = null; // the scene whose lints are shown
  #faults = [];
  #linting = new AbortController();
  #survey = null;

  /** `file` is the first news of the served file, if there is one. */
  constructor(session, file) {
    this.session = session;
    this.file = file;
    session.addEventListener("opened", ({ detail }) => this.#opened(detail.sameGame));
    byId("estimate").addEventListener("click", () =>
      this.#survey ? this.#survey.abort() : this.#estimate(),
    );
    byId("save-spec").addEventListener("click", () =>
      download(`${this.#stem}.yaml`, this.#box.text),
    );
    byId("save-scenario").addEventListener("click", () => this.#saveScenario());
    byId("revert").addEventListener("click", () => this.#revert());
    byId("restore").addEventListener("click", () => this.#restore());
  }

  /** Lints are looked for only while somebody can see them. */
  async check() {
    const { scene, dropped } = this.session;
    if (
      !document.body.classList.contains("editing") ||
      this.#faults.length ||
      this.#linted === scene
    )
      return;
    this.#linting.abort();
    this.#linting = new AbortController();
    const lost = `the last ${plural(dropped, "move")} of this game would not be legal now`;
    const notes = dropped ? [{ kind: "note", cause: lost }] : [];
    this.#report([{ kind: "note", cause: "The rules load. Looking for mistakes…" }, ...notes]);
    const lints = await this.session.search("lints", {}, { signal: this.#linting.signal });
    this.#linted = scene;
    const fine = { kind: "fine", cause: "The rules load, and no mistake was found" };
    this.#report([
      ...(lints.length ? lints.map((lint) => ({ ...lint, kind: "lint" })) : [fine]),
      ...notes,
    ]);
  }

  /** Follow the served file for as long as the page is open. */
  async follow() {
    for (;;) {
      // A browser has few connections to a server, so tabs in the background must hold none.
      const asking = new AbortController();
      const { signal } = asking;
      document.addEventListener("visibilitychange", () => asking.abort(), { signal });
      const asked = document.hidden
        ? pause(300)
        : request(`file?known=${this.file.version}`, null, signal);
      const news = await asked.catch(() => pause(1000));
      asking.abort();
      if (!news || news.version === this.file.version) {
        await pause(100);
        continue;
      }
      this.file = news;
      if (this.session.record?.source.file)
        await this.#revert().catch((error) => toast(error.message));
    }
  }

  get #original() {
    const { spec, ...original } = this.session.record.source;
    return original;
  }

  get #stem() {
    const { source } = this.session.record;
    if (source.file) return this.file.name.replace(/\.ya?ml$/i, "");
    const stem = this.session.scene.name
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "");
    return stem.slice(0, 60) || "game";
  }

  #opened(sameGame) {
    const { source } = this.session.record;
    if (this.rulesText !== this.session.text) {
      this.#survey?.abort();
      byId("survey").hidden = true;
    }
    this.rulesText = this.session.text;
    if (sameGame && source.spec !== undefined) return; // the editor asked, and has the text
    clearTimeout(this.#timer);
    const draft = source.spec !== undefined && drafts.get(originOf(source));
    const isFile = source.file && source.spec === undefined;
    this.#box.text = draft ? draft.text : isFile ? this.file.text : this.session.text;
    this.#showFaults(isFile ? this.file.problems : []);
    if (isFile && this.file.problems.length)
      toast(`${this.file.name} has a fault, so the last good rules stay. Edit shows it`);
    if (draft && draft.text !== source.spec) this.#apply();
  }

  #edited() {
    drafts.put({ key: originOf(this.session.record.source), text: this.#box.text });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#apply(), TYPING);
  }

  async #apply() {
    const spec = this.#box.text;
    let faults = [];
    try {
      await this.session.changeRules({ ...this.#original, spec });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults = error.problems.length ? error.problems : [{ cause: error.message }];
    }
    if (spec === this.#box.text) this.#showFaults(faults);
  }

  #revert() {
    return this.session.changeRules(this.#original);
  }

  #restore() {
    this.#box.text = drafts.get(originOf(this.session.record.source)).text;
    return this.#apply();
  }

  #showFaults(faults) {
    const { source } = this.session.record;
    const draft = drafts.get(originOf(source));
    const isDraft = source.spec !== undefined || draft?.text === this.#box.text;
    byId("revert").hidden = !isDraft;
    byId("restore").hidden = isDraft || !draft;
    this.#faults = faults;
    this.#linted = null;
    this.#linting.abort();
    if (!faults.length) return void this.check();
    const kept = { kind: "note", cause: "The table keeps the last rules that worked" };
    this.#report([...faults.map((fault) => ({ ...fault, kind: "fault" })), kept]);
  }

  #report(findings) {
    this.#box.mark(findings);
    const items = findings.map(({ kind, line, column, cause }) => {
      const jump =
        line &&
        html("button", { onclick: () => this.#box.goTo(line, column) }, `Line ${line}: ${cause}`);
      return html("li", { class: kind }, jump || (kind === "fault" ? cause : sentence(cause)));
    });
    byId("findings").replaceChildren(...items);
  }

  async #estimate() {
    const [bar, text] = byId("survey").children;
    const show = (tally) => {
      text.textContent = tally.compiling ? COMPILING : tallyText(tally);
      if (!tally.compiling) Object.assign(bar, { max: tally.deals, value: tally.tried });
    };
    this.#survey = new AbortController();
    byId("survey").hidden = bar.hidden = false;
    byId("estimate").textContent = "Stop";
    bar.removeAttribute("value");
    text.textContent = "Solving deals…";
    byId("survey").scrollIntoView({ block: "nearest" });
    try {
      show(
        await this.session.search("survey", {}, { signal: this.#survey.signal, onProgress: show }),
      );
    } finally {
      this.#survey = null;
      byId("survey").hidden ||= !bar.hasAttribute("value");
      bar.hidden = true;
      byId("estimate").textContent = ESTIMATE;
    }
  }

  async #saveScenario() {
    const { source } = this.session.record;
    const file = source.file && source.spec === undefined ? this.file.name : `${this.#stem}.yaml`;
    const ruleset = source.spec === undefined && source.game ? source.game : `./${file}`;
    const { text } = await this.session.ask(`scenario?${new URLSearchParams({ ruleset })}`);
    download(`${this.#stem}.scenarios.yaml`, text);
  }
}

function tallyText({ tried, winnable, unwinnable, unknown, share }) {
  const counts = `${winnable} won, ${unwinnable} impossible, ${unknown} undecided`;
  return `${share} of deals can be won with every card known (95% interval). Of ${plural(tried, "deal")}: ${counts}.`;
}
