// The games that were played. A deal is stored from its first move on.

import { latestFirst, newId, store } from "./store.js";

/** @typedef {import("./store.js").Play} Play */

/** The line of format 1's served file, which did not say which file it was. */
export const SOME_FILE = "file:";

/**
 * @param {string} line
 * @param {string} deal Empty for a random one.
 * @returns {Play}
 */
export function newPlay(line, deal) {
  const now = Date.now();
  return { id: newId(), line, deal, turns: [], undone: 0, seconds: 0, began: now, at: now };
}

/**
 * The games of a line that can be opened, the latest first.
 * @param {string} line
 */
export function playsOf(line) {
  const lines = line.startsWith(SOME_FILE) ? [line, SOME_FILE] : [line];
  return latestFirst(store.all("play").filter((each) => lines.includes(each.line))).filter(
    (each) => !each.forgotten,
  );
}

/**
 * A deal as it was left. Without one it is the line's last deal, or a new one if that was won.
 * @param {string} line
 * @param {string} [deal]
 */
export function playToResume(line, deal) {
  const earlier = playsOf(line);
  const wanted = deal ?? store.get("place", line)?.deal ?? earlier[0]?.deal ?? "";
  const play = earlier.find((each) => each.deal === wanted);
  const isOver = play && !play.undone && (play.win || play.watched);
  return isOver && !deal ? newPlay(line, "") : (play ?? newPlay(line, wanted));
}

/**
 * Equal for two records of the same moves.
 * @param {Play | undefined} play
 */
export const movesOf = (play) =>
  play?.turns.length ? `${play.undone} ${play.turns.join(",")}` : "";

/**
 * Keep a game under a new id, as its own is about to hold other moves.
 * @param {Play} play
 */
export function setAside(play) {
  if (play.turns.length) store.put("play", { ...play, id: newId() });
}

/**
 * Drop a game's moves, and keep what the statistics need.
 * @param {Play} play
 */
export function forget(play) {
  store.put("play", { ...play, turns: [], undone: 0, version: undefined, forgotten: true });
}
