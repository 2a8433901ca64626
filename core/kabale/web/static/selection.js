// The cards that a player is choosing, one tap at a time: for a set, or for an action's button.

import { distinctMoves, moveName } from "./telling.js";

/** @typedef {import("./contract.js").Choice} Choice */
/** @typedef {{pile: string, ids: number[]}} Grip */

export class Selection extends EventTarget {
  /** @type {number[]} The ids of the chosen cards. */
  #chosen = [];
  /** @type {Choice[]} The other moves of a card that is chosen alone. */
  #others = [];
  #isAsking = false;
  #frame;
  #table;
  #play;

  /**
   * @param {import("./frame.js").Frame} frame
   * @param {any} table
   * @param {(choice: Pick<Choice, "move" | "cards">) => unknown} play
   */
  constructor(frame, table, play) {
    super();
    this.#frame = frame;
    this.#table = table;
    this.#play = play;
  }

  get isBegun() {
    return this.#chosen.length > 0;
  }

  /**
   * Whether the card that was taken hold of can be chosen. For a set it must lie on top.
   * @param {Grip} grip
   */
  admits({ ids }) {
    const fitting = ids.length ? this.#with(ids.slice(0, 1)) : [];
    return fitting.some(({ way }) => way === "choice" || ids.length === 1);
  }

  /**
   * Whether an action can be made on the chosen cards.
   * @param {string} name
   */
  suits(name) {
    return this.#whole().some(({ action }) => action === name);
  }

  /**
   * Choose a card, let it go again, or play the chosen cards to this pile.
   * @param {Grip} grip
   * @param {Choice[]} otherMoves What else a tap on this card could mean.
   */
  take(grip, otherMoves = []) {
    const card = this.#cardOf(grip);
    const landing = this.#whole().find(({ target }) => target === grip.pile);
    if (landing) return this.#finish(landing);
    if (this.#chosen.includes(card)) this.#chosen = this.#chosen.filter((id) => id !== card);
    else if (this.#with([...this.#chosen, card]).length) this.#chosen.push(card);
    else return this.#sendTo(grip.pile, card);
    if (!this.isBegun) return this.clear();
    const sets = this.#with(this.#chosen);
    const others = this.#chosen.length === 1 && this.#chosen[0] === card ? otherMoves : [];
    const isSettled = sets.length === 1 && this.#whole()[0]?.way === "set" && !others.length;
    return isSettled ? this.#finish(sets[0]) : this.#show(sets, others);
  }

  /**
   * One card was dropped on another, or on the pile that takes its set.
   * @param {Grip} grip
   * @param {Grip} onto
   */
  join(grip, onto) {
    this.#chosen = [...new Set([...this.#chosen, this.#cardOf(grip)])];
    this.#show(this.#with(this.#chosen), []);
    return this.take(onto);
  }

  /**
   * The button of an action was pressed: make it on the chosen cards, or hear why not.
   * @param {string} name
   */
  act(name) {
    const { notices, say } = this.#frame;
    const ready = this.#whole().filter(({ action }) => action === name);
    if (!this.isBegun) return notices.toast(say("choose-first"));
    if (!ready.length) return this.#hearWhyNot(name, this.#chosen);
    return ready.length > 1 ? this.#ask(say("which-move"), ready, true) : this.#finish(ready[0]);
  }

  clear() {
    this.#chosen = [];
    this.#others = [];
    this.#table.mark("picked");
    this.#table.mark("raised");
    this.#table.mark("target");
    this.#ask("", [], false);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Grip} grip */
  #cardOf({ ids }) {
    return this.#with(ids.slice(0, 1)).length ? ids[0] : ids[ids.length - 1];
  }

  /** @param {Choice} choice */
  #finish(choice) {
    this.clear();
    return this.#play(choice);
  }

  /**
   * A tap on what cannot be chosen too plays a lone card there, or else is refused. A hand takes
   * some picking, so one wrong tap does not undo it.
   * @type {(pile: string, card: number) => unknown}
   */
  #sendTo(pile, card) {
    const move = this.#others.find(({ source, target }) => source && target === pile);
    if (move) return this.#finish(move);
    const name = this.#with(this.#chosen).find(({ action }) => action)?.action;
    if (name && card !== undefined) return this.#hearWhyNot(name, [...this.#chosen, card]);
    this.clear();
    if (!name) this.#frame.notices.toast(this.#frame.say("no-such-set"));
  }

