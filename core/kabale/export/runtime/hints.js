// Advice that uses only what the player has seen. No move is hinted twice from the same look of
// the table, and there are only so many looks, so following hints always ends.

import { safetyIn } from "./autoplay.js";
import { best, breaks, isHidden, sum } from "./cards.js";
import { Outlook, countersKey, distanceToWin } from "./outlook.js";

/** @import { Entry } from "./history.js" */
/** @import { Move } from "./notation.js" */
/** @import { Position } from "./rules.js" */

const MOST_TRIES = 600;
const WIN = 1e9;
// What each thing is worth, or costs.
const MOVE = 2;
const NEARER = 30;
const HIDDEN = 24;
const SPACE = 14;
const BREAK = 8; // a card that lies on one it could not be built on
const BLOCK = 10; // a card that lies over one which must go home before it
/** @type {Record<string, number>} */
const CARD_IN = { foundations: 5, stock: -22, waste: -22, reserve: -26, cells: -14 };

export class Hinter {
  /** @param {Entry[]} history */
  constructor(history) {
    const entries = history.slice(history.findLastIndex((entry) => !entry.move));
    const looks = entries.map(({ position }) => lookOf(position));
    this.outlook = Outlook.of(entries[entries.length - 1]);
    this.shown = new Set(looks);
    this.tried = entries.slice(1).filter((_, at) => looks[at] === looks.at(-1));
    const chains = safetyIn(this.outlook.position)?.foundations.flatMap((each) => each.chains);
    /** For each card that goes home in a set order, how many cards go before it. */
    this.turns = new Map(chains?.flatMap((chain) => chain.map((card, at) => [card, at])));
  }

  /** The first move toward the best table that a short search finds; or else a way onward. */
  hint() {
    const { position } = this.outlook;
    const fresh = position.legal().filter((move) => {
      if (this.tried.some((entry) => entry.move === move.text)) return false;
      const after = this.outlook.after(move);
      return !after.certain || this.#isNew(after.position);
    });
    const { stock } = position.rules.tables;
    const isWaiting = stock !== null && position.stacks[stock].length && !position.stockAction();
    return (
      this.#plan(fresh) ??
      fresh.find((move) => move.text === "deal") ??
      // Where the stock waits, as for spaces to be filled, only a worse table leads on.
      (isWaiting ? best(fresh, (move) => this.#worth(this.outlook.after(move))) : undefined)
    );
  }

  /**
   * Home first; then a place where the cards have not just been, and where they lie best.
   * @param {Move[]} moves
   */
  bestOf(moves) {
    return best(moves, (move) => {
      const after = this.outlook.after(move);
      const { role } = after.position.rules.piles[move.target];
      const rank = role === "foundations" ? 4 : role === "tableau" ? 1 : 0;
      return (rank + (this.#isNew(after.position) ? 2 : 0)) * 1e13 + this.#worth(after);
    });
  }

  /** @param {Move[]} fresh */
  #plan(fresh) {
    /** @type {{outlook: Outlook, first?: Move, depth: number, value: number}} */
    let leader = { outlook: this.outlook, depth: 0, value: this.#worth(this.outlook) };
    const waiting = [leader];
    const reached = new Set(this.shown);
    for (let tries = 0; waiting.length && tries < MOST_TRIES && leader.value < WIN / 2;) {
      const node = best(waiting, ({ value }) => value);
      waiting.splice(waiting.indexOf(node), 1);
      for (const move of node.first ? node.outlook.position.legal() : fresh) {
        tries++;
        if (move.text === "deal") continue;
        const [outlook, depth] = [node.outlook.after(move), node.depth + 1];
        const look = lookOf(outlook.position);
        if (outlook.certain && reached.has(look)) continue;
        reached.add(look);
        const value = this.#worth(outlook) - MOVE * depth;
        const next = { outlook, first: node.first ?? move, depth, value };
        if (value > leader.value) leader = next;
        if (outlook.certain) waiting.push(next);
      }
    }
    return leader.first;
  }

  /** @param {Position} position */
  #isNew(position) {
    return !this.shown.has(lookOf(position));
  }

  /** @param {Outlook} outlook */
  #worth({ position, certain }) {
    if (certain && position.isWon()) return WIN;
    if (certain && position.isLost()) return -WIN;
    const piles = position.rules.tables.piles.map(({ role, accepts }, at) => {
      const stack = position.stacks[at];
      if (role !== "tableau") return (CARD_IN[role] ?? 0) * stack.length;
      if (!stack.length) return SPACE;
      const build = accepts.find((each) => each.build && each.landing === "place")?.build;
      let cost =
        HIDDEN * stack.filter(isHidden).length + (build ? BREAK * breaks(build, stack) : 0);
      let soonest = Infinity;
      for (const turn of stack.flatMap((card) => this.turns.get(card) ?? [])) {
        if (turn > soonest) cost += BLOCK;
        else soonest = turn;
      }
      return -cost;
    });
    return sum(piles) - NEARER * distanceToWin(position);
  }
}

/**
 * A position as it looks, where every face-down card is alike.
 * @param {Position} position
 */
function lookOf(position) {
  return position.stacks.join("/").replace(/-\d+/g, "-") + countersKey(position);
}
