// The steps of a game, with each card's identity and whether the player has seen it.

import { SEED } from "./cards.js";
import { shownCounters } from "./mapping.js";
import { marksOn } from "./spelling.js";

/** @import { Change as Call, Event } from "./kabale.js" */
/** @import { Change } from "./board.js" */
/** @import { Position, Rules } from "./rules.js" */

/**
 * A position, and how the game came to it: by a move, by an edit, or as its start.
 * @typedef {object} Entry
 * @property {Position} position
 * @property {number[][]} ids The identity of each card, pile by pile.
 * @property {Set<number>} seen The identities of the cards that the player knows.
 * @property {Set<number>} peeked Those of the face-down cards that the host has shown.
 * @property {number} issued How many identities have been given out.
 * @property {string} [move]
 * @property {boolean} [automatic]
 * @property {Edit} [edit]
 * @property {Event[]} undoing The events that take the move or the edit back.
 */

/** @typedef {{calls: Call[], rules?: Rules}} Edit */
/** @typedef {Change | {is: "peek", pile: number, at: number}} Happening */

/**
 * Identities number the places, so they say nothing about the cards.
 * @type {(position: Position) => Entry}
 */
export function opening(position) {
  let issued = 0;
  const ids = position.stacks.map((stack) => stack.map(() => issued++));
  const seen = new Set(position.stacks.flat().flatMap((card, id) => (card < 0 ? [] : id)));
  return { position, ids, seen, peeked: new Set(), issued, undoing: [] };
}

/**
 * The entry after a move. What happened is added to `told`.
 * @type {(before: Entry, text: string, automatic: boolean, told: Event[]) => Entry}
 */
export function afterMove(before, text, automatic, told) {
  const { position, ids, issued } = before;
  const meant = position.meant(text);
  const move = meant.text;
  /** @type {Change[]} */
  const log = [];
  const next = position.after(meant, log);
  const names = position.rules.piles.map(({ name }) => name);
  const tracker = new Tracker(position.rules, names, position.stacks, ids, before);
  const happened = tracker.follow(log);
  /** @type {Entry} */
  const after = { position: next, ...tracker.now(), issued, move, automatic, undoing: [] };
  told.push({ kind: "played", move, automatic });
  if (move === "deal") told.push({ kind: position.stockAction() === "deal" ? "dealt" : "redealt" });
  for (const event of [...framed(before, after, happened), ...outcome(position, next)])
    told.push(event);
  after.undoing = [{ kind: "undone", move }, ...framed(after, before, tracker.rewind(log))];
  return after;
}

/**
 * What happened to the cards, with the events that the two entries alone show. New piles open
 * before any card moves, and old ones close once they are empty.
 * @type {(before: Entry, after: Entry, happened: Event[]) => Event[]}
 */
export function framed(before, after, happened) {
  const [old, { rules }] = [before.position.rules, after.position];
  const [had, has] = [old, rules].map(({ piles }) => piles.map(({ name }) => name));
  const [was, is] = [before, after].map(({ position }) => openCounters(position));
  /** @type {Event[]} */
  const events = [];
  for (const pile of has) if (!had.includes(pile)) events.push({ kind: "opened", pile });
  for (const event of happened) events.push(event);
  for (const pile of had) if (!has.includes(pile)) events.push({ kind: "closed", pile });
  if (old.whole !== rules.whole)
    events.push({ kind: "rules-changed", name: rules.name, counters: Object.keys(is) });
  for (const [pile, ids] of after.ids.entries())
    for (const [at, id] of ids.entries()) {
      const card = peekOf(after, id);
      if (card !== peekOf(before, id))
        events.push({ kind: "peeked", id, pile: has[pile], at, card });
    }
  for (const [name, value] of Object.entries(is))
    if (was[name] !== value) events.push({ kind: "counted", name, value });
  return events;
}

/**
 * The code of a face-down card, if the host has shown it.
 * @type {(entry: Entry, id: number) => string | null}
 */
export function peekOf({ position, ids, peeked }, id) {
  if (!peeked.has(id)) return null;
  return position.rules.cards[~position.stacks.flat()[ids.flat().indexOf(id)]].code;
}

/** @type {(before: Position, after: Position) => Event[]} */
export function outcome(before, after) {
  if (after.isWon() && !before.isWon()) return [{ kind: "won" }];
  return after.isLost() && !before.isLost() ? [{ kind: "lost" }] : [];
}

/**
 * The counters of a position's mapping, less the seed.
 * @param {Position} position
 */
export function openCounters({ rules: { tables }, counters }) {
  const seed = tables.counters[SEED].name;
  return Object.fromEntries(shownCounters(tables, counters).filter(([name]) => name !== seed));
}

