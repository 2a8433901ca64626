// One game in play on the runtime. It answers as `Table` in tables.py does.

import { IllegalMove, KabaleError } from "../../export/runtime/errors.js";
import { Game } from "../../export/runtime/game.js";
import { choicesIn } from "./choices.js";
import { marksOf } from "./empty-piles.js";
import { gainsOf } from "./gains.js";
import { finishingMoves, outlookOf, search } from "./searches.js";

/** @import { Event } from "../../export/runtime/kabale.js" */
/** @import { Rules } from "../../export/runtime/rules.js" */
/** @import { Action, Outcome, SearchOptions } from "../static/contract.js" */

/** The methods of a game that the table can follow when a host calls them. */
const FOLLOWED = ["play", "undo", "redo", "restart", "finish"];

export class Seat {
  #undone = 0; // how many turns could be redone
  #scene;
  #words;
  /** @type {(action: Action["do"], outcome: Outcome) => void} */
  #listener = () => {};

  /**
   * @param {Rules} rules
   * @param {any} scene
   * @param {import("../static/words.js").Words} words
   * @param {string} [deal]
   */
  constructor(rules, scene, words, deal) {
    this.game = new Game(rules, { deal });
    this.#scene = scene;
    this.#words = words;
    this.lent = new Proxy(this.game, {
      get: (_, key) => this.#lend(key),
      set: (game, key, value) => Reflect.set(game, key, value),
    });
  }

  /** @param {(action: Action["do"], outcome: Outcome) => void} listener */
  onLentAction(listener) {
    this.#listener = listener;
  }

  /** @param {string[]} moves */
  async gains(moves) {
    return gainsOf(this.game.position, moves);
  }

  /**
   * Play the turns for as long as they are legal, and take the last `undone` back.
   * Returns how many were legal.
   * @type {(turns: string[], undone: number) => number}
   */
  replay(turns, undone) {
    let kept = 0;
    try {
      for (; kept < turns.length; kept++) this.game.play(turns[kept].split(" "));
    } catch (error) {
      if (!(error instanceof IllegalMove)) throw error;
    }
    for (let left = kept; left > Math.max(0, turns.length - undone); left--) this.#undo();
    return kept;
  }

  state() {
    const { game } = this;
    const [view, referee] = [game.view(), game.position.referee()];
    /** @type {(pile: unknown, at: number) => boolean} */
    const isShaded = (_, at) =>
      this.#scene.piles[at].is_shaded && referee.stacks[at].length > 0 && referee.isBlocked(at);
    return {
      ...view,
      choices: choicesIn(game.position, view),
      marks: marksOf(game.position, this.#scene.cards),
      blocked: game.rules.piles.filter(isShaded).map(({ name }) => name),
      moves: game.moves.length,
      can_undo: game.canUndo,
      can_redo: game.canRedo,
    };
  }

  /** @param {Action} action */
  async act(action) {
    try {
      const { game } = this;
      game.autoplay = action.autoplay ?? false;
      if (action.do !== "finish") return this.#outcome(this.#carryOut(action));
      // The host may play on the lent game while the search runs.
      const [{ position }, moves] = [game, await finishingMoves(game)];
      return this.#outcome(position === game.position ? game.play(moves) : []);
    } catch (error) {
      if (error instanceof IllegalMove) return { refused: error.message };
      throw error;
    }
  }

  /** @param {SearchOptions} options */
  outlook({ signal } = {}) {
    return outlookOf(this.game, signal);
  }

  /** @type {(name: string, options?: SearchOptions) => Promise<unknown>} */
  search(name, options = {}) {
    return search(this.game, name, options);
  }

  /** @param {Event[]} events */
  #outcome(events) {
    if (!this.game.canRedo) this.#undone = 0;
    return { events, state: this.state(), undone: this.#undone };
  }

  /**
   * A member of the game, for the page's host. The table shows and keeps what is played there.
   * @param {string | symbol} key
   */
  #lend(key) {
    const member = Reflect.get(this.game, key);
    if (typeof member !== "function" || key === "constructor") return member;
    if (key === "edit")
      return () => {
        throw new KabaleError(
          "bad-request",
          "a table keeps moves alone, so its game takes no edit",
        );
      };
    if (!FOLLOWED.includes(key.toString())) return member.bind(this.game);
    const verb = /** @type {Action["do"]} */ (key);
    return (/** @type {unknown[]} */ ...given) => {
      const events =
        verb === "play" ? member.apply(this.game, given) : this.#carryOut({ do: verb });
      this.#listener(verb, this.#outcome(events));
      return events;
    };
  }

  /** @type {(action: Action) => Event[]} */
  #carryOut({ do: verb, move = "", pile = "", size = 1, onto = "", to = 0 }) {
    const { game } = this;
    switch (verb) {
      case "play":
        return game.play(move);
      case "tap": {
        const tapped = game.tap(pile, size);
        if (!tapped) throw new IllegalMove(this.#whyNoMove(pile, size));
        return game.play(tapped);
      }
      case "drop": {
        const roles = [pile, onto].map((name) => game.rules.piles[game.rules.indexOf(name)].role);
        const dropped = moveText(pile, onto, size);
        return game.play(`${roles}` === "stock,waste" && game.refusal(dropped) ? "deal" : dropped);
      }
      case "deal":
        return game.play("deal");
      case "undo":
        return this.#undo();
      case "redo":
        this.#undone--;
        return game.redo();
      case "finish":
        return game.finish();
      case "restart":
        return this.#backTo(0);
      case "back":
        return this.#backTo(to);
    }
  }

  /** @param {number} moves How many are to be left, at most. */
  #backTo(moves) {
    const events = [];
    for (let excess = this.game.moves.length - moves; excess > 0; ) {
      const undone = this.#undo();
      excess -= undone.filter(({ kind }) => kind === "undone").length;
      events.push(undone);
    }
    return events.flat();
  }

  #undo() {
    if (this.game.canUndo) this.#undone++;
    return this.game.undo();
  }

  /**
   * Why a tap on these cards does nothing, as in idle_taps.py.
   * @type {(pile: string, size: number) => string}
   */
  #whyNoMove(pile, size) {
    const [{ position, rules }, { say }] = [this.game, this.#words];
    const at = rules.indexOf(pile);
    const { title, group } = rules.piles[at];
    const [lead] = position.pile(pile).slice(-size);
    const noDeal = at === rules.tables.stock && this.game.refusal("deal");
    if (noDeal) return noDeal;
    if (!lead) return say("is-empty", { pile: title });
    if (position.referee().isCovered(at)) return say("is-covered");
    if (!lead.face_up) return say("is-face-down");
    for (const { name } of rules.piles)
      try {
        position.meant(moveText(pile, name, size));
      } catch (error) {
        if (!(error instanceof IllegalMove)) throw error;
        if (["unit", "take_back", "free"].some((key) => error.rule === `${group}.${key}`)) return error.message;
      }
    return say("nowhere-to-go", { card: lead.label });
  }
}

/** @type {(source: string, target: string, size: number) => string} */
const moveText = (source, target, size) => `${source}-${target}${size > 1 ? `x${size}` : ""}`;
