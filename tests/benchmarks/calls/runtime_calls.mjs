// The scenes of in_javascript.py. It prints each call's name, what is expected of it, and its time.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, scene] = process.argv.slice(2);
const { deal, moves, asked } = JSON.parse(readFileSync(0, "utf8"));
const file = readFileSync(`${folder}/games/game.json`, "utf8");
const { Game, Rules, verify } = await import(pathToFileURL(`${folder}/kabale.js`));
const timings = [];

function timed(call, expected, task) {
  const began = process.cpuUsage();
  const result = task();
  const { user, system } = process.cpuUsage(began);
  timings.push([call, expected, (user + system) / 1e6]);
  return result;
}

function playing() {
  const rules = timed("new Rules", "BLINK", () => new Rules(file));
  const game = timed("new Game", "FRAME", () => new Game(rules, { deal }));
  timed("the first hint", "PAUSE", () => game.hint()); // it compiles the WebAssembly
  moves.forEach((move, at) => {
    if (!asked[at]) return game.play(move);
    const [pile, wrong] = asked[at];
    timed("legalMoves", "FRAME", () => game.position.legalMoves());
    timed("apply", "FRAME", () => game.position.apply(move));
    timed("view", "FRAME", () => game.view());
    timed("moves.length", "FRAME", () => game.moves.length);
    timed("tap", "FRAME", () => game.tap(pile));
    timed("refusal", "FRAME", () => game.refusal(wrong));
    timed("status", "FRAME", () => game.status());
    timed("canFinish", "FRAME", () => game.canFinish());
    timed("hint", "BLINK", () => game.hint());
    timed("play", "FRAME", () => game.play(move));
    timed("undo", "FRAME", () => game.undo());
    timed("redo", "FRAME", () => game.redo());
  });
  timed("winnable, 20,000 states", "PAUSE", () => game.winnable({ states: 20_000 }));
}

function keeping() {
  const rules = new Rules(file);
  const game = new Game(rules, { deal });
  for (const move of moves) game.play(move);
  const save = timed("save", "FRAME", () => game.save());
  timed("Game.load", "BLINK", () => Game.load(save, rules));
  timed("verify", "BLINK", () => verify(save, rules, { deal, mostMoves: 1e6 }));
  timed("restart", "BLINK", () => game.restart());
}

({ playing, keeping })[scene]();
console.log(JSON.stringify(timings));
