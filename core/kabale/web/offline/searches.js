// The searches of an exported table, which answer as jobs.py does. All run in workers.

import { plainStatus } from "../../export/runtime/advice.js";
import { Adviser } from "../../export/runtime/adviser.js";
import { useModule } from "../../export/runtime/asking.js";
import { KabaleError } from "../../export/runtime/errors.js";
import { LAYOUT } from "../../export/runtime/layout.js";
import { randomDeal } from "../../export/runtime/shuffles.js";
import { Refusal, UNABLE } from "../static/refusal.js";

/** @import { Game } from "../../export/runtime/game.js" */
/** @import { DealOptions } from "../../export/runtime/kabale.js" */
/** @import { SearchOptions } from "../static/contract.js" */

const JUDGING = 10; // seconds for a verdict, and as many for the way back
const SHORTENING = 1.5;
const DAILY_TRIES = 24; // as in jobs.py
const IDLE = 60_000; // milliseconds after which the worker for hints is ended

const quick = new Adviser();
let idling = 0;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {Promise<void> | undefined} */
let loading;

/** @type {() => Promise<Uint8Array<ArrayBuffer>>} */
let readCore;

/**
 * files.js needs a page, so it is handed in, and a seat can play without one.
 * @param {typeof readCore} reader
 */
export function readCoreWith(reader) {
  readCore = reader;
}

/** The core comes after the first deal, which does not need it. */
export function loadCore() {
  return (loading ??= readCore().then(useModule, (error) => {
    loading = undefined;
    throw error;
  }));
}

/**
 * A short question. To cancel one would cost a new worker, so it is only skipped if it is late.
 * @template T
 * @param {(adviser: Adviser) => Promise<T>} question
 * @param {AbortSignal} [signal]
 */
function askQuickly(question, signal) {
  const answer = queue.then(loadCore).then(() => {
    signal?.throwIfAborted();
    clearTimeout(idling);
    return question(quick).finally(() => (idling = Number(setTimeout(() => quick.close(), IDLE))));
  });
  queue = answer.catch(() => {});
  return answer;
}

/**
 * Without advice no dead end is proved, and the game goes on.
 * @type {(game: Game, signal?: AbortSignal) => Promise<{status: string, can_finish: boolean}>}
 */
export async function outlookOf(game, signal) {
  const status = plainStatus(game.position);
  try {
    if (status !== "playing") return { status, can_finish: false };
    if ((await finishingMoves(game, signal)).length) return { status, can_finish: true };
    return {
      status: await askQuickly((adviser) => adviser.status(game), signal),
      can_finish: false,
    };
  } catch (error) {
    if (error instanceof KabaleError || error instanceof Refusal)
      return { status, can_finish: false };
    throw error;
  }
}

/** @type {(game: Game, signal?: AbortSignal) => Promise<string[]>} */
export const finishingMoves = (game, signal) =>
  askQuickly((adviser) => adviser.finishingMoves(game), signal);

/** @type {(game: Game, name: string, options: SearchOptions) => Promise<unknown>} */
export async function search(game, name, options) {
  // A long search has a worker of its own, so that it holds up no hint and its memory is freed.
  const adviser = new Adviser();
  try {
    if (name === "hint") return await askQuickly((each) => each.hint(game), options.signal);
    await loadCore();
    if (name === "verdict" || name === "solution") return await judge(adviser, game, name, options);
    const { signal } = options;
    const deal = await adviser.winnableDeal(game.rules, { ...dealOptions(name, options), signal });
    const isHardest =
      name === "easy" && (await adviser.difficulty(game.rules.deal(deal), { signal })) >= 1;
    return isHardest ? null : `${deal}`;
  } catch (error) {
    if (!(error instanceof KabaleError)) throw error;
    if (error.code === "not-found") return null;
    if (error.code !== "unsupported")
      throw new Refusal({ say: "went-wrong", error: error.message });
    const isStudied = game.rules.tables.advice?.core === LAYOUT.version;
    throw new Refusal(isStudied ? { say: "no-advice" } : { say: "no-advice-for-game" }, UNABLE);
  } finally {
    adviser.close();
  }
}

/** @type {(name: string, options: SearchOptions) => DealOptions} */
function dealOptions(name, { day = "" }) {
  if (name === "daily")
    return { first: new Date(day.replace(/(....)(..)(..)/, "$1-$2-$3T12:00")), tries: DAILY_TRIES };
  const first = randomDeal();
  return name === "easy" || name === "medium" || name === "hard"
    ? { first, difficulty: name }
    : { first, seconds: 20 };
}

/** @type {(adviser: Adviser, game: Game, name: string, options: SearchOptions) => Promise<object>} */
async function judge(adviser, game, name, { signal }) {
  const [began, budget] = [performance.now(), { seconds: JUDGING, signal }];
  const { verdict, moves } = await adviser.winnable(game, budget);
  const isLate = verdict === "unwinnable" && game.canUndo;
  const last = isLate ? (await adviser.lastWinnableMove(game, budget)).winnable : null;
  if (name === "verdict" || !moves.length) return { verdict, moves: [], last };
  const seconds = (performance.now() - began) / 1000 + SHORTENING;
  const short = await adviser.winnable(game, { aim: "short", seconds, signal });
  return { verdict, moves: short.moves.length ? short.moves : moves, last };
}