/** Follows the cards through changes. Stacks beyond the named piles lie outside the game. */
export class Tracker {
  /**
   * @param {Rules} rules
   * @param {string[]} names
   * @param {number[][]} stacks
   * @param {number[][]} ids
   * @param {Entry} known
   */
  constructor(rules, names, stacks, ids, { seen, peeked }) {
    this.rules = rules;
    this.names = names;
    this.piles = stacks.map((stack, pile) =>
      stack.map((card, at) => ({ card, id: ids[pile][at] })),
    );
    this.seen = new Set(seen);
    this.peeked = new Set(peeked);
  }

  /** What an entry keeps of the cards in play. */
  now() {
    const ids = this.rules.piles.map((_, at) => this.piles[at].map(({ id }) => id));
    const peeked = new Set(ids.flat().filter((id) => this.peeked.has(id)));
    return { ids, seen: new Set(this.seen), peeked };
  }

  /** @param {Happening[]} log */
  follow(log) {
    return log.flatMap((change) => this.#follow(change));
  }

  /** @param {Happening[]} log */
  rewind(log) {
    const changes = log.filter(({ is }) => is !== "firing");
    return this.follow(changes.map(reversed).reverse());
  }

  /** @type {(change: Happening) => Event[]} */
  #follow(change) {
    const { names, piles, seen, peeked } = this;
    /** @param {number} card */
    const code = (card) => (card < 0 ? null : this.rules.cards[card].code);
    if (change.is === "firing") {
      const [changes, counters] = [1, 2].map((part) =>
        Object.fromEntries(
          change.counters.map((each) => [this.rules.counters[each[0]].name, each[part]]),
        ),
      );
      const [{ label }, pile] = [change, names[change.own ?? -1] ?? null];
      return [{ kind: "fired", label, pile, card: code(change.card), changes, counters }];
    }
    if (change.is === "shift") {
      const { at, to } = change;
      const [source, target] = [names[change.source], names[change.target]];
      const cards = piles[change.source].splice(at, change.size);
      piles[change.target].splice(to, 0, ...cards);
      if (!target) return cards.map(({ id }) => ({ kind: "removed", id, pile: source, at }));
      if (source)
        return [{ kind: "moved", ids: cards.map(({ id }) => id), source, at, target, to }];
      return cards.flatMap(({ id, card }, rank) => {
        if (card >= 0) seen.add(id);
        const back = card < 0 ? this.#marked(change.target, to + rank) : [];
        return [{ kind: "added", id, pile: target, at: to + rank, card: code(card) }, ...back];
      });
    }
    const [pile, cards] = [names[change.pile], piles[change.pile]];
    if (change.is === "reorder") {
      // Face-up cards take their identities along. The others' stay in the order they had.
      const hidden = cards.filter(({ card }) => card < 0).map(({ id }) => id);
      for (const id of hidden) for (const known of [seen, peeked]) known.delete(id);
      let next = 0;
      piles[change.pile] = change.order.map((at) =>
        cards[at].card < 0 ? { card: cards[at].card, id: hidden[next++] } : cards[at],
      );
      const ids = piles[change.pile].map(({ id }) => id);
      const had = new Map(cards.map(({ id, card }) => [id, card]));
      const marked = ids.flatMap((id, at) => this.#marked(change.pile, at, had.get(id)));
      return [{ kind: "shuffled", pile, ids }, ...marked];
    }
    const { id, card } = cards[change.at];
    if (change.is === "recast") {
      cards[change.at].card = card < 0 ? ~change.kind : change.kind;
      return this.#marked(change.pile, change.at, card);
    }
    seen.add(id);
    if (change.is === "peek") {
      if (card < 0) peeked.add(id);
      return [];
    }
    peeked.delete(id);
    cards[change.at].card = ~card;
    const back = card < 0 ? [] : this.#marked(change.pile, change.at);
    return [{ kind: "turned", id, pile, at: change.at, card: code(~card) }, ...back];
  }

  /**
   * An event, if the marks that can be seen on a card are not those of the card that it `was`.
   * @type {(pile: number, at: number, was?: number) => Event[]}
   */
  #marked(pile, at, was) {
    const [{ deck }, { id, card }] = [this.rules.tables, this.piles[pile][at]];
    const marks = marksOn(deck, card);
    if (`${marks}` === `${was === undefined ? [] : marksOn(deck, was)}`) return [];
    return [{ kind: "marked", id, pile: this.names[pile], at, card: deck.cards[card]?.code ?? null, marks }];
  }
}

/** @type {(change: Happening) => Happening} */
function reversed(change) {
  if (change.is === "reorder")
    return { ...change, order: change.order.map((_, at) => change.order.indexOf(at)) };
  if (change.is === "recast") return { ...change, was: change.kind, kind: change.was };
  if (change.is !== "shift") return change;
  const { source, at, target, to } = change;
  return { ...change, source: target, at: to, target: source, to: at };
}
