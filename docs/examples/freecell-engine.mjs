// FreeCell in JavaScript, sharing no code with kabale. To test it against kabale's rules:
//
//     kabale check freecell --engine 'node freecell-engine.mjs'
import { createInterface } from "node:readline";

const RANKS = "A23456789TJQK";
const named = (prefix, count) => Array.from({ length: count }, (_, at) => prefix + (at + 1));
const [COLUMNS, FOUNDATIONS, CELLS] = [named("t", 8), named("f", 4), named("r", 4)];
const PILES = [...COLUMNS, ...FOUNDATIONS, ...CELLS];

const rank = (card) => RANKS.indexOf(card[0]);
const isRed = (card) => "DH".includes(card[1]);
const goesOn = (card, under) => rank(card) === rank(under) - 1 && isRed(card) !== isRed(under);

let table = {};

function lay(position) {
  table = Object.fromEntries(PILES.map((pile) => [pile, position[pile]?.match(/\S+/g) ?? []]));
}

function dealMicrosoft(number) {
  const pack = [...RANKS].flatMap((each) => [..."CDHS"].map((suit) => each + suit));
  let state = number;
  lay({});
  for (let dealt = 0; pack.length > 0; dealt++) {
    state = (state * 214013 + 2531011) % 2 ** 31;
    const at = (state >> 16) % pack.length;
    table[COLUMNS[dealt % 8]].push(pack[at]);
    pack[at] = pack.at(-1);
    pack.pop();
  }
}

function longestMoveTo(target) {
  const cells = CELLS.filter((pile) => table[pile].length === 0);
  const spaces = COLUMNS.filter((pile) => table[pile].length === 0 && pile !== target);
  return (cells.length + 1) * 2 ** spaces.length;
}

function isLegal(source, target, size) {
  const cards = table[source].slice(-size);
  const [lead, top] = [cards[0], table[target].at(-1)];
  if (source === target || (size > 1 && !COLUMNS.includes(source))) return false;
  if (CELLS.includes(target)) return size === 1 && !top;
  if (FOUNDATIONS.includes(target)) {
    if (size > 1 || FOUNDATIONS.includes(source)) return false;
    return top ? lead[1] === top[1] && rank(lead) === rank(top) + 1 : rank(lead) === 0;
  }
  const isRun = cards.every((card, at) => at === 0 || goesOn(card, cards[at - 1]));
  return isRun && (!top || goesOn(lead, top)) && size <= longestMoveTo(target);
}

function legalMoves() {
  const moves = new Map();
  for (const source of PILES)
    for (const target of PILES)
      for (let size = 1; size <= table[source].length; size++)
        if (isLegal(source, target, size))
          moves.set(`${source}-${target}${size > 1 ? `x${size}` : ""}`, { source, target, size });
  return moves;
}

const refuse = (code, message) => ({ ok: false, error: { code, message } });

const ops = {
  hello: () => ({ protocol: 1, engine: "freecell-engine.mjs", ops: Object.keys(ops) }),
  new({ deal, position }) {
    if (position) return lay(position);
    return deal < 2 ** 31 ? dealMicrosoft(deal) : refuse("unsupported", "give a deal below 2^31");
  },
  legal: () => ({ moves: [...legalMoves().keys()] }),
  play({ move }) {
    const found = legalMoves().get(move);
    if (!found) return refuse("illegal-move", `${move} is not legal`);
    table[found.target].push(...table[found.source].splice(-found.size));
  },
  position: () => ({
    position: Object.fromEntries(PILES.map((pile) => [pile, table[pile].join(" ")])),
    won: [...COLUMNS, ...CELLS].every((pile) => table[pile].length === 0),
  }),
};

lay({});
for await (const line of createInterface({ input: process.stdin })) {
  if (!line.trim()) continue;
  const request = JSON.parse(line);
  const known = Object.hasOwn(ops, request.op);
  const reply = known ? ops[request.op](request) : refuse("unknown-op", `no op ${request.op}`);
  console.log(JSON.stringify({ id: request.id, ok: true, ...reply }));
}
