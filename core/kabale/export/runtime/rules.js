// A rule set and its positions. Neither ever changes.

import { difficultyOf, winnableDeal } from "./advice.js";
import { askHere } from "./asking.js";
import { Board } from "./board.js";
import { MAX_CARDS, NO_CARD, PASS, SEED, kindOf } from "./cards.js";
import { valueOf } from "./conditions.js";
import { KabaleError, badPosition, flag, quote } from "./errors.js";
import { Kinds } from "./kinds.js";
import { readMapping, writeMapping } from "./mapping.js";
import { readMove } from "./notation.js";
import { readTables } from "./reading.js";
import { Referee } from "./referee.js";
import { refusalOf } from "./refusals.js";
import { SHUFFLES, SplitMix64, dailyDeal, dealNumber } from "./shuffles.js";
import { readCard } from "./spelling.js";

/** @import * as api from "./kabale.js" */
/** @import { Change } from "./board.js" */
/** @import { Move } from "./notation.js" */
/** @import { Rule } from "./kinds.js" */
/** @import { Tables } from "./tables.js" */

/** @implements {api.Rules} */
export class Rules {
  /**
   * @param {string | object} file A compiled file: its text, or what that parses to.
   * @param {Rules} [whole] For `withCards` alone, whose `file` is tables that need no reading.
   */
  constructor(file, whole) {
    const isDerived = whole instanceof Rules;
    const tables = (this.tables = isDerived ? /** @type {Tables} */ (file) : readTables(file));
    /** @type {Rules} These rules as they were exported, whatever cards a host has given them. */
    this.whole = isDerived ? whole : this;
    this.kinds = new Kinds(tables);
    this.name = tables.name;
    this.description = tables.description;
    this.language = tables.language ?? "en";
    this.english = tables.english;
    this.cards = tables.deck.cards;
    this.piles = tables.piles;
    this.counters = tables.counters;
    this.labels = tables.labels ?? [];
    this.winnable = tables.winnable;
  }

  /**
   * The opening position of a numbered deal, the same for ever.
   * @param {api.DealNumber} given
   */
  deal(given) {
    const number = dealNumber(given);
    const { tables } = this;
    const order = SHUFFLES[tables.shuffle](tables.deck.pack, number);
    // Without a stock, the pack is one more pile after the last, which must end empty.
    /** @type {number[][]} */
    const stacks = [...tables.piles.map(() => []), []];
    stacks[tables.stock ?? tables.piles.length] = order.reverse().map((card) => ~card);
    const counters = tables.counters.map(({ start }) => start);
    counters[SEED] = new SplitMix64(~number).seed();
    const board = new Board(tables, stacks, counters);
    board.run(tables.opening);
    board.turnUp();
    if (board.stacks.pop()?.length)
      throw new KabaleError("bad-rules", `deal ${number} leaves cards over, and there is no stock`);
    if (!tables.counters[SEED].shown) board.counters[SEED] = 0;
    return new Position(this, board.stacks, board.counters);
  }

  /** The code of every card, unshuffled. */
  get pack() {
    return this.tables.deck.pack.map((kind) => this.cards[kind].code);
  }

  /**
   * These rules, dealing a host's own list of the deck's cards, each marked or not.
   * @param {string[]} cards
   * @returns {Rules}
   */
  withCards(cards) {
    const { tables } = this.whole;
    if (!Array.isArray(cards)) throw badPosition(`expected a list of cards, not ${quote(cards)}`);
    if (!cards.length || cards.length > MAX_CARDS)
      throw badPosition(`a deck has from 1 to ${MAX_CARDS.toLocaleString("en")} cards`);
    const pack = Array.from(cards, (card) => readCard(tables.deck, `${card}`));
    const hidden = this.cards[~Math.min(...pack)];
    if (hidden)
      throw badPosition(`write ${hidden.code} without brackets: the deal decides which cards lie face down`);
    if (`${pack}` === `${tables.deck.pack}`) return this.whole;
    const host_cards = pack.map((kind) => this.cards[kind].code);
    // Safe moves and winnable deals were proved for the file's own cards.
    const unproved = { facts: { ...tables.facts, safety: [] }, winnable: [] };
    const spec = JSON.stringify({ ...JSON.parse(tables.spec), host_cards });
    return new Rules({ ...tables, ...unproved, deck: { ...tables.deck, pack }, spec }, this.whole);
  }

  /**
   * The deal of a day, today by default: the same for everybody.
   * @param {Date} [day]
   */
  daily(day) {
    return this.deal(dailyDeal(day));
  }

  /** @param {api.DealOptions} options */
  winnableDeal(options = {}) {
    return askHere(winnableDeal(this, options));
  }

  /**
   * The position with these cards, as given. Only a `partial` one may lack cards.
   * @param {api.Mapping} mapping
   */
  position(mapping, { partial = false } = {}) {
    return new Position(this, ...readMapping(this.tables, mapping, flag("partial", partial)));
  }

