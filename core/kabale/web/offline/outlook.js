// Looking ahead as the player can, and games whose end is certain from there.

import { NO_CARD, SEED, sum } from "../../export/runtime/cards.js";
import { holds, valueOf } from "../../export/runtime/conditions.js";
import { lookOf } from "../../export/runtime/hints.js";
import { without } from "../../export/runtime/mapping.js";
import { Position } from "../../export/runtime/rules.js";

/** @import { Change } from "../../export/runtime/board.js" */
/** @import { Entry } from "../../export/runtime/history.js" */
/** @import { Move } from "../../export/runtime/notation.js" */
/** @import { Referee } from "../../export/runtime/referee.js" */
/** @import { Test } from "../../export/runtime/tables.js" */

const MOST_POSITIONS = 500;
const MOST_FINISHING_MOVES = 3000;

/**
 * A position that holds nothing but what the player knows. Its unseen cards are stand-ins, in a
 * fixed order. After a move that turns one up, or that shuffles, it is no longer `certain`.
 */
export class Outlook {
  /**
   * @param {Position} position
   * @param {boolean[][]} unseen
   */
  constructor(position, unseen, certain = true) {
    this.position = position;
    this.unseen = unseen;
    this.certain = certain;
  }

  /** @param {Entry} entry */
  static of({ position: { rules, stacks, counters }, ids, seen }) {
    const unseen = ids.map((pile) => pile.map((id) => !seen.has(id)));
    const known = stacks.flatMap((stack, pile) => stack.filter((_, at) => !unseen[pile][at]));
    const spare = without(rules.tables.deck.pack, known).sort((a, b) => b - a);
    let next = 0;
    const veiled = stacks.map((stack, pile) =>
      stack.map((card, at) => (unseen[pile][at] ? ~spare[next++] : card)),
    );
    const unseeded = counters.map((value, at) => (at === SEED ? 0 : value));
    return new Outlook(new Position(rules, veiled, unseeded), unseen);
  }

  /** @param {Move} move */
  after(move) {
    /** @type {Change[]} */
    const log = [];
    const position = this.position.after(move, log);
    const unseen = this.unseen.map((pile) => [...pile]);
    for (const change of log) {
      if (change.is === "shift") {
        const moved = unseen[change.source].splice(change.at, change.size);
        unseen[change.target].splice(change.to, 0, ...moved);
      } else if (change.is === "reorder" || unseen[change.pile][change.at])
        return new Outlook(position, [], false);
    }
    return new Outlook(position, unseen);
  }

  /** Text that tells this outlook from others. */
  key() {
    return `${this.position.stacks} ${lookOf(this.position)}`;
  }

  /** Whether the stand-ins could decide what a move does. */
  restsOnUnseen() {
    return this.position.rules.tables.facts.peeks && this.unseen.flat().includes(true);
  }
}

/**
 * Whether a search proves that no play can win, get nearer, score or show an unseen card.
 * @param {Outlook} start
 */
export function isDeadEnd(start) {
  if (start.restsOnUnseen()) return false;
  const [gap, score] = [distanceToWin(start.position), start.position.score() ?? 0];
  const reached = new Map([[start.key(), start]]);
  for (const outlook of reached.values())
    for (const move of outlook.position.legal()) {
      const after = outlook.after(move);
      const { position, certain } = after;
      if (certain && reached.has(after.key())) continue;
      if (!certain || reached.size === MOST_POSITIONS || position.isWon()) return false;
      if (distanceToWin(position) < gap || (position.score() ?? 0) > score) return false;
      reached.set(after.key(), after);
    }
  return true;
}

/**
 * Moves that win by nothing but sending cards home and dealing, or none.
 * @param {Outlook} outlook
 */
export function finishingMoves(outlook) {
  const moves = [];
  const reached = new Set();
  while (outlook.certain && !outlook.restsOnUnseen() && moves.length <= MOST_FINISHING_MOVES) {
    const { position } = outlook;
    if (position.isWon()) return moves;
    const gap = distanceToWin(position);
    const move = position.legal().find((each) => {
      const after = position.after(each);
      return distanceToWin(after) < gap || after.isWon() || each.text === "deal";
    });
    if (!move || reached.has(outlook.key())) break;
    reached.add(outlook.key());
    moves.push(move.text);
    outlook = outlook.after(move);
  }
  return [];
}

/**
 * Roughly how many cards or piles still fail the condition for a win.
 * @param {Position} position
 */
export function distanceToWin(position) {
  return distance(position.rules.tables.win.test, position.referee(), true);
}

/** @type {(test: Test, scene: Referee, wanted: boolean) => number} */
function distance(test, scene, wanted) {
  if (wanted && test.op === "compare") {
    const value = valueOf(test.amount, scene, NO_CARD);
    return Math.max(test.least - value, value - test.most, 0);
  }
  if (!wanted || test.op !== "count") return +(holds(test, scene, NO_CARD) !== wanted);
  /** @type {(answer: boolean, count: number) => number} */
  const nearest = (answer, count) => {
    const gaps = count > 0 ? test.tests.map((each) => distance(each, scene, answer)) : [];
    return sum(gaps.sort((a, b) => a - b).slice(0, count));
  };
  return nearest(true, test.least) + nearest(false, test.tests.length - test.most);
}
