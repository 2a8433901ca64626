// The errors that bad input can cause.

import { stringifyExactly } from "./json.js";

/** Every such error. Its `code` is that of the engine protocol. */
export class KabaleError extends Error {
  name = "KabaleError";

  /**
   * @param {import("./kabale.js").ErrorCode} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** A move was refused. The message says why, and `rule` is the spec key that decided, if any. */
export class IllegalMove extends KabaleError {
  name = "IllegalMove";

  /** @param {string} reason */
  constructor(reason, rule = "") {
    super("illegal-move", reason);
    this.rule = rule;
  }
}

/** @param {string} cause */
export const badPosition = (cause) => new KabaleError("bad-position", cause);

/**
 * A user's value, fit to stand in a message.
 * @param {unknown} value
 */
export function quote(value) {
  const text = typeof value === "object" ? stringifyExactly(value) : String(value);
  return `'${text.length > 60 ? `${text.slice(0, 60)}...` : text}'`;
}

/**
 * True or false, also as 1 or 0. The text "false" would count as true, so it is refused.
 * @type {(name: string, value: unknown) => boolean}
 */
export function flag(name, value) {
  if (!value || value === true || value === 1) return Boolean(value);
  throw new KabaleError("bad-request", `${quote(name)} is true or false, not ${quote(value)}`);
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
