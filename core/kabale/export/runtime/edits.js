// A host's changes to the table and the rules, made outside the rules of play.

import { Board } from "./board.js";
import { BASE, PASS, SEED, clamped, kindOf, without } from "./cards.js";
import { KabaleError, badPosition, flag, quote } from "./errors.js";
import { Tracker, framed, outcome } from "./history.js";
import { checkCards, readCounter } from "./mapping.js";
import { Position } from "./rules.js";
import { SplitMix64 } from "./shuffles.js";
import { cardText, findCard, readCard } from "./spelling.js";

/** @import { Change as Call, Event } from "./kabale.js" */
/** @import { Edit, Entry, Happening } from "./history.js" */
/** @import { Rules } from "./rules.js" */

/**
 * The entry after an edit, which keeps each call with nothing left to defaults or chance.
 * Shuffles that are given no seed draw theirs from `salt`. What happened is added to `told`.
 * @type {(before: Entry, edit: Edit, salt: bigint, told: Event[]) => Entry}
 */
export function afterEdit(before, edit, salt, told) {
  const { position } = before;
  let rules = edit.rules ?? position.rules;
  const had = position.rules.piles.map(({ name }) => name);
  // While the rules change, the table has the piles of both. Two more stacks follow the piles:
  // one gives the added cards, and one takes the removed.
  const names = [...new Set([...rules.piles.map(({ name }) => name), ...had])];
  /** @param {number[][]} piles */
  const laidOut = (piles) => names.map((name) => piles[had.indexOf(name)] ?? []);
  const stacks = laidOut(stacksUnder(position, rules));
  const table = new HostTable(rules, names, stacks, countersUnder(position, rules, stacks));
  const calls = [];
  for (const call of edit.calls) calls.push(...table.make(call, salt + BigInt(calls.length)));

  const { board, added, log } = table;
  rules = table.rules;
  const kept = rules.piles.length;
  const strays = names.filter((_, at) => at >= kept && board.stacks[at].length);
  if (strays.length) throw badPosition(`the new rules have no pile for the cards in ${strays.join(", ")}`);
  board.turnUp();
  board.run(rules.tables.turning ?? []);
  board.turnUp();
  const ids = [...laidOut(before.ids), added.map((_, at) => before.issued + at), []];
  const tracker = new Tracker(rules, names, [...stacks, added, []], ids, before);
  const happened = tracker.follow(log);
  /** @type {Entry} */
  const after = {
    position: new Position(rules, board.stacks.slice(0, kept), board.counters),
    ...tracker.now(),
    issued: before.issued + added.length,
    edit: { calls, rules: edit.rules },
    undoing: [],
  };
  told.push({ kind: "edited" }, ...framed(before, after, happened));
  told.push(...outcome(position, after.position));
  after.undoing = [{ kind: "undone", move: "" }, ...framed(after, before, tracker.rewind(log))];
  return after;
}

class HostTable {
  /** @type {number[]} */
  added = [];
  /** @type {Happening[]} */
  log = [];

  /**
   * @param {Rules} rules
   * @param {string[]} names
   * @param {number[][]} stacks
   * @param {number[]} counters
   */
  constructor(rules, names, stacks, counters) {
    this.rules = rules;
    this.names = names;
    this.board = new Board(
      rules.tables,
      [...stacks, [], []],
      counters,
      /** @type {[]} */ (this.log),
    );
  }

  /**
   * Make one call, and return it in full, or nothing if it had nothing to do.
   * @type {(call: any, salt: bigint) => Call[]}
   */
  make(call, salt) {
    if (!/^(move|turn|shuffle|add|remove|peek|set_counter)$/.test(call?.do))
      throw new KabaleError("bad-request", `${quote(call)} is not a change`);
    const full = this.#make(call, salt);
    const stray = full && Object.keys(call).find((key) => !(key in full));
    if (stray) throw new KabaleError("bad-request", `${call.do} takes no ${quote(stray)}`);
    return full ? [full] : [];
  }

  /** @type {(call: Record<string, any>, salt: bigint) => Call | undefined} */
  #make(call, salt) {
    const { board, names } = this;
    const { deck, counters } = board.tables;
    /** @type {(key: string, least: number, most: number, usual: number) => number} */
    const number = (key, least, most, usual) => {
      const value = typeof call[key] === "bigint" ? Number(call[key]) : (call[key] ?? usual);
      if (Number.isInteger(value) && least <= value && value <= most) return value;
      throw badPosition(`${call.do}: '${key}' runs from ${least} to ${most}, not ${quote(value)}`);
    };
    /** @param {string} name */
    const indexOf = (name) => {
      if (!names.includes(name)) throw badPosition(`${call.do}: there is no pile ${quote(name)}`);
      return names.indexOf(name);
    };
    /** @type {(pile: number, leaving?: number) => number} */
    const gap = (pile, leaving = 0) => {
      const top = board.stacks[pile].length - leaving;
      return number("to", 0, top, top);
    };

