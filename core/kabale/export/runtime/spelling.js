// Cards as text: `7D`, `10♥`, `7H:gold`, and face down `<KS>`.

import { kindOf } from "./cards.js";
import { badPosition, quote } from "./errors.js";

/** @import { Deck } from "./tables.js" */

/** @type {(deck: Deck, card: number) => string} */
export function cardText({ cards }, card) {
  return card < 0 ? `<${cards[~card].code}>` : cards[card].code;
}

const OUTLINES = new Map(Object.entries({ "♣": "♧", "♦": "♢", "♥": "♡", "♠": "♤" }));

/**
 * Each way to write a card, as in Python: `TH`, `10H`, `T♥`, `10♡` and so on.
 * @param {Deck["cards"][number]} card
 */
function spellings({ code, label, rank, symbol }) {
  if (rank === null || !symbol) return [code];
  const shown = label.slice(0, -symbol.length);
  const rankCode = code.startsWith(shown) ? shown : code[0];
  const suits = [code.slice(rankCode.length), symbol, OUTLINES.get(symbol) ?? symbol];
  return suits.flatMap((suit) => [rankCode + suit, shown + suit]);
}

/** @type {(card: Deck["cards"][number]) => string} `7H`, for `7H:gold`. */
const plainCode = ({ code, marks }) => (marks ? code.slice(0, -1 - marks.join(":").length) : code);

/** @type {(deck: Deck, card: number) => string[]} The marks that can be seen on it. */
export function marksOn({ cards, marks = [] }, card) {
  const worn = cards[kindOf(card)].marks ?? [];
  return marks.filter(({ name, shown }) => (shown || card >= 0) && worn.includes(name)).map(({ name }) => name);
}

/**
 * The kind of the one card that is spelt so, or -1.
 * @type {(deck: Deck, text: string) => number}
 */
export function findCard(deck, text) {
  const { cards, marks } = deck;
  const isIt = (/** @type {string} */ each) => each.toLowerCase() === text.toLowerCase();
  const byCode = cards.findIndex(({ code }) => isIt(code));
  if (byCode >= 0) return byCode;
  const [, rest, name] = /^(.+):(.+)$/.exec(text) ?? [];
  const mark = marks?.find((each) => each.name === name?.toLowerCase().replaceAll("_", "-"));
  if (mark) {
    // The card may be spelt in any way, and its marks may come in any order.
    const card = cards[findCard(deck, rest)];
    const worn = new Set([...(card?.marks ?? []), mark.name]);
    const isThat = (/** @type {typeof card} */ each) =>
      plainCode(each) === plainCode(card) && each.marks?.length === worn.size;
    return cards.findIndex((each) => card && isThat(each) && each.marks?.every((m) => worn.has(m)));
  }
  const found = cards.filter((card) => !card.marks && spellings(card).some(isIt));
  return found.length === 1 ? cards.indexOf(found[0]) : -1;
}

/**
 * Read a card, such as `7D`, `10h`, `10♥` or `<ks>`.
 * @type {(deck: Deck, text: string) => number}
 */
export function readCard(deck, text) {
  // Pasted suit symbols often carry a selector that asks for the emoji or the text form.
  const plain = text.replace(/\ufe0e|\ufe0f/g, "").trim();
  const hidden = /^<(.*)>$/.exec(plain);
  const kind = findCard(deck, hidden?.[1] ?? plain);
  if (kind < 0) throw badPosition(`${quote(text)} is not a card of this deck`);
  return hidden ? ~kind : kind;
}
