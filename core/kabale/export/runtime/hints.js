// Simple advice, which looks one move ahead. No move is hinted twice from the same look of the
// table, and there are only so many looks, so following hints always ends.

import { SEED, best, breaks, isHidden, sum } from "./cards.js";
import { Position } from "./rules.js";

/** @import { Entry } from "./history.js" */
/** @import { Move } from "./notation.js" */

// What each thing is worth, or costs.
const HIDDEN = 24;
const SPACE = 14;
const BREAK = 8; // a card that lies on one it could not be built on
/** @type {Record<string, number>} */
const CARD_IN = { foundations: 35, aside: 30, stock: -22, waste: -22, reserve: -26, cells: -14 };

export class Hinter {
  /** @param {Entry[]} history */
  constructor(history) {
    const entries = history.slice(history.findLastIndex((entry) => !entry.move));
    const { position } = entries[entries.length - 1];
    /** How the table has looked since the last edit. */
    this.looks = entries.map((entry) => lookOf(entry.position));
    const tried = entries.slice(1).filter((_, at) => this.looks[at] === this.looks.at(-1));
    this.untried = position.legal().filter(({ text }) => !tried.some(({ move }) => move === text));
    // One stand-in takes the place of every face-down card, so advice cannot give any away.
    const stacks = position.stacks.map((stack) => stack.map((card) => Math.max(card, ~0)));
    this.position = new Position(position.rules, stacks, position.counters);
  }

  /** The move that gains most, or else `deal`. */
  hint() {
    const worth = worthOf(this.position);
    /** @param {Move} move */
    const gainOf = (move) => {
      if (move.text === "deal") return 0.5;
      const after = this.position.after(move);
      return this.looks.includes(lookOf(after)) || after.isLost() ? 0 : worthOf(after) - worth;
    };
    const move = best(this.untried, gainOf);
    return move && gainOf(move) > 0 ? move : undefined;
  }

  /**
   * Home first; then a place where the cards have not just been, and where they lie best.
   * @param {Move[]} moves
   */
  bestOf(moves) {
    return best(moves, (move) => {
      const after = this.position.after(move);
      const { role } = after.rules.piles[move.target];
      const rank = role === "foundations" ? 4 : role === "tableau" ? 1 : 0;
      return (rank + (this.looks.includes(lookOf(after)) ? 0 : 2)) * 1e6 + worthOf(after);
    });
  }
}

/**
 * How well the cards lie. Higher is better.
 * @param {Position} position
 */
export function worthOf({ rules, stacks }) {
  const piles = rules.piles.map(({ role, accepts }, at) => {
    const stack = stacks[at];
    if (role !== "tableau") return CARD_IN[role] * stack.length;
    if (!stack.length) return SPACE;
    const build = accepts.find(({ build, landing }) => build && landing === "place")?.build;
    return -HIDDEN * stack.filter(isHidden).length - (build ? BREAK * breaks(build, stack) : 0);
  });
  return sum(piles);
}

/**
 * A position as it looks. Every face-down card is alike, and counters that decide nothing are left
 * out, or no look would ever come round again.
 * @param {Position} position
 */
export function lookOf({ rules, stacks, counters }) {
  const idle = [SEED, ...rules.tables.facts.idle_counters];
  const counts = counters.filter((_, at) => !idle.includes(at));
  return `${stacks.join("/").replace(/-\d+/g, "-")}:${counts}`;
}
