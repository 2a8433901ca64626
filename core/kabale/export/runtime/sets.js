// The top cards of several piles go to one pile together.

import { allows, isWithin, sum, topOf } from "./cards.js";
import { holds } from "./conditions.js";

/** @import { SetRules } from "./tables.js" */
/** @import { Referee } from "./referee.js" */

/** Why a set does not fit. The later the fault, the nearer the set came. */
export const SetFault = {
  NONE: 0,
  SOURCE: 1,
  CARD: 2,
  ALIKE: 3,
  SIZE: 4,
  TOTAL: 5,
  FULL: 6,
  WHEN: 7,
};

/** @type {(referee: Referee, pile: number) => boolean} */
export function isInReach(referee, pile) {
  const stack = referee.stacks[pile];
  return stack.length > 0 && topOf(stack) >= 0 && !referee.isCovered(pile);
}

/**
 * The piles of the `choice` are in order, and each is in reach.
 * @type {(referee: Referee, way: SetRules, choice: number[]) => number}
 */
export function setFault(referee, way, choice) {
  const { target, alike, totals } = way;
  const cards = choice.map((pile) => topOf(referee.stacks[pile]));
  if (!choice.every((pile) => way.sources.includes(pile))) return SetFault.SOURCE;
  for (const [at, pile] of choice.entries()) {
    referee.consider(pile, target, 1);
    if (!holds(way.each.test, referee, cards[at])) return SetFault.CARD;
  }
  for (const [at, card] of cards.entries())
    if (alike && cards.slice(at + 1).some((other) => !allows(alike, card, other)))
      return SetFault.ALIKE;
  if (!isWithin(cards.length, way)) return SetFault.SIZE;
  if (totals.length && !totals.includes(totalOf(referee, way, choice))) return SetFault.TOTAL;
  const staying = referee.stacks[target].length - (choice.includes(target) ? 1 : 0);
  if (staying >= referee.tables.piles[target].capacity) return SetFault.FULL;
  referee.consider(choice[0], target, choice.length);
  return referee.failed(way.when, cards[0]) ? SetFault.WHEN : SetFault.NONE;
}

/** @type {(referee: Referee, way: SetRules, choice: number[]) => number} */
export function totalOf(referee, way, choice) {
  return sum(choice.map((pile) => way.values[topOf(referee.stacks[pile])]));
}

/**
 * The choices of piles that a target takes, in order. A choice is grown only while some rule
 * could still come to fit it.
 * @param {Referee} referee
 * @param {SetRules[]} ways The rules of one target.
 * @param {number[]} begun
 * @returns {Generator<number[]>}
 */
export function* choicesOf(referee, ways, begun = []) {
  for (let pile = (begun.at(-1) ?? -1) + 1; pile < referee.stacks.length; pile++) {
    if (!isInReach(referee, pile)) continue;
    const choice = [...begun, pile];
    const faults = ways.map((way) => setFault(referee, way, choice));
    if (faults.includes(SetFault.NONE)) yield choice;
    const open = ways.filter(
      (way, at) =>
        (!faults[at] || faults[at] > SetFault.ALIKE) &&
        choice.length < way.most &&
        totalOf(referee, way, choice) <= Math.max(0, ...way.totals),
    );
    if (open.length) yield* choicesOf(referee, open, choice);
  }
}
