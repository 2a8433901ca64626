// Deal numbers. Nothing here may ever change: a number must give the same cards for ever.

import { KabaleError, quote } from "./errors.js";

const LAST_DEAL = 2n ** 63n - 1n;
const LAST_MICROSOFT_DEAL = 2n ** 33n - 1n;
export const LAST_DRAWN_DEAL = 999_999_999; // short enough to read out
const PAST_DATES = 100_000_000; // no YYYYMMDD is so large
const ALL_DAYS = 4_000_000; // more than there are from the year 1 to the year 9999

/** The generator of Steele, Lea and Flood (2014). */
export class SplitMix64 {
  /** @param {bigint} state */
  constructor(state) {
    this.state = state;
  }

  next() {
    let mixed = (this.state = BigInt.asUintN(64, this.state + 0x9e3779b97f4a7c15n));
    mixed = BigInt.asUintN(64, (mixed ^ (mixed >> 30n)) * 0xbf58476d1ce4e5b9n);
    mixed = BigInt.asUintN(64, (mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
    return mixed ^ (mixed >> 31n);
  }

  seed() {
    return Number(this.next() >> 32n);
  }

  /**
   * A shuffled copy: Fisher-Yates, from the last item to the second.
   * @param {number[]} given
   */
  shuffled(given) {
    const items = [...given];
    for (let last = items.length - 1; last > 0; last--) {
      const other = Number(this.next() % BigInt(last + 1));
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }
}

/**
 * Each gives the pack in the order of a deal number, the first card to be dealt first.
 * @type {Record<string, (pack: number[], number: bigint) => number[]>}
 */
export const SHUFFLES = {
  splitmix64: (pack, number) => new SplitMix64(number).shuffled(pack),

  // The draws are the C runtime's `rand`, altered for large numbers so that they give new deals.
  microsoft(pack, number) {
    if (number > LAST_MICROSOFT_DEAL)
      throw new KabaleError("bad-request", `Microsoft deal numbers end at ${LAST_MICROSOFT_DEAL}`);
    const [mask, extra] = number >= 2 ** 32 ? [0xffff, 1] : [0x7fff, number < 2 ** 31 ? 0 : 0x8000];
    const left = [...pack];
    let state = Number(number) >>> 0;
    return pack.map((_, dealt) => {
      const count = pack.length - dealt;
      state = (state * 214013 + 2531011) >>> 0;
      const at = (((state >>> 16) & mask) + extra) % count;
      const card = left[at];
      left[at] = left[count - 1];
      return card;
    });
  },
};

/**
 * A number above 2⁵³ has already lost digits, so it must come as a bigint or as text.
 * @param {unknown} given
 */
export function dealNumber(given) {
  const isExact = typeof given !== "number" || Number.isSafeInteger(given);
  if (isExact && /^\d{1,19}$/.test(`${given}`) && BigInt(`${given}`) <= LAST_DEAL)
    return BigInt(`${given}`);
  throw new KabaleError(
    "bad-request",
    `${quote(given)} is not a number from 0 to ${LAST_DEAL}; above 2**53, give a bigint`,
  );
}

export const randomDeal = () => 1 + Math.floor(Math.random() * LAST_DRAWN_DEAL);

/** The deal number of a day in local time, which is the date read as YYYYMMDD. */
export function dailyDeal(day = new Date()) {
  if (!(day instanceof Date) || isNaN(+day))
    throw new KabaleError("bad-request", `a day is a Date, not ${quote(day)}`);
  return day.getFullYear() * 10_000 + (day.getMonth() + 1) * 100 + day.getDate();
}

/**
 * The numbers among which a day's winnable deal is the first. No two days share one.
 * @param {Date} day
 */
export function* dailyCandidates(day) {
  yield BigInt(dailyDeal(day));
  const days = Date.UTC(day.getFullYear(), day.getMonth(), day.getDate()) / 86_400_000;
  for (let number = PAST_DATES + days; ; ) yield BigInt((number += ALL_DAYS));
}
