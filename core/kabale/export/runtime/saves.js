// The save format, which Python shares: the spec, the start, the moves and the edits.

import { KabaleError, isObject, quote } from "./errors.js";
import { parseExactly, sortedJson, stringifyExactly } from "./json.js";
import { checksum, damaged, openFile } from "./reading.js";
import { dealNumber } from "./shuffles.js";

/** @import { Mapping } from "./kabale.js" */
/** @import { Edit } from "./history.js" */
/** @import { Position, Rules } from "./rules.js" */

/** @typedef {string | Edit} Turn A move and the automatic moves after it, or an edit. */

/**
 * @typedef {object} Save
 * @property {Record<string, any> | string} [spec] As a save that was read has it.
 * @property {Position} start
 * @property {bigint | null} deal
 * @property {boolean} autoplay
 * @property {Turn[]} played
 * @property {Turn[]} undone The next to be redone comes first.
 * @property {Mapping} position
 * @property {Record<string, any>} meta
 */

const SAVE_MARK = "kabale-save";
const SAVE_FORMAT = 3;
/** The keys of a spec that are only for reading. */
const TEXT_KEYS = "name aliases description family tags wording language translations".split(" ");
// In finding the rules of a save, these keys count for nothing either, and nor do these spellings.
const IDLE_KEYS = [...TEXT_KEYS, "format", "adviser", "boards", "key_order", "host_cards"];
const FLAG_WORDS = new Map(Object.entries({ yes: "true", on: "true", no: "false", off: "false" }));

/** @param {Save} save */
export function writeSave({ start, deal, autoplay, played, undone, position, meta }) {
  const json = JSON.stringify;
  /** @param {Turn} turn */
  const turnText = (turn) =>
    typeof turn === "string"
      ? json(turn)
      : `{"edit": ${json(turn.calls)}${turn.rules ? `, ${rulesPart(turn.rules)}` : ""}}`;
  /** @type {(string | number)[][]} */
  const bigNumbers = [];
  const plain = plainMeta(meta, [], bigNumbers);
  const lines = [
    `"type": "${SAVE_MARK}"`,
    `"format": ${SAVE_FORMAT}`,
    rulesPart(start.rules),
    `"deal": ${deal && deal > Number.MAX_SAFE_INTEGER ? `"${deal}"` : deal}`,
    `"autoplay": ${autoplay}`,
    `"start": ${json(start)}`,
    `"moves": [${played.map(turnText)}]`,
    `"undone": [${undone.map(turnText)}]`,
    `"position": ${json(position)}`,
  ];
  if (Object.keys(plain).length) lines.push(`"meta": ${json(plain)}`);
  if (bigNumbers.length) lines.push(`"big_numbers": ${json(bigNumbers)}`);
  return `{\n ${lines.join(",\n ")}\n}\n`;
}

/**
 * A file with no digest has no `key_order` either, so only as text does its spec keep its order.
 * @param {Rules} rules
 */
function rulesPart({ tables: { spec, digest } }) {
  return digest ? `"spec": ${spec}, "digest": "${digest}"` : `"spec": ${JSON.stringify(spec)}`;
}

/**
 * `meta` with each bigint as text, and its path in `big`. What JSON would change is refused.
 * @type {(value: any, path: (string | number)[], big: (string | number)[][]) => any}
 */
function plainMeta(value, path, big) {
  const isPlain =
    isObject(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value));
  /** @type {(each: any, step: string | number) => any} */
  const inner = (each, step) => plainMeta(each, [...path, step], big);
  if (isPlain && path.length <= 64)
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, inner(each, key)]));
  if (path.length && path.length <= 64) {
    if (Array.isArray(value)) return Array.from(value, inner);
    if (value === null || /string|boolean/.test(typeof value) || Number.isFinite(value))
      return value;
    if (typeof value === "bigint" && Number.isFinite(Number(value))) {
      big.push(path);
      return `${value}`;
    }
  }
  const place = quote(["meta", ...path].join("."));
  throw new KabaleError("bad-save", `${place} cannot be saved: it is not plain JSON data`);
}

/** @type {(meta: Record<string, any>, paths: any[][]) => Record<string, any>} */
function withBigNumbers(meta, paths) {
  /** @type {(holder: any, step: any) => any} */
  const own = (holder, step) =>
    typeof holder === "object" && Object.hasOwn(holder ?? {}, step) ? holder[step] : null;
  for (const path of paths) {
    const holder = path.slice(0, -1).reduce(own, meta);
    const digits = own(holder, path.at(-1));
    if (typeof digits !== "string" || !/^-?\d{1,309}$/.test(digits))
      throw damaged("bad-save", `meta has no big number at ${quote(path)}`);
    holder[path.at(-1)] = BigInt(digits);
  }
  return meta;
}

/**
 * Whether these digits are just how some writer spells a float, as 1e23 with all its zeros.
 * @param {string} digits
 */
const spellsFloat = (digits) =>
  digits.replace(/0+$/, "") === (+digits).toExponential().replace(/\.|e.*/g, "");

