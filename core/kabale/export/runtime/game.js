// One game, from its deal to its end.

import { finishAt, hintAfter, plainStatus, statusAt, turningPoint, verdictOn } from "./advice.js";
import { askHere, askIfSupported } from "./asking.js";
import { safeMove } from "./autoplay.js";
import { PASS } from "./cards.js";
import { afterEdit } from "./edits.js";
import { IllegalMove, KabaleError, flag, isObject, quote } from "./errors.js";
import { afterMove, openCounters, opening, peekOf } from "./history.js";
import { damaged } from "./reading.js";
import { Rules } from "./rules.js";
import { blamingSave, isSame, positionIn, readSave, writeSave } from "./saves.js";
import { dealNumber, randomDeal } from "./shuffles.js";
import { marksOn } from "./spelling.js";
import { bestPlace } from "./taps.js";

/** @import * as api from "./kabale.js" */
/** @import { Entry } from "./history.js" */
/** @import { Position } from "./rules.js" */
/** @import { Turn } from "./saves.js" */

/**
 * A game with its history. kabale.d.ts describes each member.
 * @implements {api.Game}
 */
export class Game {
  /** @type {Record<string, any>} */
  meta = {};
  /** @type {bigint | null} */
  #deal = null;
  /** @type {Entry[]} For kabale's own table, and no part of the public surface. */
  history;
  /** @type {string[]} Those of the history, as hosts read them after every move. */
  #moves = [];
  /** @type {Turn[]} */
  #undone = [];
  /** @type {Set<{listener: api.Listener}>} */
  #audience = new Set();
  /** @type {api.Event[]} */
  #untold = [];

  /**
   * @param {Rules} rules
   * @param {{deal?: api.DealNumber, position?: Position, autoplay?: boolean}} options
   */
  constructor(rules, options = {}) {
    const { deal, position, autoplay = false, ...others } = { ...options };
    const isSound = rules instanceof Rules && isObject(options) && !Object.keys(others).length;
    if (!isSound || (position && (deal != null || position.rules !== rules)))
      throw new KabaleError("bad-request", "a game takes Rules, and { deal } or { position }");
    const number = dealNumber(deal ?? randomDeal());
    if (!position) this.#deal = number;
    this.history = [opening(position ?? rules.deal(number))];
    this.autoplay = flag("autoplay", autoplay);
  }

  /**
   * @param {string | Record<string, any>} text
   * @param {Rules | Rules[]} known
   */
  static load(text, known) {
    const rules = [known ?? []].flat();
    if (!rules.every((each) => each instanceof Rules))
      throw new KabaleError("bad-request", "a save is loaded with Rules, or with a list of them");
    return Game.replay(readSave(text, rules));
  }

