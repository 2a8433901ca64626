// The legal moves as the page needs them. choices.py explains the fields.

/** @import { View } from "../../export/runtime/kabale.js" */
/** @import { Position } from "../../export/runtime/rules.js" */
/** @import { Choice } from "../static/contract.js" */

/** @type {(position: Position, view: View) => Choice[]} */
export function choicesIn(position, view) {
  const { rules } = position;
  const names = new Map(rules.cards.map(({ code, name }) => [code, `the ${name}`]));
  /** @param {{card: string | null}} held */
  const nameOf = ({ card }) => names.get(card ?? "") ?? "a face-down card";

  return view.legal.map((text) => {
    const { move, way, grips, target, label } = position.outline(text);
    const held = grips.flatMap(({ pile, at, size }) => view.piles[pile].slice(at, at + size));
    const source = way === "action" || way === "set" ? null : grips[0].pile;
    const choice = { move, way, cards: held.map(({ id }) => id), source, target };
    if (way === "action" || target === null) {
      const action = rules.kinds.action(position.referee(), move);
      if (action?.label) return { ...choice, label, repeats: false };
      if (action?.redeal) return { ...choice, label, repeats: view.redeals_left === null };
      return { ...choice, label: "Deal from the stock", repeats: true };
    }
    const { title, role } = rules.piles[rules.indexOf(target)];
    const onto = view.piles[target].at(-1);
    const place = onto?.card && role !== "foundations" && way !== "set" ? nameOf(onto) : title;
    const played = (way === "set" ? held : held.slice(0, 1)).map(nameOf);
    const listed = [played.slice(0, -1).join(", "), played.at(-1)].filter(Boolean).join(" and ");
    return { ...choice, label: `Play ${listed} to ${place}` };
  });
}
