// What the browser keeps: games in progress, drafts of specs, and settings.

const FORMAT = 1;

/** A list of the most recently saved items, each under its own key. */
class Shelf {
  constructor(name, most, isWhole) {
    Object.assign(this, { name: `kabale.${name}`, most, isWhole });
  }

  all() {
    try {
      const { format, items } = JSON.parse(localStorage.getItem(this.name));
      return format === FORMAT ? items.filter((item) => item && this.isWhole(item)) : [];
    } catch {
      return []; // nothing is stored yet, it is damaged, or storage is turned off
    }
  }

  get(key) {
    return this.all().find((item) => item.key === key);
  }

  /** Returns false if the browser would not store it, even with the older items dropped. */
  put(item) {
    const items = [item, ...this.all().filter((other) => other.key !== item.key)];
    for (let count = Math.min(items.length, this.most); count > 0; count = Math.floor(count / 2)) {
      try {
        localStorage.setItem(
          this.name,
          JSON.stringify({ format: FORMAT, items: items.slice(0, count) }),
        );
        return true;
      } catch {
        continue;
      }
    }
    return false;
  }
}

const isText = (value) => typeof value === "string";

export const records = new Shelf(
  "games",
  50,
  ({ source, deal, turns, undone, seconds }) =>
    source &&
    isText(deal) &&
    Array.isArray(turns) &&
    turns.every(isText) &&
    undone >= 0 &&
    seconds >= 0,
);
export const drafts = new Shelf("drafts", 50, ({ text }) => isText(text));
export const settings = new Shelf("settings", 20, ({ on }) => typeof on === "boolean");