    if (call.do === "set_counter") {
      const at = counters.findIndex(({ name }) => name === call.name);
      if (at <= SEED && !(at === PASS && counters[at].shown))
        throw badPosition(`there is no counter ${quote(call.name)}`);
      board.setCounter(at, readCounter(board.tables, at, call.value));
      return { do: "set_counter", name: call.name, value: call.value };
    }
    const pile = call.do === "move" ? call.source : call.pile;
    const index = indexOf(pile);
    const held = board.stacks[index].length;
    if (call.do === "shuffle") {
      const seed = number("seed", 0, 2 ** 32 - 1, new SplitMix64(salt).seed());
      board.reorder(index, new SplitMix64(BigInt(seed)).shuffled([...board.stacks[index].keys()]));
      return { do: "shuffle", pile, seed };
    }
    if (call.do === "add") {
      const [card, to] = [readCard(deck, `${call.card}`), gap(index)];
      const cards = [...board.stacks.slice(0, -2).flat(), card];
      const { pack } = this.rules.tables.deck;
      if (!pack.includes(kindOf(card)) || without(cards, pack, deck.kin).length)
        this.rules = this.rules.withCards([...this.rules.pack, cardText(deck, kindOf(card))]);
      this.added.push(card);
      board.stacks[names.length] = [card];
      board.shift(names.length, 0, 1, index, to);
      return { do: "add", pile, card: cardText(deck, card), to };
    }
    // Turning the top cards turns as many as there are.
    const isLoose = call.do === "turn" && call.at == null;
    const size = Math.min(number("size", isLoose ? 0 : 1, isLoose ? Infinity : held, 1), held);
    const at = number("at", 0, held - size, held - size);
    if (call.do === "move") {
      const target = indexOf(call.target);
      const to = gap(target, target === index ? size : 0);
      board.shift(index, at, size, target, to);
      return { do: "move", source: pile, target: call.target, size, at, to };
    }
    const face_up = flag("face_up", call.face_up ?? true);
    if (call.do === "remove") board.shift(index, at, size, names.length + 1, 0);
    for (let place = at; place < at + size; place++) {
      if (call.do === "turn") board.turn(index, place, face_up);
      if (call.do === "peek") this.log.push({ is: "peek", pile: index, at: place });
    }
    if (size) return { do: call.do, pile, ...(call.do === "turn" && { face_up }), size, at };
  }
}

/**
 * The cards of a position as other rules number them.
 * @type {(position: Position, rules: Rules) => number[][]}
 */
function stacksUnder({ rules: old, stacks }, { tables: { deck } }) {
  const kinds = old.cards.map(({ code }) => findCard(deck, code));
  /** @type {(cards: number[]) => number[]} Those of them that the new deck has no place for. */
  const surplus = (cards) => {
    /** @param {number} kind */
    const kinOf = (kind) => deck.kin?.[kind] ?? kind;
    const left = deck.pack.map(kinOf);
    return cards.filter((card) => {
      const at = left.indexOf(kinOf(kinds[kindOf(card)]));
      if (at >= 0) left.splice(at, 1);
      return at < 0;
    });
  };
  const cause = "the new deck has no place for";
  checkCards(old.tables.deck, surplus(stacks.flat().filter((card) => card >= 0)), cause);
  if (surplus(stacks.flat()).length) throw badPosition(`${cause} some face-down cards`);
  return stacks.map((stack) => stack.map((card) => (card < 0 ? ~kinds[~card] : kinds[card])));
}

/**
 * Counters are matched by name, and brought within their new range.
 * @type {(position: Position, rules: Rules, stacks: number[][]) => number[]}
 */
function countersUnder(position, rules, stacks) {
  if (rules.whole === position.rules.whole) return position.counters;
  const { deck, counters } = rules.tables;
  const [old, had] = [position.toJSON(), position.rules.tables.counters];
  const starts = counters.map(({ start }) => start);
  const mapping = new Position(rules, stacks, starts).toJSON();
  for (const [at, { name, shown, least, most }] of counters.entries()) {
    const isKept = had.some((counter) => counter.name === name && counter.shown);
    if (shown && isKept && at !== BASE) mapping[name] = clamped(+old[name], least, most);
    else if (shown && isKept && deck.ranks.includes(`${old[name]}`)) mapping[name] = old[name];
    else if (shown) delete mapping[name];
  }
  return rules.position(mapping, { partial: true }).counters;
}
