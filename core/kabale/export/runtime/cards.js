// Cards, sets of cards and relations.
//
// A card is its *kind*, an index into `deck.cards`. Face down it is `~kind`, which is negative.
// A stack is the cards of one pile, bottom first.

/** @import { RelationTable } from "./tables.js" */

export const NO_CARD = -1;
export const MAX_CARDS = 1024;
// Every position has these counters, and then those that the spec declares.
export const PASS = 0;
export const BASE = 1;
export const SEED = 2;

/** @param {number} card */
export const kindOf = (card) => (card < 0 ? ~card : card);

/** @param {number} card */
export const isHidden = (card) => card < 0;

/** @param {number[]} stack One that has cards. */
export const topOf = (stack) => stack[stack.length - 1];

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @type {(value: number, least: number, most: number) => number} */
export const clamped = (value, least, most) => Math.max(least, Math.min(value, most));

/** @type {(value: number, range: {least: number, most: number}) => boolean} */
export const isWithin = (value, { least, most }) => least <= value && value <= most;

/**
 * Whether a card is face up and in a set, which has a "1" (code 49) or a "0" for each kind.
 * @type {(cards: string, card: number) => boolean}
 */
export const has = (cards, card) => card >= 0 && cards.charCodeAt(card) === 49;

/** @type {(relation: {rows: string[]}, card: number, onto: number) => boolean} */
export const allows = (relation, card, onto) => onto >= 0 && has(relation.rows[onto], card);

/**
 * How many neighbours among these cards fail the relation.
 * @param {RelationTable} relation
 * @param {number[]} cards
 */
export function breaks(relation, cards) {
  let count = 0;
  for (let at = 1; at < cards.length; at++)
    if (!allows(relation, cards[at], cards[at - 1])) count++;
  return count;
}

/**
 * The kinds that are left when these cards are taken from those, copy for copy. Cards that are
 * `kin` differ only in marks that steps change, and count as the same.
 * @type {(those: number[], these: number[], kin?: number[]) => number[]}
 */
export function without(those, these, kin = []) {
  /** @type {number[]} */
  const copies = [];
  const kinOf = (/** @type {number} */ card) => kin[kindOf(card)] ?? kindOf(card);
  for (const kind of these.map(kinOf)) copies[kind] = (copies[kind] ?? 0) + 1;
  return those.filter((card) => !(copies[kinOf(card)]-- > 0)).map(kindOf);
}

/**
 * The first of the items with the highest merit.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} merit
 */
export function best(items, merit) {
  const merits = items.map(merit);
  return items[merits.indexOf(Math.max(...merits))];
}
