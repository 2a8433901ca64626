// Why a move is refused, in the words of the compiled file. No face-down card is ever named.

import { NO_CARD, PASS, allows, isHidden, topOf } from "./cards.js";
import { holds } from "./conditions.js";
import { IllegalMove } from "./errors.js";
import { Fault, unitOf } from "./referee.js";
import { SetFault, setFault, totalOf } from "./sets.js";

/** @import { Accept, Check, Lift, RelationTable, SetRules } from "./tables.js" */
/** @import { Kinds } from "./kinds.js" */
/** @import { Move } from "./notation.js" */
/** @import { Referee } from "./referee.js" */

/** @typedef {[words: string, rule: string]} Reason The rule is the spec key that decided. */
/** @typedef {Record<string, unknown>} Blanks */

export class Explainer {
  /**
   * @param {Referee} referee
   * @param {Kinds} kinds
   */
  constructor(referee, kinds) {
    this.referee = referee;
    this.kinds = kinds;
    this.tables = referee.tables;
    this.piles = referee.tables.piles;
    this.stacks = referee.stacks;
  }

  /**
   * The refusal of the likeliest of the illegal moves that a text could mean.
   * @param {Move[]} meant
   */
  refusal(meant) {
    const [first] = meant;
    if (first.action) return new IllegalMove(...this.#ofAction(first));
    if (first.sources.length > 1)
      return new IllegalMove(
        ...this.#ofSet(best(meant, (move) => +this.kinds.sets.has(move.target))),
      );
    return new IllegalMove(...this.#ofCards(best(meant, (move) => this.#likeness(move))));
  }

  /** @type {(key: string, blanks?: Blanks) => string} */
  say(key, blanks = {}) {
    return (this.tables.wording[key] ?? key).replace(/{(\w+)}/g, (_, name) => `${blanks[name]}`);
  }

  /** @param {Move} move */
  #likeness({ sources: [source], target, size }) {
    const [lead] = unitOf(this.stacks[source], size);
    const top = topOf(this.stacks[target]);
    if (source === target) return -1;
    if (!(top >= 0 && lead >= 0)) return top === undefined ? 1 : 0;
    const { cards } = this.tables.deck;
    return cards[top].suit === cards[lead].suit ? 2 : 0;
  }

  /** @type {(move: Move) => Reason} */
  #ofCards({ sources: [source], target, size }) {
    const { referee, stacks } = this;
    const [giver, taker] = [this.piles[source], this.piles[target]];
    const [pile, held] = [giver.name, stacks[source].length];
    const cards = unitOf(stacks[source], size);
    const unitKey = `${giver.group}.unit`;
    if (source === target) return [this.say("same_pile", { pile }), ""];
    if (!cards.length)
      return [this.say(held ? "too_few" : "empty", { pile, cards: this.#count(held) }), ""];
    if (!giver.lifts.length) {
      const key = giver.role === "foundations" ? `${giver.group}.take_back` : unitKey;
      return [this.say("gives_none", { pile }), key];
    }
    const covered = this.#covered(source) ?? this.#covered(target);
    if (covered) return covered;
    if (cards[0] < 0) return [this.say("face_down"), unitKey];

    const isTaken = referee.taker(source, target, cards, size);
    const lift = best(giver.lifts, (each) => referee.liftFault(each, cards) || Infinity);
    const fault = referee.liftFault(lift, cards);
    // Lack of room is worth saying only of a move that is otherwise right.
    if (fault && (fault !== Fault.LIMIT || isTaken))
      return [this.#ofLift(fault, lift, cards), unitKey];
    if (!taker.accepts.length) {
      const [words, key] = this.kinds.sets.has(target)
        ? ["takes_sets", "set"]
        : ["takes_none", "build"];
      return [this.say(words, { pile: taker.name }), `${taker.group}.${key}`];
    }
    const faults = taker.accepts.map((accept) => referee.acceptFault(accept, cards));
    const nearest = Math.max(...faults);
    const reasons = taker.accepts
      .filter((_, at) => faults[at] === nearest)
      .map((accept) => this.#ofAccept(nearest, accept, cards));
    // A card that may be built, paired or swapped has failed each in its own way.
    return nearest === Fault.CARD && stacks[target].length ? together(reasons) : reasons[0];
  }

  /** @type {(fault: number, lift: Lift, unit: number[]) => string} */
  #ofLift(fault, lift, unit) {
    const blanks = { pile: this.piles[this.referee.source].name, cards: this.#shown(unit) };
    /** @type {(key: string, more?: Blanks) => string} */
    const say = (key, more) => this.say(key, { ...blanks, ...more });
    if (fault === Fault.BURIED) return say("buried");
    if (fault === Fault.SIZE) return say("lift_size", { size: this.#sizes(lift, unit.length) });
    if (fault === Fault.HIDDEN) return say("face_down");
    if (fault === Fault.RUN && lift.run)
      return say("lift_run", { fault: this.#runFault(lift.run, unit) });
    if (fault === Fault.WHOLE) return say(`whole_${lift.whole}`);
    if (fault === Fault.KEEP) return say("keep", { cards: this.#count(lift.keep) });
    if (fault === Fault.TARGET) return say("lift_target", { targets: lift.targets_text });
    if (fault === Fault.LIMIT && lift.limit) {
      const key = lift.limit.units ? "limit_runs" : "limit_cards";
      return say(key, this.referee.measure(lift.limit, unit));
    }
    return say("lift_when", { when: this.#unmet(lift.when, unit[0]) });
  }

  /** @type {(fault: number, accept: Accept, unit: number[]) => Reason} */
  #ofAccept(fault, accept, unit) {
    const { name: pile, group, capacity, only } = this.piles[this.referee.target];
    const stack = this.stacks[this.referee.target];
    const [lead, top, card] = [unit[0], topOf(stack), this.#shown([unit[0]])];
    const verb = this.say(`verb_${accept.landing}`);
    /** @type {(words: string, key: string, more?: Blanks, owner?: string) => Reason} */
    const reason = (words, key, more, owner = accept.key) => [
      this.say(words, { pile, card, verb, ...more }),
      `${owner}.${key}`,
    ];
    if (fault === Fault.SOURCE)
      return reason("accept_source", "from", { sources: accept.sources_text });
    if (fault === Fault.SIZE)
      return reason("accept_size", "size", { size: this.#sizes(accept, unit.length) });
    if (fault === Fault.RUN && accept.run) {
      const blanks = { cards: this.#shown(unit), fault: this.#runFault(accept.run, unit) };
      return reason("accept_run", "run", blanks);
    }
    if (fault === Fault.FULL) {
      const words = stack.length >= capacity ? "full" : "no_room";
      return reason(words, "capacity", { cards: this.#count(capacity) }, group);
    }
    if (fault === Fault.ONLY) return reason("accept_only", "only", { wanted: only.text }, group);
    if (fault === Fault.WHEN)
      return reason("accept_when", "when", { cards: card, when: this.#unmet(accept.when, lead) });
    if (!stack.length) {
      const words = fault === Fault.SHUT ? "stays_empty" : "empty_takes";
      return reason(words, "empty", { wanted: accept.empty.text });
    }
    const key = accept.landing === "place" ? "build" : accept.landing;
    if (top < 0 && accept.on_face_down.includes("1"))
      return reason("not_on_face_down", "on_face_down");
    if (!accept.build) return reason("no_building", key);
    if (top < 0) return reason("none_on_face_down", key);
    const plain = reason("not_on_card", key, { top: this.#shown([top]) });
    const demand = accept.build.demands.find((each) => !allows(each, lead, top));
    return demand ? reason("because", key, { refusal: plain[0], fault: demand.pair_fault }) : plain;
  }

  /** @type {(move: Move) => Reason} */
  #ofSet({ sources, target }) {
    const ways = this.kinds.sets.get(target);
    const taker = this.piles[target];
    if (!ways) return [this.say("takes_no_set", { pile: taker.name }), `${taker.group}.set`];
    for (const source of sources) {
      const { name: pile, group } = this.piles[source];
      if (!this.stacks[source].length) return [this.say("empty", { pile }), ""];
      const covered = this.#covered(source);
      if (covered) return covered;
      if (topOf(this.stacks[source]) < 0) return [this.say("face_down"), `${group}.unit`];
    }
    const faults = ways.map((way) => setFault(this.referee, way, sources));
    const nearest = ways.filter((_, at) => faults[at] === Math.max(...faults));
    return this.#covered(target) ?? together(nearest.map((way) => this.#ofWay(way, sources)));
  }

  /** @type {(way: SetRules, choice: number[]) => Reason} */
  #ofWay(way, choice) {
    const { name: pile, group, capacity } = this.piles[way.target];
    const tops = choice.map((at) => topOf(this.stacks[at]));
    /** @type {(words: string, more: Blanks, key?: string, owner?: string) => Reason} */
    const reason = (words, more, key = "set", owner = way.key) => [
      this.say(words, { pile, cards: this.#shown(tops), ...more }),
      `${owner}.${key}`,
    ];
    const fault = setFault(this.referee, way, choice);
    if (fault === SetFault.SOURCE)
      return reason("set_source", { sources: way.sources_text }, "from");
    if (fault === SetFault.CARD) return reason("set_card", { wanted: way.each.text });
    if (fault === SetFault.ALIKE) return reason("set_alike", { fault: way.alike_text });
    if (fault === SetFault.SIZE) return reason("set_size", { size: this.#sizes(way, tops.length) });
    if (fault === SetFault.TOTAL) {
      const total = totalOf(this.referee, way, choice);
      return reason("set_total", { total, totals: this.#joined(way.totals, "or") });
    }
    if (fault === SetFault.FULL)
      return reason("full", { cards: this.#count(capacity) }, "capacity", group);
    return reason("accept_when", { when: this.#unmet(way.when, tops[0]) }, "when");
  }

  /** @type {(move: Move) => Reason} */
  #ofAction({ text, action, target }) {
    const pile = this.piles[target]?.name;
    const own = this.kinds.meanings(text).find((meaning) => meaning.label);
    if (own) {
      const blanks = { label: own.label, pile, when: this.#unmet(own.when) };
      return [this.say(pile ? "action_on_when" : "action_when", blanks), `actions.${action}.when`];
    }
    if (text === "deal") return this.#ofStock();
    const places = [...this.kinds.actions.values()]
      .filter(({ move }) => move.action === action && move.target >= 0)
      .map(({ move }) => this.piles[move.target].name);
    if (!places.length) return [this.say("action_needs_no_pile", { action }), ""];
    if (!pile) return [this.say("action_needs_pile", { action, pile: places[0] }), ""];
    const piles =
      places.length < 5
        ? this.#joined(places, "or")
        : this.say("piles_such_as", { pile: places[0] });
    return [this.say("action_elsewhere", { action, piles, pile }), `actions.${action}.piles`];
  }

  /** @returns {Reason} */
  #ofStock() {
    const { stock, passes } = this.tables;
    const deals = this.kinds.meanings("deal");
    if (stock === null || !deals.length) return [this.say("no_stock"), ""];
    const hasCards = this.stacks[stock].length > 0;
    const { redeal, when } = deals[hasCards ? 0 : deals.length - 1];
    if (!redeal && !hasCards) return [this.say("no_redeal"), "stock.passes"];
    if (redeal && this.referee.counters[PASS] === passes)
      return [this.say("no_passes", { passes }), "stock.passes"];
    const [words, key] = redeal ? ["redeal_when", "redeal_when"] : ["deal_when", "draw_when"];
    return [this.say(words, { when: this.#unmet(when) }), `stock.${key}`];
  }

  /** @type {(at: number) => Reason | undefined} */
  #covered(at) {
    const { name: pile, group, covered_by } = this.piles[at];
    const over = covered_by.filter((each) => this.stacks[each].length);
    if (over.length)
      return [this.say("covered", { pile, piles: this.#named(over) }), `${group}.covered_by`];
  }

  /**
   * The first of these conditions that does not hold, with the empty piles that are to blame.
   * @type {(checks: Check[], card?: number) => string}
   */
  #unmet(checks, card = NO_CARD) {
    const { referee } = this;
    const check = referee.failed(checks, card) ?? checks[0];
    const { test, text: condition } = referee.failed(check.clauses, card) ?? check;
    const isAll = test.op === "count" && test.least > 1 && test.least === test.tests.length;
    const failed = isAll ? test.tests.filter((each) => !holds(each, referee, NO_CARD)) : [];
    const empty = failed
      .flatMap((each) =>
        each.op === "compare" && each.amount.op === "size" && each.least > 0
          ? each.amount.piles
          : [],
      )
      .map((pile) => referee.pileAt(pile))
      .filter((pile) => !this.stacks[pile].length);
    if (!empty.length || empty.length < failed.length) return this.say("when", { condition });
    const key = empty.length > 1 ? "when_many_empty" : "when_one_empty";
    return this.say(key, { condition, piles: this.#named(empty) });
  }

  /** @type {(run: RelationTable, cards: number[]) => string} */
  #runFault(run, cards) {
    if (cards.some(isHidden)) return this.say("run_face_down");
    const at = cards.findIndex((card, place) => place && !allows(run, card, cards[place - 1]));
    const demand = run.demands.find((each) => !allows(each, cards[at], cards[at - 1]));
    return demand?.run_fault ?? this.say("not_a_run");
  }

  /** @type {(range: {least: number, most: number}, given: number) => string} */
  #sizes({ least, most }, given) {
    const key = given < least ? "at_least" : "at_most";
    const cards = this.#count(given < least ? least : most);
    return this.say(least !== most ? key : least === 1 ? "only" : "exactly", { cards });
  }

  /** @param {number} count */
  #count(count) {
    return this.say(count === 1 ? "one_card" : "cards", { count });
  }

  /** @param {number[]} cards */
  #shown(cards) {
    return cards.map((card) => this.tables.deck.cards[card]?.label ?? "##").join(" ");
  }

  /** @param {number[]} piles */
  #named(piles) {
    const names = piles.map((at) => this.piles[at].name);
    return this.#joined(names, "and");
  }

  /** @type {(items: unknown[], conjunction: string) => string} */
  #joined(items, conjunction) {
    const [first, last] = [items.slice(0, -1).join(", "), items.at(-1)];
    return items.length > 1 ? this.say(conjunction, { first, last }) : `${last}`;
  }
}

/** @type {(reasons: Reason[]) => Reason} */
function together(reasons) {
  return [[...new Set(reasons.map(([words]) => words))].join("; "), reasons[0][1]];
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
