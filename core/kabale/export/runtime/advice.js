// What can be asked of the core. Python's `kabale.solver` asks the same, and gets the same answers.

import { kindOf, without } from "./cards.js";
import { hasMisplacedCard } from "./destinations.js";
import { KabaleError, quote } from "./errors.js";
import { LAYOUT } from "./layout.js";
import { checksum, damaged } from "./reading.js";
import { LAST_DRAWN_DEAL, SplitMix64, dailyCandidates, dealNumber } from "./shuffles.js";
import { cardText } from "./spelling.js";

/** @import * as api from "./kabale.js" */
/** @import { Inquiry } from "./asking.js" */
/** @import { Question } from "./core.js" */
/** @import { Entry } from "./history.js" */
/** @import { Position, Rules } from "./rules.js" */
/** @import { Tables } from "./tables.js" */
/** @typedef {{checksums: Record<string, number>}} Checked */

/** @type {api.Verdict["verdict"][]} */
const VERDICTS = ["unknown", "winnable", "unwinnable"];
const AIMS = ["win", "short"];
const LEVELS = ["easy", "medium", "hard"];
const SEALED = "deck piles counters actions sets after_move win lose score".split(" ");
const MOST_KINDS = 128; // the core keeps a card in a byte
// With these as in solver/winning.py, both find the same winnable deal.
const DEAL_STATES = 200_000;
const UNDECIDED_BEFORE_DOUBLING = 8;
const CANDIDATES = 7;

/** @type {WeakMap<Rules, string>} Those that were found to fit their rules. */
const studies = new WeakMap();
/** @type {WeakMap<Entry, number>} For each move, its place among those that were legal. */
const placesPlayed = new WeakMap();

/** @param {string} cause */
const unsupported = (cause) => new KabaleError("unsupported", cause);

/**
 * What the core knows of the exported pack holds for any part of it, as in a partial position. So
 * it serves a host's own cards too, unless there are others among them.
 * @param {Rules} rules
 */
function studyOf(rules) {
  const { advice, checksums, deck } = /** @type {Tables & Checked} */ (rules.whole.tables);
  const name = quote(rules.name);
  const others = without(rules.tables.deck.pack, deck.pack, deck.kin);
  if (others.length) {
    const cards = quote(others.map((card) => cardText(deck, card)).join(" "));
    const remedy = "for advice, export the rules with every card that you may deal, by with_cards";
    throw unsupported(`${name} was exported without ${cards}: ${remedy}`);
  }
  if (advice === null) throw unsupported(`${name} is too large a game for advice`);
  if (advice?.core !== LAYOUT.version)
    throw unsupported(`${name} was exported by another release of kabale: export it again for advice`);
  if (checksum([advice.study, ...SEALED.map((key) => checksums[key])]) !== advice.seal)
    throw unsupported(`the file of ${name} was changed or damaged: export it again for advice`);
  return advice.study;
}

/** @type {(kind: number, position: Position, entry?: Entry) => Question} */
function question(kind, { rules, stacks, counters }, entry) {
  const study = studies.get(rules) ?? studyOf(rules);
  studies.set(rules, study);
  const kinds = rules.whole.tables.advice?.kinds;
  /** @param {number} card The core leaves out the marked cards that the game cannot have. */
  const fitted = (card) => {
    const kind = kinds ? kinds[kindOf(card)] : kindOf(card);
    if (!(kind >= 0 && kind < MOST_KINDS))
      throw unsupported("there is no advice for cards that the game cannot have");
    return card < 0 ? ~kind : kind;
  };
  const piles = stacks.flatMap((stack, pile) => [
    stack.length,
    ...stack.map(fitted).map((card, at) =>
      card < 0 && entry?.seen.has(entry.ids[pile][at]) ? card - LAYOUT.SEEN : card,
    ),
  ]);
  return { study, kind, given: [...counters, ...piles] };
}

/** @type {(start: Position, places: number[]) => string[]} */
function lineFrom(start, places) {
  let position = start;
  return places.map((place) => {
    const move = position.legal()[place];
    if (!move) throw damaged("bad-rules", "its advice names a move that its rules refuse");
    position = position.after(move);
    return move.text;
  });
}

/** The place of the start, or of the last edit. */
const sinceLastEdit = (/** @type {Entry[]} */ history) => history.findLastIndex(({ move }) => !move);

/**
 * The core plays the last moves again, so that no hint leads back to where the game has been. It is
 * given one or two whole windows of them, so a long game costs no more than a short one.
 * @type {(history: Entry[]) => Inquiry<string | null>}
 */
export function* hintAfter(history) {
  const first = sinceLastEdit(history);
  const windows = Math.floor((history.length - 1 - first) / LAYOUT.WINDOW);
  const entries = history.slice(first + Math.max(windows - 1, 0) * LAYOUT.WINDOW);
  const asked = question(LAYOUT.HINT, entries[0].position, entries[0]);
  for (let at = 1; at < entries.length; at++) {
    const [entry, before] = [entries[at], entries[at - 1].position];
    const place =
      placesPlayed.get(entry) ?? before.legal().findIndex(({ text }) => text === entry.move);
    placesPlayed.set(entry, place);
    asked.given.push(place);
  }
  const { places } = yield { ...asked, played: entries.length - 1 };
  return lineFrom(entries[entries.length - 1].position, places)[0] ?? null;
}

/** @type {(position: Position) => api.Status} */
export function plainStatus(position) {
  if (position.isWon()) return "won";
  return position.legal().length ? "playing" : position.isLost() ? "lost" : "stuck";
}

