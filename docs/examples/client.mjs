// Plays a game of kabale from Node by following its hints, and keeps its own table from events.
//
//     node client.mjs [RULESET] [DEAL]
//
// KABALE names the program to run, if `kabale` is not on the path.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const [ruleset = "klondike", deal = "1"] = process.argv.slice(2);
const engine = spawn(process.env.KABALE ?? "kabale", ["engine"], {
  stdio: ["pipe", "pipe", "inherit"],
});
const replies = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();

async function ask(op, fields = {}) {
  engine.stdin.write(JSON.stringify({ op, ...fields }) + "\n");
  const { value, done } = await replies.next();
  if (done) throw new Error("the engine has ended");
  const reply = JSON.parse(value);
  if (!reply.ok) throw new Error(reply.error.message);
  return reply;
}

function follow(piles, event) {
  if (event.kind === "moved") {
    const cards = piles[event.source].splice(event.at, event.ids.length);
    piles[event.target].splice(event.to, 0, ...cards);
  } else if (event.kind === "turned") {
    piles[event.pile][event.at].card = event.card;
  } else if (event.kind === "shuffled") {
    piles[event.pile] = event.ids.map((id) => piles[event.pile].find((card) => card.id === id));
  }
}

try {
  await ask("new", { ruleset, deal: Number(deal) });
  const { piles } = (await ask("view")).view;
  for (let move; (move = (await ask("hint")).move); ) {
    for (const event of (await ask("play", { move })).events) follow(piles, event);
  }
  for (const [name, cards] of Object.entries(piles)) {
    console.log(`${name}:`, ...cards.map(({ card }) => card ?? "##"));
  }
  console.log((await ask("status")).status);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  engine.stdin.end();
}