  /**
   * The rules refuse the move that these cards would be, in their own words.
   * @type {(name: string, ids: number[]) => unknown}
   */
  #hearWhyNot(name, ids) {
    /** @type {{scene: import("./contract.js").Scene, state: import("./contract.js").State}} */
    const { scene, state } = this.#table;
    const cards = Object.entries(state.piles).flatMap(([pile, stack]) =>
      stack.flatMap(({ id }, at) => (ids.includes(id) ? `${pile}@${stack.length - at}` : [])),
    );
    const piles = scene.actions.find(({ move }) => move === name)?.piles ?? [];
    const hasNoCard = piles.every((pile) => !state.piles[pile].length);
    const own = piles.find((pile) => hasNoCard || cards.includes(`${pile}@1`));
    const others = cards.filter((card) => card !== `${own}@1`);
    if (piles.length && !(own && others.length)) {
      const [{ say, notices }, pile] = [this.#frame, this.#table.piles.get(piles[0]).title];
      return notices.toast(own ? say("choose-first") : say("choose-pile-first", { pile }));
    }
    return this.#play({ move: `${name}:${(own ? [own, ...others] : cards).join("+")}`, cards: [] });
  }

  /**
   * @param {Choice[]} sets Those that hold every chosen card.
   * @param {Choice[]} others
   */
  #show(sets, others) {
    const table = this.#table;
    this.#others = others;
    const whole = this.#whole().filter(({ way }) => way === "set");
    const more = new Set(sets.flatMap(({ cards }) => cards));
    // Where any card may be added, as in a hand of poker, there is nothing to point out.
    const isAny = this.#with([]).every(({ way, cards }) => {
      return way === "choice" && cards.every((id) => more.has(id));
    });
    for (const id of this.#chosen) more.delete(id);
    table.mark("hinted");
    const picked = table.elementsOfCards(this.#chosen);
    const isHeld = (/** @type {HTMLElement} */ { dataset }) => {
      const { is_hand, fan } = table.piles.get(dataset.pile);
      return is_hand && fan !== "down";
    };
    table.mark("picked", picked);
    table.mark("raised", picked.filter(isHeld));
    table.mark("target", [
      ...table.elementsOfCards(isAny ? [] : [...more]),
      ...[...whole, ...others.filter(({ source }) => source)].flatMap(({ target }) =>
        table.elementsOf(target),
      ),
    ]);
    const text = this.#frame.say("chosen", { count: this.#chosen.length });
    const ready = [...whole, ...others];
    this.#ask(text, ready, ready.length > 1 || others.length > 0);
    this.#frame.notices.speak(text);
    this.dispatchEvent(new Event("change"));
  }

  /**
   * A banner with a button for each move, or none if there is no move.
   * @type {(text: string, moves: Choice[], isNamed: boolean) => void}
   */
  #ask(text, moves, isNamed) {
    const { say, words, notices } = this.#frame;
    /** @type {import("./notices.js").Choices} */
    const buttons = distinctMoves(this.#table, moves).map((choice) => [
      isNamed ? moveName(words, this.#table, choice) : say("play-them"),
      () => this.#finish(choice),
    ]);
    if (moves.length) notices.banner(text, buttons, { dismissed: () => this.clear() });
    else if (this.#isAsking) notices.banner("");
    this.#isAsking = moves.length > 0;
  }

  /** The moves of just the chosen cards. */
  #whole() {
    return this.#with(this.#chosen).filter(({ cards }) => cards.length === this.#chosen.length);
  }

  /**
   * The sets and the choices that have these cards.
   * @param {number[]} ids
   */
  #with(ids) {
    /** @type {Choice[]} */
    const choices = this.#table.state?.choices ?? [];
    return choices.filter(
      ({ way, cards }) =>
        (way === "set" || way === "choice") && ids.every((id) => cards.includes(id)),
    );
  }
}