  /** @param {string} name */
  indexOf(name) {
    const at = this.piles.findIndex((pile) => pile.name === name);
    if (at < 0) throw badPosition(`there is no pile ${quote(name)}`);
    return at;
  }
}

/** @implements {api.Position} */
export class Position {
  /** @type {Move[] | undefined} */
  #legal;

  /**
   * @param {Rules} rules
   * @param {number[][]} stacks
   * @param {number[]} counters
   */
  constructor(rules, stacks, counters) {
    this.rules = rules;
    this.stacks = stacks;
    this.counters = counters;
  }

  /**
   * The cards of one pile, bottom first, hidden ones included.
   * @param {string} name
   */
  pile(name) {
    const stack = this.stacks[this.rules.indexOf(name)];
    return stack.map((card) => ({ ...this.rules.cards[kindOf(card)], face_up: card >= 0 }));
  }

  /**
   * The value of one of the spec's own counters, or of `pass`.
   * @param {string} name
   */
  counter(name) {
    const at = this.rules.tables.counters.findIndex((counter) => counter.name === name);
    if (at !== PASS && at <= SEED) throw badPosition(`there is no counter ${quote(name)}`);
    return this.counters[at];
  }

  /** Every pile and counter, as plain data that `Rules.position` reads back. */
  toJSON() {
    return writeMapping(this.rules.tables, this.stacks, this.counters);
  }

  /** The text of every legal move, in the same order as in Python. */
  legalMoves() {
    return this.legal().map((move) => move.text);
  }

  /**
   * The position after a move and all that it forces. Throws `IllegalMove`.
   * @param {string} move
   */
  apply(move) {
    return this.after(this.meant(move));
  }

  /**
   * How the player makes a legal move. Throws `IllegalMove`.
   * @param {string} given
   * @returns {api.Outline}
   */
  outline(given) {
    const { kinds, piles, tables } = this.rules;
    const move = this.meant(given);
    const rule = /** @type {Rule} */ (kinds.judge(this.referee(), move));
    if ("reach" in rule) {
      // The player points out the pile of the action by its top card.
      const own = (this.stacks[move.target]?.at(-1) ?? -1) < 0 ? [] : [[move.target, -1]];
      const others = (move.picks ?? []).filter((slot) => `${slot}` !== `${own}`);
      const grips = [...own, ...others].map(([pile, up]) => {
        return { pile: piles[pile].name, at: this.stacks[pile].length + up, size: 1 };
      });
      return { move: move.text, way: "choice", grips, target: null, label: rule.label };
    }
    const target = move.text === "deal" ? tables.stock : move.target;
    return {
      move: move.text,
      way: "landing" in rule ? rule.landing : move.action ? "action" : "set",
      grips: move.sources.map((source) => ({
        pile: piles[source].name,
        at: this.stacks[source].length - Math.abs(move.size),
        size: Math.max(move.size, 1),
      })),
      target: piles[target ?? -1]?.name ?? null,
      label: "label" in rule ? rule.label || (rule.redeal ? "Redeal" : "Deal") : "",
    };
  }

  isWon() {
    return !this.referee().failed([this.rules.tables.win]);
  }

  /** Whether the spec's `lose` holds. No move is legal then. */
  isLost() {
    return !this.referee().failed([this.rules.tables.lose]);
  }

  /** The score, or null if the rule set keeps none. */
  score() {
    const { score } = this.rules.tables;
    return score && valueOf(score, this.referee(), NO_CARD);
  }

  difficulty() {
    return askHere(difficultyOf(this));
  }

  // The rest is for the runtime's own use.

  referee() {
    return new Referee(this.rules.tables, this.stacks, this.counters);
  }

  legal() {
    return (this.#legal ??= this.isLost() ? [] : this.rules.kinds.legal(this.referee()));
  }

  /**
   * The legal move that a text means.
   * @param {string} text
   */
  meant(text) {
    const listed = this.#legal?.find((move) => move.text === text);
    if (listed) return listed;
    const { kinds, tables } = this.rules;
    const [moves, referee] = [readMove(tables, text), this.referee()];
    const isLost = this.isLost();
    const legal = !isLost && moves.find((move) => kinds.judge(referee, move));
    if (!legal) throw refusalOf(referee, kinds, moves, isLost);
    return legal;
  }

  /**
   * Play a legal move. The changes that it makes are added to `log`.
   * @param {Move} move
   * @param {Change[]} [log]
   */
  after(move, log) {
    const board = new Board(this.rules.tables, this.stacks, this.counters, log);
    this.rules.kinds.apply(board, move);
    return new Position(this.rules, board.stacks, board.counters);
  }

  /** What `deal` would do now, if it is legal. */
  stockAction() {
    const deal = !this.isLost() && this.rules.kinds.action(this.referee(), "deal");
    return deal ? (deal.redeal ? "redeal" : "deal") : null;
  }
}
