// The table's hints, which search a few moves ahead where the runtime's own look at one.

import { safetyIn } from "../../export/runtime/autoplay.js";
import { best, sum } from "../../export/runtime/cards.js";
import { Hinter, lookOf, worthOf } from "../../export/runtime/hints.js";
import { Outlook, distanceToWin } from "./outlook.js";

/** @import { Entry } from "../../export/runtime/history.js" */
/** @import { Move } from "../../export/runtime/notation.js" */

const MOST_TRIES = 600;
const WIN = 1e9;
const MOVE = 2; // a plan must be worth its length
const NEARER = 10; // for each step toward the win
const BLOCK = 10; // a card that lies over one which must go home before it

/**
 * The first move toward the best table that a short search finds; or else a way onward.
 * @param {Entry[]} history
 */
export function plannedMove(history) {
  const { looks, untried } = new Hinter(history);
  const start = Outlook.of(history[history.length - 1]);
  const { position } = start;
  const chains = safetyIn(position)?.foundations.flatMap((each) => each.chains);
  /** For each card that goes home in a set order, how many cards go before it. */
  const turns = new Map(chains?.flatMap((chain) => chain.map((card, at) => [card, at])));

  /** @param {Outlook} outlook */
  function valueOf({ position, certain }) {
    if (certain && position.isWon()) return WIN;
    if (certain && position.isLost()) return -WIN;
    const blockers = position.stacks.map((stack, at) => {
      if (position.rules.piles[at].role !== "tableau") return 0;
      const order = stack.flatMap((card) => turns.get(card) ?? []);
      return order.filter((turn, place) => turn > Math.min(...order.slice(0, place))).length;
    });
    return worthOf(position) - BLOCK * sum(blockers) - NEARER * distanceToWin(position);
  }

  const reached = new Set(looks);
  const fresh = untried.filter((move) => {
    const after = start.after(move);
    return !after.certain || !reached.has(lookOf(after.position));
  });
  /** @type {{outlook: Outlook, first?: Move, depth: number, value: number}} */
  let leader = { outlook: start, depth: 0, value: valueOf(start) };
  const waiting = [leader];
  for (let tries = 0; waiting.length && tries < MOST_TRIES && leader.value < WIN / 2;) {
    const node = best(waiting, ({ value }) => value);
    waiting.splice(waiting.indexOf(node), 1);
    for (const move of node.first ? node.outlook.position.legal() : fresh) {
      tries++;
      if (move.text === "deal") continue;
      const [outlook, depth] = [node.outlook.after(move), node.depth + 1];
      const look = lookOf(outlook.position);
      if (outlook.certain && reached.has(look)) continue;
      reached.add(look);
      const value = valueOf(outlook) - MOVE * depth;
      const next = { outlook, first: node.first ?? move, depth, value };
      if (value > leader.value) leader = next;
      if (outlook.certain) waiting.push(next);
    }
  }
  const { stock } = position.rules.tables;
  const isWaiting = stock !== null && position.stacks[stock].length && !position.stockAction();
  return (
    leader.first ??
    fresh.find((move) => move.text === "deal") ??
    // Where the stock waits, as for spaces to be filled, only a worse table leads on.
    (isWaiting ? best(fresh, (move) => valueOf(start.after(move))) : undefined)
  );
}
