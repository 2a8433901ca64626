// How a backend says no.

/** The status of a call that reached nobody. */
export const UNREACHED = 0;
/** The status of a call about a game that the backend has forgotten. */
export const GONE = 410;

/** A failure that has words for the player. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status As in HTTP.
   * @param {import("./contract.js").Problem[]} problems The faults of a spec, with their lines.
   */
  constructor(message, status = 400, problems = []) {
    super(message);
    this.status = status;
    this.problems = problems;
  }
}
