// Whether a save from a stranger is a fair game, as a leaderboard's server must know.

import { KabaleError, isObject, quote } from "./errors.js";
import { Game } from "./game.js";
import { sortedJson } from "./json.js";
import { Position, Rules } from "./rules.js";
import { isSame, readSave, withoutTexts } from "./saves.js";
import { dealNumber } from "./shuffles.js";

/** @import * as api from "./kabale.js" */

/**
 * A spec, less its texts and a host's cards.
 * @param {Record<string, any> | string} given
 */
function whatPlays(given) {
  const spec = typeof given === "string" ? JSON.parse(given) : given;
  const key_order = withoutTexts(spec.key_order ?? {});
  return sortedJson({ ...withoutTexts(spec), key_order, host_cards: null });
}

/**
 * kabale.d.ts describes it.
 * @param {string | object} given
 * @param {Rules} rules
 * @param {{deal?: api.DealNumber, start?: Position, mostMoves?: number}} options
 */
export function verify(given, rules, options = {}) {
  const { deal, start, mostMoves = 10_000, ...others } = { ...options };
  const isStart = start == null || (start instanceof Position && start.rules === rules);
  const isSound = rules instanceof Rules && isObject(options) && !Object.keys(others).length;
  if (!isSound || !isStart || (start && deal != null))
    throw new KabaleError("bad-request", "verify takes a save, Rules, and { deal } or { start }");
  if (!Number.isInteger(mostMoves) || mostMoves < 0)
    throw new KabaleError("bad-request", `mostMoves is a whole number, not ${quote(mostMoves)}`);
  const number = deal == null ? null : dealNumber(deal);
  const wanted = number === null ? start : rules.deal(number);

  /** @param {string} cause */
  const refused = (cause) => new KabaleError("bad-save", `the save is refused: ${cause}`);
  const otherRules = `it was played by other rules than ${quote(rules.name)}`;
  let save;
  try {
    save = readSave(given, [rules]);
  } catch (error) {
    throw error instanceof KabaleError && "needs" in error ? refused(otherRules) : error;
  }
  // The digest is the player's word, and whoever opens the save in Python goes by its spec.
  if (whatPlays(save.spec ?? {}) !== whatPlays(rules.tables.spec)) throw refused(otherRules);
  if (`${save.start.rules.pack}` !== `${rules.pack}`)
    throw refused("it was played with other cards, or with the pack in another order");
  let moves = 0;
  for (const turn of [...save.played, ...save.undone]) {
    // An edit that was undone may have shown a card.
    if (typeof turn !== "string") throw refused("it has an edit");
    moves += turn.trim().split(/\s+/).length;
  }
  if (moves > mostMoves) throw refused(`it has more than ${mostMoves.toLocaleString("en")} moves`);
  if (!wanted && save.deal === null) throw refused("it does not start from a numbered deal");
  if (wanted && !isSame(save.start, wanted))
    throw refused(`it does not start from ${start ? "the position that was set" : `deal ${number}`}`);
  return Game.replay({ ...save, deal: number ?? save.deal });
}
