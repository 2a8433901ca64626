// The save format, which Python shares: the spec, the start, the moves and the edits.

import { KabaleError, isObject, quote } from "./errors.js";
import { damaged, openFile } from "./reading.js";
import { dealNumber } from "./shuffles.js";

/** @import { Mapping } from "./kabale.js" */
/** @import { Edit } from "./history.js" */
/** @import { Position, Rules } from "./rules.js" */

/** @typedef {string | Edit} Turn A move and the automatic moves after it, or an edit. */

/**
 * @typedef {object} Save
 * @property {Position} start
 * @property {bigint | null} deal
 * @property {boolean} autoplay
 * @property {Turn[]} played
 * @property {Turn[]} undone The next to be redone comes first.
 * @property {Mapping} position
 * @property {Record<string, any>} meta
 */

const SAVE_MARK = "kabale-save";
// A save with no edit and no `meta` is written as format 1.
const SAVE_FORMAT = 2;

/**
 * Specs and the deal number go in as they are, since `JSON.stringify` could change them.
 * @param {Save} save
 */
export function writeSave({ start, deal, autoplay, played, undone, position, meta }) {
  const json = JSON.stringify;
  /** @param {Turn} turn */
  const turnText = (turn) =>
    typeof turn === "string"
      ? json(turn)
      : `{"edit": ${json(turn.calls)}${turn.rules ? `, "spec": ${turn.rules.tables.spec}` : ""}}`;
  checkMeta(meta);
  const hasMeta = Object.keys(meta).length > 0;
  const fields = {
    type: json(SAVE_MARK),
    format: hasMeta || [...played, ...undone].some(isObject) ? SAVE_FORMAT : 1,
    spec: start.rules.tables.spec,
    deal,
    autoplay,
    start: json(start),
    moves: `[${played.map(turnText)}]`,
    undone: `[${undone.map(turnText)}]`,
    position: json(position),
    ...(hasMeta && { meta: json(meta) }),
  };
  const lines = Object.entries(fields).map(([key, value]) => ` "${key}": ${value}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}

/**
 * Refuse what JSON would lose or change.
 * @type {(value: any, place?: string, depth?: number) => void}
 */
function checkMeta(value, place = "meta", depth = 0) {
  const isPlain =
    isObject(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value));
  const isLeaf = value === null || Number.isFinite(value) || /string|boolean/.test(typeof value);
  if (depth > 64 || !(isPlain || (depth && (isLeaf || Array.isArray(value)))))
    throw new KabaleError("bad-save", `${quote(place)} cannot be saved: it is not plain JSON data`);
  for (const key of isLeaf ? [] : Object.keys(value))
    checkMeta(value[key], `${place}.${key}`, depth + 1);
}

/** @type {(text: string, known: Rules[]) => Save} */
export function readSave(text, known) {
  const data = openFile(text, SAVE_MARK, SAVE_FORMAT, "bad-save");
  /** @type {(key: string, fits: (value: any) => boolean) => any} */
  const field = (key, fits) => {
    if (fits(data[key])) return data[key];
    throw damaged("bad-save", `its '${key}' cannot be ${quote(data[key])}`);
  };
  /** @param {Record<string, unknown>} spec */
  const rulesOf = (spec) => {
    const wanted = JSON.stringify(spec);
    const rules = known.find(({ tables }) => JSON.stringify(JSON.parse(tables.spec)) === wanted);
    if (rules) return rules;
    throw new KabaleError(
      "bad-save",
      `the save needs other rules: ${quote(spec.name)}, as it was saved`,
    );
  };
  /** @param {any} turn */
  const isTurn = (turn) => typeof turn === "string" || Array.isArray(turn?.edit);
  /** @type {(key: string) => Turn[]} */
  const turns = (key) =>
    field(key, (value) => Array.isArray(value) && value.every(isTurn)).map(
      (/** @type {any} */ turn) =>
        turn.edit ? { calls: turn.edit, rules: turn.spec && rulesOf(turn.spec) } : turn,
    );

  const rules = rulesOf(field("spec", isObject));
  let deal = field("deal", (value) => value === null || Number.isInteger(value));
  // Parsing has rounded a large number, so it is read again as text.
  if (deal > Number.MAX_SAFE_INTEGER)
    deal = JSON.parse(text.trim().replace(/("deal"\s*:\s*)(\d+)(?=\s*[,}])/g, '$1"$2"')).deal;
  return {
    deal: deal === null ? null : blamingSave(() => dealNumber(deal)),
    start: blamingSave(() => rules.position(data.start, { partial: deal === null })),
    autoplay: field("autoplay", (value) => typeof value === "boolean"),
    played: turns("moves"),
    undone: turns("undone"),
    position: field("position", isObject),
    meta: field("meta", (value) => value === undefined || isObject(value)) ?? {},
  };
}

/**
 * Whatever is refused on the way is the fault of the save.
 * @template T
 * @param {() => T} task
 */
export function blamingSave(task, place = "") {
  try {
    return task();
  } catch (error) {
    throw error instanceof KabaleError ? damaged("bad-save", place + error.message) : error;
  }
}
