// The top cards of several piles go to one pile together.

import { allows, isWithin, sum, topOf } from "./cards.js";
import { holds } from "./conditions.js";

/** @import { SetRules } from "./tables.js" */
/** @import { Referee } from "./referee.js" */

/** @type {(referee: Referee, pile: number) => boolean} */
export function isInReach(referee, pile) {
  return topOf(referee.stacks[pile]) >= 0 && !referee.isCovered(pile);
}

/**
 * Why a set does not fit, or nothing. The piles of the `choice` are in order, and each is in reach.
 * @type {(referee: Referee, way: SetRules, choice: number[]) => string}
 */
export function setFault(referee, way, choice) {
  const { target, alike, totals } = way;
  const cards = choice.map((pile) => topOf(referee.stacks[pile]));
  if (!choice.every((pile) => way.sources.includes(pile))) return "set_source";
  for (const [at, pile] of choice.entries()) {
    referee.consider(pile, target, 1);
    if (!holds(way.each.test, referee, cards[at])) return "set_card";
  }
  for (const [at, card] of cards.entries())
    if (alike && cards.slice(at + 1).some((other) => !allows(alike, card, other)))
      return "set_alike";
  if (!isWithin(cards.length, way)) return "set_size";
  if (totals.length && !totals.includes(totalOf(way, cards))) return "set_total";
  const staying = referee.stacks[target].length - (choice.includes(target) ? 1 : 0);
  if (staying >= referee.tables.piles[target].capacity) return "full";
  referee.consider(choice[0], target, choice.length);
  return referee.failed(way.when, cards[0]) ? "accept_when" : "";
}

/** @type {(way: SetRules, cards: number[]) => number} */
export const totalOf = (way, cards) => sum(cards.map((card) => way.values[card]));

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
    const cards = choice.map((pile) => topOf(referee.stacks[pile]));
    const faults = ways.map((way) => setFault(referee, way, choice));
    if (faults.includes("")) yield choice;
    const open = ways.filter(
      (way, at) =>
        !["set_source", "set_card", "set_alike"].includes(faults[at]) &&
        choice.length < way.most &&
        totalOf(way, cards) <= Math.max(0, ...way.totals),
    );
    if (open.length) yield* choicesOf(referee, open, choice);
  }
}
