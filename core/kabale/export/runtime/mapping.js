// A position as a flat mapping of piles to cards and of counters to values, and back.

import { BASE, kindOf, without } from "./cards.js";
import { badPosition, isObject, quote } from "./errors.js";
import { cardText, readCard } from "./spelling.js";

/** @import { Deck, Tables } from "./tables.js" */
/** @import { Mapping } from "./kabale.js" */

/** @type {(tables: Tables, counters: number[]) => [string, string | number][]} */
export function shownCounters({ deck, counters: rules }, counters) {
  return rules.flatMap(({ name, shown, names }, at) =>
    shown ? [[name, (at === BASE ? deck.ranks : names)?.[counters[at]] ?? counters[at]]] : [],
  );
}

/** @type {(tables: Tables, stacks: number[][], counters: number[]) => Mapping} */
export function writeMapping(tables, stacks, counters) {
  const piles = tables.piles.map(({ name }, at) => [
    name,
    stacks[at].map((card) => cardText(tables.deck, card)).join(" "),
  ]);
  return Object.fromEntries([...piles, ...shownCounters(tables, counters)]);
}

/** @type {(tables: Tables, mapping: unknown, partial: boolean) => [number[][], number[]]} */
export function readMapping(tables, mapping, partial) {
  if (!isObject(mapping)) throw badPosition("a position is a mapping of pile names to cards");
  const { deck, piles } = tables;
  /** @type {number[][]} */
  const stacks = piles.map(() => []);
  const counters = tables.counters.map(({ start }) => start);
  const named = new Set();
  for (const [given, value] of Object.entries(mapping)) {
    const key = given.trim().toLowerCase();
    if (named.has(key)) throw badPosition(`${quote(key)} is given twice`);
    named.add(key);
    const pile = piles.findIndex(({ name }) => name === key);
    const counter = tables.counters.findIndex(({ name, shown }) => shown && name === key);
    if (pile >= 0) {
      const codes = `${value ?? ""}`.match(/[^\s,]+/g) ?? [];
      stacks[pile] = codes.map((code) => readCard(deck, code));
    } else if (counter >= 0) counters[counter] = readCounter(tables, counter, value);
    else throw badPosition(`there is no pile or counter ${quote(key)}`);
  }
  checkCards(deck, without(stacks.flat(), deck.pack, deck.kin), "the deck has no more of");
  if (!partial) checkCards(deck, without(deck.pack, stacks.flat(), deck.kin), "the position lacks");
  if (tables.counters[BASE].shown && !named.has("base")) {
    // It is then the rank that starts the first foundation, or the lowest.
    const firsts = stacks.filter((stack, at) => piles[at].role === "foundations" && stack.length);
    const heights = firsts.map(([card]) => deck.cards[kindOf(card)].height);
    counters[BASE] = heights.find((height) => height !== null) ?? 0;
  }
  return [stacks, counters];
}

/** @type {(deck: Deck, rank: string) => number} */
function heightOf({ ranks, cards }, rank) {
  const height = ranks.findIndex((code) => code.toLowerCase() === rank.toLowerCase());
  const byLabel = cards.find(({ label, symbol }) => label === rank + symbol);
  return height < 0 ? (byLabel?.height ?? -1) : height;
}

/** @type {(tables: Tables, at: number, given: unknown) => number} */
export function readCounter({ deck, counters }, at, given) {
  const { name, least, most, names } = counters[at];
  const number = names?.indexOf(`${given}`.toLowerCase()) ?? given;
  const value = /** @type {number} */ (at === BASE ? heightOf(deck, `${given}`) : number);
  if (Number.isInteger(value) && least <= value && value <= most) return value;
  throw badPosition(`the counter ${name} cannot be ${quote(given)}`);
}

/**
 * Refuse these cards, if there are any.
 * @type {(deck: Deck, cards: number[], cause: string) => void}
 */
export function checkCards(deck, cards, cause) {
  const codes = cards.map((card) => cardText(deck, kindOf(card)));
  if (codes.length) throw badPosition(`${cause} ${quote(codes.join(" "))}`);
}
