// The line under the game's name.

import { byId, capitalised, html } from "./dom.js";

export function clockText(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

export function showFacts({ play, scene, state, opened }) {
  if (!state) return byId("facts").replaceChildren();
  const { pass, base, ...counters } = state.counters;
  const facts = [
    [play.deal === opened.daily ? "Daily deal" : "Deal", play.deal],
    ["Moves", state.moves],
    ["Time", clockText(play.seconds)],
    ["Score", state.score?.toLocaleString("en")],
    passes(scene, state),
    ["Base", base && capitalised(scene.ranks[base])],
    ...Object.entries(counters).map(([name, value]) => [
      capitalised(scene.labels?.[name] ?? name.replaceAll("_", " ")),
      value?.toLocaleString("en"),
    ]),
  ].filter(([, value]) => value !== null && value !== undefined);
  // Only what changed is replaced, or the clock would keep undoing a selection of the deal number.
  const list = byId("facts");
  while (list.children.length > facts.length) list.lastChild.remove();
  facts.forEach(([name, value], at) => {
    const item = list.children[at] ?? list.appendChild(html("li"));
    if (item.textContent !== `${name} ${value}`)
      item.replaceChildren(`${name} `, html("b", {}, String(value)));
  });
}

function passes({ piles }, { redeals_left: redeals, counters: { pass } }) {
  if (redeals === null) return ["Passes", "∞"];
  const isTurned = pass || piles.some((pile) => pile.role === "waste");
  return ["Pass", isTurned ? `${pass ?? 1} of ${(pass ?? 1) + redeals}` : null];
}
