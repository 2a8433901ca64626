// What the server can find out about the game: hints, verdicts, solutions and endings.

import { backend } from "./backend.js";
import { celebrate } from "./celebration.js";
import { byId, plural } from "./dom.js";
import { clockText } from "./facts.js";
import { banner, toast } from "./notices.js";

const PACE = 650; // between the moves of a solution
const ENDINGS = {
  stuck: "No moves are left.",
  lost: "This game is lost.",
  "dead-end": "A dead end: no move that is left leads anywhere.",
};
export const COMPILING = "Preparing the solver, which takes a while the first time only…";

export class Adviser {
  #wanted = new AbortController(); // aborted when the position changes
  #solution = null; // {moves, played, running, moving}
  #declined = null; // the offer that the player has closed

  constructor(table, hand, session) {
    this.table = table;
    this.hand = hand;
    this.session = session;
  }

  /** Whatever was being found out is now out of date. */
  forget() {
    this.#wanted.abort();
    this.#wanted = new AbortController();
    this.table.mark("hinted");
    if (this.#solution?.moving) return;
    this.#solution = null;
    banner("");
  }

  /** Say if the game is won, as good as won, or lost. Resolves to true if it has ended. */
  async review(justWon = false) {
    const { session } = this;
    const { state } = session;
    const { signal } = this.#wanted;
    if (!state) return;
    if (state.won) {
      const choices = {
        "New deal": () => this.newDeal(),
        "Another game": () => byId("choose").click(),
      };
      const { seconds, watched } = session.play;
      if (watched)
        return banner("Won with the solution's help, so it does not count as your win.", choices);
      const time = seconds ? ` and ${clockText(seconds)}` : "";
      banner(`You won, in ${plural(state.moves, "move")}${time}!`, choices, { kind: "won" });
      if (justWon) celebrate(this.table, signal);
      return;
    }
    if (this.#solution) return;
    const { status, can_finish } = await session.ask((seat) => seat.outlook());
    const offer = can_finish ? "finish" : status;
    if (signal.aborted) return;
    session.noteEnd(state, status !== "playing");
    if (offer === this.#declined) return;
    this.#declined = null;
    const options = { dismissed: () => (this.#declined = offer) };
    if (can_finish)
      banner("The rest plays itself.", { Finish: () => session.act({ do: "finish" }) }, options);
    else if (status !== "playing") {
      const score = state.score?.toLocaleString("en");
      const text = ENDINGS[status] + (score ? ` Your score is ${score}.` : "");
      const choices = {
        Undo: state.can_undo && (() => session.act({ do: "undo" })),
        "Where did it go wrong?":
          state.can_undo && backend.offers.includes("solver") && (() => this.verdict()),
        "New deal": () => this.newDeal(),
      };
      banner(text, choices, options);
      return true;
    }
  }

  newDeal(deal) {
    return deal ? this.session.resume(null, deal) : this.session.randomDeal();
  }

  async hint() {
    const button = byId("hint");
    if (button.ariaBusy === "true") return;
    button.ariaBusy = "true";
    this.hand.selection.clear();
    try {
      const { signal } = this.#wanted;
      const move = await this.session.search("hint", { signal });
      const ask = backend.offers.includes("solver") && (() => this.verdict());
      if (move) return toast(this.hand.point(move));
      this.#declined = null;
      if (!(await this.review()) && !signal.aborted)
        banner("No move seems to help.", { "Can this still be won?": ask });
    } finally {
      button.ariaBusy = "false";
    }
  }

  async winnableDeal() {
    await this.newDeal(await this.#search("winnable", "Looking for a deal that can be won…"));
    toast("This deal can be won.");
  }

  async ratedDeal(level) {
    await this.newDeal(await this.#search(level, `Rating deals to find one that is ${level}…`));
    toast(`This deal is rated ${level}, and can be won.`);
  }

  async verdict() {
    const found = await this.#search("verdict", "Looking for a way to win…");
    if (found.verdict !== "winnable") return this.#noWin(found);
    banner("Yes, this can still be won.", { "Show the solution": () => this.solution() });
  }

  async solution() {
    const found = await this.#search("solution", "Looking for a solution…");
    if (found.verdict !== "winnable") return this.#noWin(found);
    this.#solution = { moves: found.moves, played: 0, running: false };
    this.#offerNext();
  }

  async #search(name, text) {
    this.hand.selection.clear();
    this.forget();
    const { signal } = this.#wanted;
    const cancel = () => this.forget();
    const wait = (words) => banner(words, { Cancel: cancel }, { dismissed: cancel });
    wait(text);
    try {
      return await this.session.search(name, {
        signal,
        onProgress: (p) => wait(p.compiling ? COMPILING : text),
      });
    } finally {
      if (!signal.aborted) banner("");
    }
  }

  #noWin({ verdict, last }) {
    const another = {
      "Winnable deal": backend.offers.includes("winnable") && (() => this.winnableDeal()),
    };
    if (verdict === "unknown")
      return banner("The search ran out of time, with no answer either way.", another);
    if (last === null) return banner("This cannot be won from here.", another);
    const when = last ? `after move ${last}` : "at the start";
    const back = () => this.session.act({ do: "back", to: last });
    banner(`This can no longer be won, but it could ${when}.`, {
      "Go back there": back,
      ...another,
    });
  }

  #offerNext() {
    const solution = this.#solution;
    const { moves, played, running } = solution;
    clearTimeout(solution.timer);
    if (played === moves.length) return this.review();
    const run = (on) => () => {
      solution.running = on;
      if (!solution.moving) this.#offerNext();
    };
    const step = () => this.#solution === solution && !solution.moving && this.#playNext(solution);
    const choices = { [running ? "Pause" : "Play"]: run(!running), Step: step };
    const dismissed = () => {
      this.#solution = null;
      this.table.mark("hinted");
    };
    banner(`Solution: move ${played + 1} of ${moves.length}`, choices, { dismissed });
    this.hand.point(moves[played]);
    if (running) solution.timer = setTimeout(step, moves[played] === "deal" ? PACE / 2 : PACE);
  }

  /** A move that does not reach the backend pauses the solution, and is offered again. */
  async #playNext(solution) {
    const seen = this.session.state;
    const action = { do: "play", move: solution.moves[solution.played], autoplay: false };
    let isMade = false;
    solution.moving = true;
    try {
      const isMeant = (state) => (isMade = state === seen);
      if ((await this.session.act(action, { isMeant, watched: true })) || !isMade)
        this.#solution = null;
      solution.played++;
    } catch (error) {
      solution.running = false;
      if (this.session.state !== seen) this.#solution = null;
      throw error;
    } finally {
      solution.moving = false;
      if (this.#solution === solution) this.#offerNext();
      else this.forget();
    }
  }
}