/** @type {(entry: Entry) => Inquiry<api.Status>} */
export function* statusAt(entry) {
  const status = plainStatus(entry.position);
  if (status !== "playing") return status;
  if (hasMisplacedCard(entry.position)) return "dead-end";
  return (yield question(LAYOUT.DEAD_END, entry.position, entry)).value ? "dead-end" : status;
}

/** @type {(entry: Entry) => Inquiry<string[]>} */
export function* finishAt(entry) {
  return lineFrom(entry.position, (yield question(LAYOUT.FINISH, entry.position, entry)).places);
}

/** @type {(options: api.Budget, seconds: number) => {seconds: number, states: number}} */
function budgetOf(options, usualSeconds) {
  const { seconds = usualSeconds, states = Infinity } = options;
  for (const [name, value] of Object.entries({ seconds, states }))
    if (typeof value !== "number" || !(value >= 0))
      throw new KabaleError("bad-request", `${name} is a number, 0 or more, not ${quote(value)}`);
  return { seconds, states };
}

/** @type {(name: string, value: string, words: string[]) => number} */
function placeAmong(name, value, words) {
  if (words.includes(value)) return words.indexOf(value);
  throw new KabaleError("bad-request", `${name} is one of ${words.join(", ")}, not ${quote(value)}`);
}

/** @type {(position: Position, options: api.SearchOptions) => Inquiry<api.Verdict>} */
export function* verdictOn(position, options) {
  const choice = placeAmong("aim", options.aim ?? "win", AIMS);
  const asked = { ...question(LAYOUT.SOLVE, position), ...budgetOf(options, 10), choice };
  const { value, places, states } = yield asked;
  return { verdict: VERDICTS[value], moves: lineFrom(position, places), states };
}

/** @type {(position: Position) => Inquiry<number>} */
export function* difficultyOf(position) {
  return position.isWon() ? 0 : (yield question(LAYOUT.RATE, position)).value / LAYOUT.RATING;
}

/** The seconds that are left of so many, counted from now. */
function countdown(/** @type {number} */ seconds) {
  const end = performance.now() + 1000 * seconds;
  return () => Math.max(end - performance.now(), 0) / 1000;
}

/**
 * A position that leads to a winnable one is winnable, so this bisects. Positions that are too hard
 * are closed in on from both ends.
 * @type {(history: Entry[], options: api.Budget) => Inquiry<api.TurningPoint>}
 */
export function* turningPoint(history, options) {
  const { seconds, states } = budgetOf(options, 30);
  const left = countdown(seconds);
  const positions = history.slice(sinceLastEdit(history)).map(({ position }) => position);
  const before = history.filter(({ move }) => move).length + 1 - positions.length;
  let [won, lost, at] = [-1, positions.length, positions.length - 1];
  /** @type {string[]} */
  let moves = [];
  /** @type {number[]} */
  const undecided = [];
  while (at >= 0 && left()) {
    const share = left() / (1 + Math.log2(lost - won));
    const found = yield* verdictOn(positions[at], { seconds: share, states });
    if (found.verdict === "winnable") [won, moves] = [at, found.moves];
    else if (found.verdict === "unwinnable") lost = at;
    else undecided.push(at);
    const hard = undecided.filter((place) => won < place && place < lost);
    const [first, last] = [Math.min(lost, ...hard), Math.max(won, ...hard)];
    const [low, high] = first - won >= lost - last ? [won, first] : [last, lost];
    at = high - low > 1 ? Math.floor((low + high) / 2) : -1;
  }
  return {
    winnable: won < 0 ? null : before + won,
    lost: lost < positions.length ? before + lost : null,
    moves,
    exact: lost === won + 1,
  };
}

/** @type {(first: api.DealNumber | Date, isDrawn: boolean) => Generator<bigint>} */
function* dealsFrom(first, isDrawn) {
  if (first instanceof Date) return yield* dailyCandidates(first);
  const generator = new SplitMix64(dealNumber(first));
  for (let number = dealNumber(first); ; number++)
    yield isDrawn ? 1n + (generator.next() % BigInt(LAST_DRAWN_DEAL)) : number;
}

/** @type {(rules: Rules, options: api.DealOptions) => Inquiry<bigint>} */
export function* winnableDeal(rules, options) {
  const { first = 1, difficulty, tries = Infinity } = options;
  const level = difficulty === undefined ? -1 : placeAmong("difficulty", difficulty, LEVELS);
  const left = countdown(budgetOf({ seconds: options.seconds }, 60).seconds);
  /** @type {[number, bigint][]} */
  const rated = [];
  let [states, undecided, tried] = [DEAL_STATES, 0, 0];
  for (const number of dealsFrom(first, level >= 0)) {
    const position = rules.deal(number);
    const { value } = yield { ...question(LAYOUT.SOLVE, position), states, seconds: left() };
    if (VERDICTS[value] === "winnable") {
      if (level < 0) return number;
      rated.push([yield* difficultyOf(position), number]);
    }
    if (rated.length === CANDIDATES) {
      rated.sort((a, b) => a[0] - b[0] || Number(a[1] - b[1]));
      return rated[level * (CANDIDATES >> 1)][1];
    }
    if (!left() || ++tried >= tries) break;
    if (VERDICTS[value] === "unknown" && ++undecided % UNDECIDED_BEFORE_DOUBLING === 0) states *= 2;
  }
  throw new KabaleError("not-found", `no such deal of ${quote(rules.name)} was found in time`);
}
