// What format 1 stored: games in progress, drafts of specs, and settings. It is only read.

const FORMAT = 1;

/** A list of the most recently saved items, each under its own key. */
class Shelf {
  constructor(name, isWhole) {
    Object.assign(this, { name: `kabale.${name}`, isWhole });
  }

  all() {
    try {
      const { format, items } = JSON.parse(localStorage.getItem(this.name));
      return format === FORMAT ? items.filter((item) => item && this.isWhole(item)) : [];
    } catch {
      return []; // nothing is stored yet, it is damaged, or storage is turned off
    }
  }
}

const isText = (value) => typeof value === "string";

export const records = new Shelf(
  "games",
  ({ source, deal, turns, undone, seconds }) =>
    source &&
    isText(deal) &&
    Array.isArray(turns) &&
    turns.every(isText) &&
    undone >= 0 &&
    seconds >= 0,
);
export const drafts = new Shelf("drafts", ({ text }) => isText(text));
export const settings = new Shelf("settings", ({ on }) => typeof on === "boolean");
