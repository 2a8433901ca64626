// The errors that bad input can cause.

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

/**
 * A user's value, fit to stand in a message.
 * @param {unknown} value
 */
export function quote(value) {
  const text = typeof value === "object" ? JSON.stringify(value) : String(value);
  return `'${text.length > 60 ? `${text.slice(0, 60)}...` : text}'`;
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
