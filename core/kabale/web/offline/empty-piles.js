// What each empty pile takes, as empty_piles.py has it.

import { has } from "../../export/runtime/cards.js";
import { holds } from "../../export/runtime/conditions.js";
import { belongs } from "../../export/runtime/destinations.js";

/** @import { Referee } from "../../export/runtime/referee.js" */
/** @import { Position } from "../../export/runtime/rules.js" */
/** @import { Check, Test } from "../../export/runtime/tables.js" */

/**
 * For each empty pile that can be filled, the rank, suit and month that it wants, if one.
 * @param {Position} position
 * @param {Record<string, Record<string, string | null>>} faces How the page draws each card.
 */
export function marksOf(position, faces) {
  const { piles, cards } = position.rules;
  const referee = position.referee();
  /** @param {Check} check */
  const isNever = ({ test }) => test.op === "count" && test.least > test.tests.length;
  /** @type {Record<string, string>} */
  const marks = {};
  for (const [at, { name, accepts, only }] of piles.entries()) {
    const ways = accepts.filter(({ empty, when }) => ![empty, ...when].some(isNever));
    if (position.stacks[at].length || !ways.length) continue;
    /** @type {(check: Check, kind: number) => boolean} */
    const mayPass = ({ test }, kind) => foresee(test, referee, kind) ?? true;
    const wanted = cards.filter(
      (_, kind) =>
        mayPass(only, kind) &&
        ways.some(({ empty }) => mayPass(empty, kind)) &&
        belongs(position.rules, at, kind),
    );
    /** @param {string} key */
    const shared = (key) => {
      const values = new Set(wanted.map(({ code }) => faces[code][key] ?? ""));
      return values.size === 1 ? [...values][0] : "";
    };
    // An ace and the first trump are of one rank. The letter sorts after the number.
    const isOneRank = wanted.every(({ rank }) => rank && rank === wanted[0].rank);
    const corners = wanted.map(({ code }) => faces[code].rank).sort();
    const [rank, month] = [isOneRank ? (corners.at(-1) ?? "") : shared("rank"), shared("month")];
    const mark = rank + shared("symbol") + (month && ` ${month}`);
    marks[name] = wanted.length === cards.length ? "" : mark;
  }
  return marks;
}

/**
 * Whether a card passes whatever the move is, or undefined if that depends on more than the card.
 * @param {Test} test
 * @param {Referee} scene
 * @param {number} card
 * @returns {boolean | undefined}
 */
function foresee(test, scene, card) {
  if (test.op === "count") {
    const answers = test.tests.map((each) => foresee(each, scene, card));
    const sure = answers.filter(Boolean).length;
    const possible = answers.filter((each) => each !== false).length;
    if (sure > test.most || possible < test.least) return false;
    return (sure >= test.least && possible <= test.most) || undefined;
  }
  if (test.op === "follows" && (test.place === "level" || test.piles.some((pile) => pile < 0)))
    return test.relation.rows.some((row) => has(row, card)) && undefined;
  const isOfCard = ["card_in", "card_at_base", "follows"].includes(test.op);
  return isOfCard ? holds(test, scene, card) : undefined;
}
