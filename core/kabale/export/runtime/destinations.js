// Which foundation a card belongs on, where the win cares. The compiler has worked that out.

import { has, topOf } from "./cards.js";

/** @import { Position, Rules } from "./rules.js" */

/**
 * False only for a foundation that the win wants for other cards.
 * @type {(rules: Rules, pile: number, card: number) => boolean}
 */
export function belongs({ tables }, pile, card) {
  const wanted = tables.facts.destinations?.find((each) => each.pile === pile);
  return !wanted || has(wanted.cards, card);
}

/**
 * Whether a foundation is bound to end in a card that the win does not want there.
 * @param {Position} position
 */
export function hasMisplacedCard({ rules, stacks }) {
  return (rules.tables.facts.destinations ?? []).some(
    ({ pile, cards, final }) => final && topOf(stacks[pile]) >= 0 && !has(cards, topOf(stacks[pile])),
  );
}