/** @type {(save: string | object, known: Rules[]) => Save} */
export function readSave(save, known) {
  const text = isObject(save) && "format" in save ? stringifyExactly(save) : `${save}`;
  const { format } = openFile(text, SAVE_MARK, SAVE_FORMAT, "bad-save");
  const data = parseExactly(text.trim(), (digits) => format < 3 || !spellsFloat(digits));
  /** @type {(key: string, fits: (value: any) => boolean) => any} */
  const field = (key, fits) => {
    if (fits(data[key])) return data[key];
    const found = typeof data[key] === "object" ? "what it is" : quote(data[key]);
    throw damaged("bad-save", `its '${key}' cannot be ${found}`);
  };
  /** @type {(fits: (item: any) => boolean) => (value: any) => boolean} */
  const listOf = (fits) => (value) => Array.isArray(value) && value.every(fits);
  /** @param {any} turn */
  const isTurn = (turn) => typeof turn === "string" || Array.isArray(turn?.edit);
  /** @type {(key: string) => Turn[]} */
  const turns = (key) =>
    field(key, listOf(isTurn)).map((/** @type {any} */ turn) =>
      turn.edit ? { calls: turn.edit, rules: turn.spec && rulesFor(turn, known) } : turn,
    );

  field("digest", (value) => value === undefined || /^[0-9a-f]{16}$/.test(value));
  const rules = rulesFor(data, known);
  const given = field("deal", (value) => value === null || typeof value !== "object");
  const deal = given === null ? null : blamingSave(() => dealNumber(given));
  const start = positionIn("start", data.start, rules);
  if (deal !== null && !isSame(start, blamingSave(() => rules.deal(deal))))
    throw damaged("bad-save", `its start is not deal ${deal}`);
  return {
    spec: data.spec,
    deal,
    start,
    autoplay: field("autoplay", (value) => typeof value === "boolean"),
    played: turns("moves"),
    undone: turns("undone"),
    position: field("position", isObject),
    meta: withBigNumbers(
      field("meta", (value) => value === undefined || isObject(value)) ?? {},
      field("big_numbers", (value) => value === undefined || listOf(Array.isArray)(value)) ?? [],
    ),
  };
}

/** @type {(one: Position, other: Position) => boolean} */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * The cause of a fault is left out, as it could name a hidden card.
 * @type {(key: string, mapping: Mapping, rules: Rules) => Position}
 */
export function positionIn(key, mapping, rules) {
  try {
    return rules.position(mapping, { partial: true });
  } catch (error) {
    if (!(error instanceof KabaleError)) throw error;
    throw damaged("bad-save", `its ${key} has piles, cards or counters that its rules lack`);
  }
}

/**
 * The rules for a save, or for one of its edits: any whose tables are those that it was made with.
 * @type {(part: Record<string, any>, known: Rules[]) => Rules}
 */
function rulesFor({ spec: given, digest }, offered) {
  const known = offered.map(({ whole }) => whole);
  let spec = given;
  try {
    if (typeof given === "string") spec = JSON.parse(given);
  } catch {
    // It is refused below.
  }
  if (spec?.name === undefined) throw damaged("bad-save", "it has no spec");
  const equal = known.filter(({ tables }) => digest && tables.digest === digest);
  // Older saves and files have no digest, and another release may compile a spec otherwise.
  const fitting = equal.length
    ? equal
    : known.filter(({ tables }) => playsAlike(spec, JSON.parse(tables.spec)));
  const isVerySpec = (/** @type {Rules} */ { tables }) =>
    sortedJson(JSON.parse(tables.spec)) === sortedJson(spec);
  const rules = fitting.find(isVerySpec) ?? fitting.find(({ name }) => name === spec.name);
  const found = rules ?? fitting[0];
  if (found && spec.host_cards) return blamingSave(() => found.withCards(spec.host_cards));
  if (found && !JSON.parse(found.tables.spec).host_cards) return found;
  const needs = `earlier/${keyOf(spec, digest)}.json`;
  const cause = `the save needs other rules: ${quote(spec.name)}, as it was saved`;
  const error = new KabaleError("bad-save", `${cause}; an export keeps those as ${needs}`);
  throw Object.assign(error, { needs });
}

/**
 * The name under which export/earlier.py keeps a file.
 * @type {(spec: object, digest?: string) => string}
 */
const keyOf = (spec, digest) => digest ?? `${checksum(spec)}`;

/** @param {object} keys A spec, or its `key_order`, whose keys are paths. */
export function withoutTexts(keys) {
  const isText = (/** @type {string} */ key) => TEXT_KEYS.includes(key.split(/[./]/)[0]);
  return Object.fromEntries(Object.entries(keys).filter(([key]) => !isText(key)));
}

/** @type {(one: Record<string, any>, other: Record<string, any>) => boolean} */
function playsAlike(one, other) {
  const hasOrder = one.key_order && other.key_order;
  const [first, second] = [one, other].map((spec) => {
    const play = Object.entries(spec).filter(([key]) => !IDLE_KEYS.includes(key));
    const order = hasOrder && withoutTexts(spec.key_order);
    const spelt = (/** @type {unknown} */ value) =>
      value === undefined ? value : (FLAG_WORDS.get(`${value}`) ?? `${value}`);
    return sortedJson([Object.fromEntries(play), order || null], spelt);
  });
  return first === second;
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
