// From a layout in card lengths to pixels, for a table of any size.

const ASPECT = 1.4;
const LARGEST = 124;
const SMALLEST = 38; // a table too low for this scrolls instead
const SMALL = 64; // below this width, cards are drawn with a larger index
const CRAMPED = 46;
const ROW = 1.09; // from one row of piles to the next, in card heights
const HIDDEN = { usual: 0.11, least: 0.045 };
const NEARLY = 1e-3;

const leftOf = (pile) => pile.x - (pile.fan === "left" ? pile.room - 1 : 0);
const widthOf = (pile) => (isSideways(pile) ? pile.room : 1);
const isSideways = (pile) => pile.fan === "left" || pile.fan === "right";
const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

/**
 * Size the cards and place the piles. `stacks` maps a pile's name to its cards. A column that
 * outgrows its room pushes the rows under it down, and the cards shrink until all of it fits.
 * They are never made larger than `largest`.
 */
export function measure(piles, stacks, width, height, largest = LARGEST) {
  const span = Math.max(...piles.map((pile) => leftOf(pile) + widthOf(pile)));
  const margin = clamp(3, width / 90, 18);
  const byWidth = (width - 2 * margin) / (span * (width < 600 ? 1.05 : 1.09));
  const free = height - 2 * margin - 6;
  const lengthAt = (card) => (pile) => {
    const steps = stacks[pile.name]
      .slice(0, -1)
      .map((c) => (c.code ? leastStep(card) : HIDDEN.least));
    return pile.fan === "down"
      ? Math.max(1 + (pile.room - 1) * 0.8, (1 + sum(steps)) / ROW + 0.06)
      : 1;
  };
  const byHeight = (card) => free / (rowTops(piles, lengthAt(card)).bottom * ROW - 0.09) / ASPECT;
  let card = Math.min(byWidth, largest, Math.max(SMALLEST, byHeight(SMALL)));
  if (card < SMALL) card = Math.min(card, Math.max(SMALLEST, byHeight(card)));
  card = Math.max(8, Math.floor(card));

  const tall = Math.round(card * ASPECT);
  const length = lengthAt(card);
  const tight = rowTops(piles, length).bottom;
  const bands = rowTops(piles, (pile) => length(pile) + (pile.fan === "down")).bottom - tight;
  const spare = bands > NEARLY ? clamp(0, (free / tall / ROW - tight) / bands, 1) : 0;
  const rows = rowTops(piles, (pile) => length(pile) + (pile.fan === "down" ? spare : 0));
  const bottom = Math.max(height, Math.ceil((rows.bottom * ROW - 0.09) * tall + 2 * margin));

  const hasWings = piles.some((pile) => isSideways(pile) && pile.role !== "waste");
  const pitch = Math.min((width - 2 * margin) / span, card * (hasWings ? 1.4 : 1.22));
  const left = (width - span * pitch + pitch - card) / 2;
  const top = (pile) => margin + 4 + rows.tops.get(pile.y) * ROW * tall;
  const places = new Map();
  for (const pile of piles) {
    const under = piles.filter((other) => other.y > pile.y && sharesColumn(pile, other));
    const floor = Math.min(bottom - margin, ...under.map((other) => top(other) - 0.06 * tall));
    const reach = isSideways(pile)
      ? (pile.room - 1) * pitch
      : Math.max(0, floor - top(pile) - tall);
    places.set(pile.name, { x: left + pile.x * pitch, y: top(pile), reach });
  }
  return { card, tall, small: card < SMALL, height: bottom, places };
}

/** Whether the game's own layout would have small cards, and the upright one clearly larger. */
export function suitsUpright(piles, upright, width, height) {
  const empty = Object.fromEntries(piles.map((pile) => [pile.name, []]));
  const own = measure(piles, empty, width, height);
  const other = measure(
    piles.map((pile, at) => ({ ...pile, ...upright[at] })),
    empty,
    width,
    height,
  );
  return (
    own.card < CRAMPED &&
    other.card > own.card * 1.1 &&
    other.height <= Math.max(own.height, height * 1.02)
  );
}

/** The corner of each card of a pile. Face-down cards give up their space first. */
export function spread(pile, cards, { card, tall, places }) {
  const { x, y, reach } = places.get(pile.name);
  if (pile.fan === "none") {
    const rise = (at) => Math.min(4, Math.floor(at / 6)) * card * 0.012;
    return cards.map((_, at) => ({ x: x - rise(at), y: y - rise(at) }));
  }
  const isDown = pile.fan === "down";
  const length = isDown ? tall : card;
  // Small cards show more of themselves, so that a finger can pick one.
  const usual = isDown ? clamp(0.26 * tall, 25, 0.45 * tall) : 0.34 * card;
  // A waste shows only as many of its last cards as it has room for.
  const first = pile.role === "waste" ? cards.length - 1 - Math.floor(reach / usual) : 0;
  const covered = cards.slice(Math.max(0, first), -1);
  const shown = covered.filter((each) => each.code).length;
  const hidden = covered.length - shown;
  const back = clamp(
    Math.min(HIDDEN.least * length, reach / covered.length),
    (reach - shown * usual) / Math.max(hidden, 1),
    HIDDEN.usual * length,
  );
  const face = Math.min(usual, (reach - hidden * back) / Math.max(shown, 1));
  let offset = 0;
  return cards.map((each, at) => {
    const point = isDown
      ? { x, y: y + offset }
      : { x: x + (pile.fan === "left" ? -offset : offset), y };
    if (at >= first) offset += each.code ? face : back;
    return point;
  });
}

/** The least part of a card that shows its index. */
const leastStep = (card) => (card < SMALL ? 0.28 : 0.215);

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

const sharesColumn = (one, other) =>
  leftOf(one) < leftOf(other) + widthOf(other) - NEARLY &&
  leftOf(other) < leftOf(one) + widthOf(one) - NEARLY;

/** Where each row starts, and the last ends, once every column has the length that it asks for. */
function rowTops(piles, lengthOf) {
  const columns = piles.filter((pile) => pile.fan === "down").map((pile) => [pile, lengthOf(pile)]);
  const tops = new Map();
  let push = 0;
  for (const y of [...new Set(piles.map((pile) => pile.y))].sort((a, b) => a - b)) {
    const row = piles.filter((pile) => pile.y === y);
    for (const [pile, length] of columns) {
      const isAbove =
        pile.y + pile.room <= y + NEARLY && row.some((each) => sharesColumn(pile, each));
      if (isAbove) push = Math.max(push, tops.get(pile.y) + length - y);
    }
    tops.set(y, y + push);
  }
  const ends = columns.map(([pile, length]) => tops.get(pile.y) + length);
  return { tops, bottom: Math.max(...ends, Math.max(...tops.values()) + 1) };
}