  /** @param {import("./saves.js").Save} save For `verify`, and no part of the public surface. */
  static replay(save) {
    const game = new Game(save.start.rules, { position: save.start, autoplay: save.autoplay });
    game.#deal = save.deal;
    game.meta = save.meta;
    for (const [at, turn] of [...save.played, ...save.undone].entries())
      blamingSave(() => game.#advance(turn), `move ${at + 1} is refused: `);
    save.undone.forEach(() => game.#retreat());
    if (!isSame(game.position, positionIn("position", save.position, game.rules)))
      throw damaged("bad-save", "its moves do not lead to its position");
    return game;
  }

  get #now() {
    return this.history[this.history.length - 1];
  }

  get rules() {
    return this.position.rules;
  }

  get deal() {
    return this.#deal;
  }

  get start() {
    return this.history[0].position;
  }

  get position() {
    return this.#now.position;
  }

  get moves() {
    return this.#moves.slice();
  }

  get canUndo() {
    return this.history.length > 1;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** @param {api.Listener} listener */
  subscribe(listener) {
    const ticket = { listener };
    this.#audience.add(ticket);
    return () => void this.#audience.delete(ticket);
  }

  /** @param {string | string[]} move */
  play(move) {
    const moves = [move].flat().map((text) => `${text}`);
    if (this.autoplay && typeof move === "string") {
      const meant = this.position.meant(move);
      // Autoplay would send a card that was taken back straight home again.
      const isTakenBack = this.rules.piles[meant.sources[0]]?.role === "foundations";
      let position = this.position.after(meant);
      for (let safe; !isTakenBack && !position.isWon() && (safe = safeMove(position));) {
        moves.push(safe.text);
        position = position.after(safe);
      }
    }
    return this.#commit(this.#advance(moves));
  }

  /**
   * @param {api.Change[]} calls
   * @param {{rules?: Rules}} options
   */
  edit(calls, options = {}) {
    const { rules: given, ...others } = { ...options };
    if (!Array.isArray(calls) || Object.keys(others).length || (given && !(given instanceof Rules)))
      throw new KabaleError("bad-request", "an edit takes a list, and { rules }");
    const rules = given?.tables.spec === this.rules.tables.spec ? undefined : given;
    const told = this.#advance({ calls, rules });
    if (rules || this.#now.edit?.calls.length) return this.#commit(told);
    this.history.pop();
    return [];
  }

  undo() {
    return this.#tell(this.canUndo ? this.#retreat() : []);
  }

  redo() {
    const turn = this.#undone.pop();
    return this.#tell(turn ? this.#advance(turn) : []);
  }

  restart() {
    const told = [];
    while (this.canUndo) told.push(this.#retreat());
    return this.#tell(told.flat());
  }

  /** @returns {api.View} */
  view() {
    const { position, rules } = this;
    const { passes } = rules.tables;
    const piles = position.stacks.map((stack, pile) => [
      rules.piles[pile].name,
      this.#now.ids[pile].map((id, at) => {
        const peek = peekOf(this.#now, id);
        const marks = stack[at] < 0 ? marksOn(rules.tables.deck, stack[at]) : [];
        const card = rules.cards[stack[at]]?.code ?? null;
        return { id, card, ...(peek && { peek }), ...(marks.length > 0 && { marks }) };
      }),
    ]);
    return {
      name: rules.name,
      piles: Object.fromEntries(piles),
      counters: openCounters(position),
      legal: position.legalMoves(),
      stock_action: position.stockAction(),
      redeals_left: passes === null ? null : passes - position.counters[PASS],
      score: position.score(),
      won: position.isWon(),
    };
  }

  status() {
    return askIfSupported(statusAt(this.#now)) ?? plainStatus(this.position);
  }

  canFinish() {
    return Boolean(askIfSupported(finishAt(this.#now))?.length);
  }

  finish() {
    return this.play(askIfSupported(finishAt(this.#now)) ?? []);
  }

  hint() {
    return askHere(hintAfter(this.history));
  }

  /** @param {api.SearchOptions} options */
  winnable(options = {}) {
    return askHere(verdictOn(this.position, options));
  }

  /** @param {api.Budget} options */
  lastWinnableMove(options = {}) {
    return askHere(turningPoint(this.history, options));
  }

  /** @param {string} pile */
  drops(pile, size = 1) {
    return this.#movesFrom(pile, size).map(({ target }) => this.rules.piles[target].name);
  }

  /** @param {string} pile */
  tap(pile, size = 1) {
    const { position } = this;
    const moves = this.#movesFrom(pile, size);
    const move = moves.length > 1 ? bestPlace(this.history, moves) : moves[0];
    const actions = position.legal().filter(({ action }) => action);
    return (
      (move ?? actions.find(({ text }) => position.outline(text).target === pile))?.text ?? null
    );
  }

  /** @param {string} move */
  refusal(move) {
    try {
      this.position.meant(move);
      return null;
    } catch (error) {
      if (error instanceof IllegalMove) return error.message;
      throw error;
    }
  }

  save() {
    return writeSave({
      start: this.start,
      deal: this.#deal,
      autoplay: Boolean(this.autoplay),
      played: turnsOf(this.history.slice(1)),
      undone: [...this.#undone].reverse(),
      position: this.position.toJSON(),
      meta: this.meta,
    });
  }

  /**
   * Add one step to the history, or nothing if any of it is refused.
   * @param {Turn | string[]} turn
   */
  #advance(turn) {
    /** @type {api.Event[]} */
    const told = [];
    const given = typeof turn === "string" ? turn.trim().split(/\s+/) : turn;
    const salt = (this.#deal ?? 0n) + (BigInt(this.history.length) << 32n);
    let entry = this.#now;
    const entries = Array.isArray(given)
      ? given.map((move, at) => (entry = afterMove(entry, move, at > 0, told)))
      : [afterEdit(entry, given, salt, told)];
    for (const each of entries) {
      this.history.push(each);
      if (each.move) this.#moves.push(each.move);
    }
    return told;
  }

  #retreat() {
    const entries = this.history.splice(this.history.findLastIndex((entry) => !entry.automatic));
    this.#moves.length -= entries.filter(({ move }) => move).length;
    this.#undone.push(...turnsOf(entries));
    return entries.reverse().flatMap((entry) => entry.undoing);
  }

  /** @param {api.Event[]} events Those of a new step, after which nothing can be redone. */
  #commit(events) {
    if (events.length) this.#undone = [];
    return this.#tell(events);
  }

  /**
   * Every listener gets every event in order, and then the first error of a listener is thrown.
   * @param {api.Event[]} events
   */
  #tell(events) {
    const isTelling = this.#untold.length > 0;
    for (const event of events) this.#untold.push(event);
    if (isTelling) return events; // a listener has made a move, whose events wait their turn
    const failures = [];
    for (const event of this.#untold)
      for (const { listener } of [...this.#audience])
        try {
          listener(event);
        } catch (error) {
          failures.push(error);
        }
    this.#untold = [];
    if (failures.length) throw failures[0];
    return events;
  }

  /** @type {(pile: string, size: number) => import("./notation.js").Move[]} */
  #movesFrom(pile, size) {
    if (!Number.isInteger(size))
      throw new KabaleError("bad-request", `a size is a whole number, not ${quote(size)}`);
    const source = `${this.rules.indexOf(pile)}`;
    return this.position
      .legal()
      .filter((move) => `${move.sources}` === source && move.size === size);
  }
}

/** @param {Entry[]} entries */
function turnsOf(entries) {
  /** @type {Turn[]} */
  const turns = [];
  for (const { move, automatic, edit } of entries)
    turns.push(edit ?? (automatic ? `${turns.pop()} ${move}` : `${move}`));
  return turns;
}
