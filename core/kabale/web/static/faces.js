// The face of a card, on a canvas of 100 by 140. The shapes are in art.svg and in the scene.

import { html, svg } from "./dom.js";

const SUITS = { "♣": "club", "♦": "diamond", "♥": "heart", "♠": "spade" };
const COURTS = new Set(["jack", "queen", "king"]);
const INKS = ["#1565c0", "#1b7a3d", "#8e24aa", "#b85c00", "#00796b", "#6d4c41", "#c2185b"];

// For each count of pips: the rows of the two outer columns, then those of the middle one.
const PIPS = {
  2: [[], [0.1, 0.9]],
  3: [[], [0, 0.5, 1]],
  4: [[0.08, 0.92], []],
  5: [[0, 1], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  9: [[0, 1 / 3, 2 / 3, 1], [0.5]],
  10: [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
};

const shapes = new Map();
const emblems = new Map();

/** Read the suits' shapes from the art in a table's markup. */
export function learnShapes(root) {
  for (const name of Object.values(SUITS))
    shapes.set(name, root.getElementById(name).getAttribute("d"));
}

/** The emblems of a game's own suits, by the symbols that stand for them. See web/faces.py. */
export function learnEmblems(scene) {
  for (const each of Object.entries(scene.emblems ?? {})) emblems.set(...each);
}

/** What an empty pile takes: a rank, a suit, or both. */
export function drawMark(mark) {
  const [rank, name, month] = mark.split(" ");
  if (!name) return `${mark}\ufe0e`;
  const emblem = suit({ symbol: ` ${name}` }, 50, rank ? 94 : 70, 56);
  const index = month
    ? [label(rank, 26, 54, 40, 40), label(`(${month})`, 70, 52, 30, 50)]
    : [label(rank, 50, 54, 40, 80)];
  return svg("svg", { viewBox: "0 0 100 140", class: "mark" }, ...index, emblem);
}

/** A disc for each of a card's marks, in a frame that has the ink of the first. */
export function drawBadges(badges) {
  const discs = badges.map((badge) => {
    const disc = svg(
      "svg",
      { viewBox: "0 0 100 100" },
      svg("circle", { cx: 50, cy: 50, r: 46 }),
      suit(badge, 50, 50, 62),
    );
    disc.style.setProperty("--cut", ink(badge.colour));
    return disc;
  });
  const holder = html("span", { class: "badges" }, discs);
  holder.style.setProperty("--ink", ink(badges[0].colour));
  return holder;
}

/** An owner's picture lies over our own face, which shows until it has loaded, or if it never does. */
export function drawPictured(card, style, source) {
  const face = drawFace(card, style);
  if (!source) return [face];
  const picture = html("img", { alt: "", draggable: "false" });
  picture.onload = () => face.remove();
  picture.onerror = () => picture.remove();
  picture.src = source;
  return [face, picture];
}

/**
 * `style.small` trades the pips for a larger index. `style.edge` is the side that shows when
 * the card lies in a sideways fan.
 */
function drawFace(card, { small, edge, look }) {
  if (look === "marbles") return drawMarble(card);
  const face = svg("svg", { viewBox: "0 0 100 140", class: `face ${SUITS[card.symbol] ?? ""}` });
  if (card.colour === "red") face.classList.add("red");
  else if (card.colour !== "black") face.style.color = ink(card.colour ?? "purple");
  if (look === "tiles" && !edge) {
    face.append(...tile(card, small));
    return face;
  }
  const [size, pip] = small ? [47, 36] : [33, 23];
  const side = (x) => (edge === "right" ? 100 - x : x);
  if (edge) {
    face.append(label(card.rank, side(16), small ? 36 : 31, small ? 40 : 33, 26));
    if (card.symbol) face.append(suit(card, side(16), small ? 56 : 48, small ? 27 : 22));
    if (card.month) face.append(...month(card, side(16), 88, 14));
    return face;
  }
  face.append(label(card.rank, 6, size * 0.73 + (small ? 3 : 5), size, small ? 50 : 56, "start"));
  if (card.symbol) face.append(suit(card, 95 - pip / 2, 4 + pip / 2 + (small ? 0 : 1), pip));
  if (card.month) face.append(...month(card, small ? 45 : 53, small ? 21 : 17, small ? 14 : 13));
  face.append(...body(card, small));
  return face;
}

/** A tile is seldom partly hidden, so what tells it apart fills the whole of it. */
function tile(card, small) {
  const symbol = card.symbol ?? card.rank;
  if (card.picture === "joker") return body(card, small);
  if (card.picture !== "special")
    return [label(card.rank, 50, 62, 68, 84), suit({ symbol }, 50, 100, 60)];
  if (small) return [suit({ symbol }, 50, 70, 84)];
  return [suit({ symbol }, 50, 58, 76), label(card.name.split(" ")[0], 50, 126, 22, 88)];
}

function drawMarble(card) {
  const face = svg("svg", { viewBox: "0 0 100 100", class: "face" });
  face.style.color = ink(card.colour ?? "grey");
  const isPlain = card.picture === "special" || !card.symbol;
  const figure = isPlain
    ? [suit({ symbol: card.symbol ?? card.rank }, 50, 50, 62)]
    : [label(card.rank, 32, 66, 46, 36), suit(card, 68, 50, 36)];
  face.append(
    svg("circle", { cx: 50, cy: 50, r: 48 }),
    svg("ellipse", { cx: 38, cy: 22, rx: 22, ry: 12, fill: "#fff", opacity: 0.18 }),
    svg("g", { class: "on-marble" }, figure),
  );
  return face;
}

/** A month's number is set in a disc, so that nobody takes it for the rank. */
function month(card, x, y, r) {
  const number = label(card.month, x, y + r * 0.56, r * 1.6, r * 1.6);
  number.classList.add("badge");
  return [svg("circle", { cx: x, cy: y, r }), number];
}

function body(card, small) {
  if (card.picture === "special") return special(card, small);
  if (card.picture === "joker") return [svg("use", { href: "#joker" })];
  if (small) return [suit({ symbol: card.figure ?? card.symbol }, 50, 99, 68)];
  if (COURTS.has(card.picture)) {
    const badge = suit(card, 50, 123, 16);
    badge.classList.add("badge");
    return [svg("use", { href: `#${card.picture}`, y: 3 }), badge];
  }
  if (card.caption) {
    const figure = suit({ symbol: card.figure ?? card.symbol }, 50, 76, 64);
    return [figure, label(card.caption, 50, 129, 15, 90)];
  }
  const [outer, middle] = PIPS[card.rank] ?? [];
  if (!outer) return [suit(card, 50, 82, 60)];
  const pipAt = (x) => (row) => suit(card, x, 50 + row * 70, outer.length > 3 ? 21 : 24);
  return [...outer.map(pipAt(26)), ...outer.map(pipAt(74)), ...middle.map(pipAt(50))];
}

/** A card with no rank shows its symbol over the words of its name. Its code is in the corner. */
function special(card, small) {
  const { symbol } = card;
  const words = card.name.split(" ").slice(-2);
  if (!symbol) return words.map((word, at) => label(word, 50, 98 + 26 * at - 13 * words.length, 26, 92));
  if (small) return [suit({ symbol }, 50, 99, 68)];
  const lines = words.map((word, at) => label(word, 50, 116 + 17 * at, 17, 88));
  return [suit({ symbol }, 50, 68, 54), ...lines];
}

function suit({ symbol }, x, y, size) {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`;
  const parts = emblems.get(symbol)?.map((part) => svg(...part));
  if (parts) return svg("g", { transform }, parts);
  if (!SUITS[symbol]) return label(symbol, x, y + size * 0.36, size, size * 1.1);
  // A copy of the path is much quicker to lay out than a <use> of it.
  return svg("path", { d: shapes.get(SUITS[symbol]), transform });
}

function label(text, x, y, size, widest, anchor = "middle") {
  // The next card may start right under the baseline, and a Q without its tail reads as an O.
  if (/^.?[Qgjpqy].?$/.test(text)) [y, size] = [y - size * 0.16, size * 0.8];
  const isTooWide = [...text].length * size * 0.62 > widest;
  const squeeze = isTooWide ? { textLength: widest, lengthAdjust: "spacingAndGlyphs" } : {};
  return svg("text", { x, y, "font-size": size, "text-anchor": anchor, ...squeeze }, text);
}

/** A deck may name any colour. Those too pale for a white card are darkened. */
function ink(colour) {
  const isColour =
    /^([a-z]+|#[\da-f]+)$/i.test(colour) && CSS.supports("color", `color-mix(in srgb, ${colour}, black)`);
  if (isColour) return `color-mix(in srgb, ${colour} 72%, black)`;
  const hash = [...colour].reduce((sum, letter) => sum + letter.codePointAt(0), 0);
  return INKS[hash % INKS.length];
}
