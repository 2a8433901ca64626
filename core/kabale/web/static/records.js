// The dialog of statistics and saved games.

import { backend } from "./backend.js";
import { restoreBackup, saveBackup } from "./backup.js";
import { html, plural } from "./dom.js";
import { button, chooseFileWith, dialog, element, timeText } from "./elements.js";
import { clockText } from "./facts.js";
import { host } from "./host.js";
import { toast } from "./notices.js";
import { SOME_FILE, forget, playsOf } from "./plays.js";
import { statisticsOf } from "./statistics.js";
import { latestFirst, partsOf, store } from "./store.js";
import { copyWithGame, variantOf } from "./variants.js";

/** @typedef {import("./store.js").Play} Play */

export class Records {
  #line = "";
  #session;

  /** @param {any} session */
  constructor(session) {
    this.#session = session;
    const lines = element("record-line", HTMLSelectElement);
    lines.addEventListener("change", () => this.#show(lines.value));
    store.addEventListener("changed", () => dialog("records").open && this.#show(this.#line));
    element("backup").addEventListener("click", saveBackup);
    chooseFileWith("restore-backup", ".json", async (file) => toast(await restoreBackup(file)));
    element("tidy").addEventListener("click", () => {
      const won = store.all("play").filter((play) => play.win && !play.forgotten);
      if (!won.length) return toast("No won game has its moves stored");
      if (!confirm(`Forget the moves of ${plural(won.length, "won game")}? Statistics stay.`))
        return;
      won.forEach(forget);
      this.#show(this.#line);
    });
  }

  open() {
    this.#session.saveClock();
    this.#show(this.#session.line);
    dialog("records").showModal();
  }

  /** @param {string} line */
  #show(line) {
    this.#line = line;
    const plays = latestFirst(store.all("play"));
    const lines = new Set([this.#session.line, line, ...plays.map((play) => play.line)]);
    element("record-line").replaceChildren(
      ...[...lines].map((value) =>
        html("option", { value, selected: value === line }, nameOf(value)),
      ),
    );
    const found = statisticsOf(plays.filter((play) => play.line === line));
    const share = found.played ? ` (${Math.round((100 * found.won) / found.played)}%)` : "";
    const figures = Object.entries({
      Played: found.played,
      Won: `${found.won}${share}`,
      Streak: found.streak,
      "Longest streak": found.longest,
      "Best time": found.seconds === null ? null : clockText(found.seconds),
      "Fewest moves": found.moves,
      "Best score": found.score,
    }).filter(([, value]) => value !== null);
    element("figures").replaceChildren(
      ...figures.map(([name, value]) =>
        html("div", {}, html("dt", {}, name), html("dd", {}, value)),
      ),
    );
    element("dailies").textContent = found.dailies.length
      ? `Daily deal won on ${plural(found.dailies.length, "day")}: ${found.dailies.map(dayOf).join(", ")}.`
      : "No daily deal has been won yet.";
    const rows = playsOf(line).map((play) => this.#row(play));
    element("saved").replaceChildren(
      ...(rows.length ? rows : [html("li", {}, "A deal is kept here from its first move on.")]),
    );
  }

  /** @param {Play} play */
  #row(play) {
    const moves = play.turns
      .slice(0, play.turns.length - play.undone)
      .flatMap((turn) => turn.split(" "));
    const unwon = play.end ? "lost" : "unfinished";
    const ending = play.win ? "won" : play.watched ? "solution watched" : unwon;
    const about = `${plural(moves.length, "move")}, ${ending} · ${timeText(play.at)}`;
    const drop = () => {
      if (!confirm(`Forget the moves of deal ${play.deal}? Statistics stay.`)) return;
      forget(play);
      this.#show(this.#line);
    };
    return html(
      "li",
      {},
      html("div", {}, `Deal ${play.deal}`, html("small", {}, about)),
      button("Open", () => this.#resume(play)),
      button("Forget", drop),
    );
  }

  /**
   * A game whose file is not being served, or whose variant is gone, goes on in a
   * copy of its rules.
   * @param {Play} play
   */
  async #resume(play) {
    const line = play.line === SOME_FILE ? (host.fileLine ?? play.line) : play.line;
    const isAway = partsOf(line).kind !== "game" && line !== host.fileLine && !variantOf(line);
    const copy = isAway && backend.offers.includes("editor") && copyWithGame(play);
    await this.#session.open(copy ? copy.line : line, copy || play);
    dialog("records").close();
  }
}

/** @param {string} line */
const nameOf = (line) =>
  variantOf(line)?.name ?? store.get("place", line)?.name ?? partsOf(line).id;

/** @param {string} deal A daily deal's number is its date. */
const dayOf = (deal) =>
  new Date(deal.replace(/(....)(..)(..)/, "$1-$2-$3T12:00")).toLocaleDateString("en-GB", {
    dateStyle: "medium",
  });
