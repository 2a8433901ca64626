// Cards, piles and moves in words, for hints, questions and screen readers.

import { capitalised } from "./dom.js";
import { counterName } from "./facts.js";

/** @import { Choice, GameEvent, Scene, State } from "./contract.js" */
/** @import { Words } from "./words.js" */
/** @typedef {{scene: Scene, state: State}} Shown */

const MOST_FIRINGS = 12;

/** @type {(words: Words, scene: Scene, code: string | null | undefined) => string} */
export const cardName = ({ say }, scene, code) =>
  code ? scene.cards[code].name : say("face-down-card");

/** @type {(scene: Scene, name: string | null) => Scene["piles"][0]} */
const pileNamed = ({ piles }, name) => piles[piles.findIndex((pile) => pile.name === name)];

/** @type {(state: State, id: number) => string | null | undefined} */
const codeOf = ({ piles }, id) =>
  Object.values(piles)
    .flat()
    .find((each) => each.id === id)?.card;

/**
 * A legal move, as a hint gives it.
 * @type {(words: Words, shown: Shown, choice: Choice) => string}
 */
export function moveName(words, { scene, state }, { way, cards, target, label, redeal }) {
  const { say } = words;
  /** @param {string | null | undefined} code */
  const the = (code) =>
    code ? say("the-card", { card: scene.cards[code].name }) : say("face-down-card");
  if (way === "choice") {
    const chosen = words.list(cards.map((id) => the(codeOf(state, id))));
    return say("action-with", { action: `${label}`, cards: chosen });
  }
  if (way === "action" || !target)
    return label || (redeal ? say("redeal") : say("deal-from-stock"));
  const { title, role } = pileNamed(scene, target);
  const onto = role !== "foundations" && way !== "set" && state.piles[target].at(-1)?.card;
  const played = words.list(
    (way === "set" ? cards : cards.slice(0, 1)).map((id) => the(codeOf(state, id))),
  );
  if (!onto) return say("play-to-pile", { cards: played, pile: title });
  const values = { cards: played, onto: the(onto) };
  if (way === "pair") return say("pair-with-card", values);
  return way === "swap" ? say("swap-with-card", values) : say("play-to-card", values);
}

/**
 * The moves that are worth a button each. Of empty piles that are alike, the first stands for all.
 * @type {(shown: Shown, choices: Choice[]) => Choice[]}
 */
export function distinctMoves({ scene, state }, choices) {
  const keys = choices.map(({ move, way, source, cards, target }) =>
    source && target && !state.piles[target].length
      ? `${way} ${cards} ${pileNamed(scene, target).like ?? target}`
      : move,
  );
  return choices.filter((_, at) => keys.indexOf(keys[at]) === at);
}

/**
 * A move with what it adds to each counter.
 * @type {(words: Words, shown: Shown, choice: Choice, gains: Record<string, number>) => string}
 */
export function moveWithGains(words, shown, choice, gains) {
  return withGains(words, shown.scene, moveName(words, shown, choice), gains);
}

/**
 * The labelled steps that fired. Firings of one label in a row are added up.
 * @type {(words: Words, scene: Scene, events: GameEvent[]) => string}
 */
export function tellFirings(words, scene, events) {
  /** @type {{label: string, gains: Map<string, number>}[]} */
  const firings = [];
  for (const event of events) {
    if (event.kind !== "fired") continue;
    if (firings.at(-1)?.label !== event.label) firings.push({ ...event, gains: new Map() });
    const { gains } = firings[firings.length - 1];
    for (const [name, change] of Object.entries(event.changes))
      gains.set(name, (gains.get(name) ?? 0) + change);
  }
  const told = firings.map(({ label, gains }) =>
    withGains(words, scene, scene.step_labels[label], Object.fromEntries(gains)),
  );
  return (told.length > MOST_FIRINGS ? ["…", ...told.slice(1 - MOST_FIRINGS)] : told).join(" · ");
}

/** @type {(words: Words, scene: Scene, move: string, gains: Record<string, number>) => string} */
function withGains(words, scene, move, gains) {
  const changes = Object.entries(gains).map(([counter, gain]) => {
    const name = counter ? counterName(scene, counter) : words.say("fact-score");
    return `${name} ${gain < 0 ? "−" : gain ? "+" : "±"}${words.number(Math.abs(gain))}`;
  });
  return changes.length
    ? words.say("move-with-changes", { move, changes: changes.join(", ") })
    : move;
}

/**
 * What has just happened, from the table as it stood before.
 * @type {(words: Words, shown: Shown, events: GameEvent[]) => string}
 */
export function tell(words, shown, events) {
  const [{ say }, { scene, state }, [first]] = [words, shown, events];
  if (first?.kind !== "played") return first ? say("told-undone") : "";
  const choice = state.choices.find(({ move }) => move === first.move);
  const turned = events
    .flatMap((event) => (event.kind === "turned" && event.card) || [])
    .slice(-12);
  const others = events.filter(({ kind }) => kind === "played").length - 1;
  return [
    choice?.source
      ? say("told-move", {
          card: cardName(words, scene, codeOf(state, choice.cards[0])),
          pile: pileNamed(scene, choice.target).title,
        })
      : choice &&
        (first.move === "deal" && !choice.label
          ? say("told-dealt")
          : `${moveName(words, shown, choice)}.`),
    turned.length &&
      say("told-turned", { cards: words.list(turned.map((code) => cardName(words, scene, code))) }),
    others && say("told-others", { count: others }),
  ]
    .flatMap((text) => (text ? capitalised(text) : []))
    .join(" ");
}

/**
 * What an empty pile takes, with the suit's name in place of its emblem. See web/empty_piles.py.
 * @type {(scene: Scene, mark: string) => string}
 */
function spokenMark({ suits }, mark) {
  const [rank, emblem] = mark.split(" ");
  return emblem ? `${rank} ${suits?.[emblem] ?? emblem}`.trim() : mark;
}

/**
 * A pile, as a screen reader names its button.
 * @type {(words: Words, shown: Shown, pile: Scene["piles"][0]) => string}
 */
export function pileLabel(words, shown, { name, title, fan, role }) {
  const [{ say }, { scene, state }] = [words, shown];
  const [pile, mark, codes] = [
    capitalised(title),
    spokenMark(scene, state.marks[name] ?? ""),
    state.piles[name].map(({ card }) => card),
  ];
  const [count, top] = [codes.length, codes.at(-1)];
  const faces = codes.flatMap((code) => (code ? cardName(words, scene, code) : []));
  const values = { pile, count, mark, hidden: count - faces.length, cards: faces.join(", ") };
  let text;
  if (!count) text = mark ? say("pile-takes", values) : say("pile-empty", values);
  else if (fan !== "none" && role !== "waste" && faces.length) text = say("pile-fanned", values);
  else if (top) text = say("pile-topped", { ...values, card: cardName(words, scene, top) });
  else text = say("pile-squared", values);
  const backs = new Set(state.piles[name].flatMap(({ marks }) => marks ?? []));
  const shownMarks = [...backs].map((each) => scene.badges[each].name);
  if (backs.size) text += ` ${say("pile-marked", { marks: words.list(shownMarks) })}`;
  if (state.blocked.includes(name)) text += ` ${say("pile-blocked")}`;
  const actions = state.choices
    .filter(({ way, target }) => way === "action" && target === name)
    .map((choice) => moveName(words, shown, choice));
  return actions.length
    ? `${text} ${say("pile-press", { actions: words.list(actions, "disjunction") })}`
    : text;
}
