// The foundation moves that can never cost a win. The compiler has proved when one is safe.

import { BASE, has, topOf, without } from "./cards.js";

/** @import { Position } from "./rules.js" */

/**
 * The proof that applies to a position, if the file has one.
 * @param {Position} position
 */
function safetyIn({ rules, stacks, counters }) {
  /** @param {number} pile */
  const hasCards = (pile) => stacks[pile].length > 0;
  return rules.tables.facts.safety.find(
    ({ base, foundations, dealt, first_cards, refills }) =>
      base === counters[BASE] &&
      `${dealt.map((pile) => stacks[pile][0]).sort((a, b) => a - b)}` === `${first_cards}` &&
      foundations.every(({ pile, chains }) =>
        chains.some((chain) => stacks[pile].every((card, at) => card === chain[at])),
      ) &&
      // A space that waits for a refill would get it from any card that passed through.
      refills.every(({ pile, sources }) => hasCards(pile) || !sources.some(hasCards)),
  );
}

/**
 * The first safe move, if there is one.
 * @param {Position} position
 */
export function safeMove(position) {
  const safety = safetyIn(position);
  if (!safety) return;
  const { rules, stacks } = position;
  const { deck, stock } = rules.tables;
  const homes = safety.foundations.map(({ pile }) => pile);
  const cardsHome = homes.flatMap((pile) => stacks[pile]);
  const away = without(deck.pack, cardsHome);
  const sources = stock !== null && stacks[stock].length ? safety.sources : safety.late_sources;
  return position.legal().find(({ sources: [source], target, size }) => {
    if (size !== 1 || !homes.includes(target) || !sources.includes(source)) return false;
    const feeders = safety.refills.find(({ pile }) => pile === source)?.sources ?? [];
    if (stacks[source].length === 1 && feeders.some((pile) => stacks[pile].length)) return false;
    return safety.needs[topOf(stacks[source])].some(
      (need) => !away.some((kind) => has(need, kind)),
    );
  });
}
