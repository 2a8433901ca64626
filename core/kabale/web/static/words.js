// All that the table says, in one language. The messages are those of the language's table.ftl.

/** @typedef {string | {by: string, cases: {[key: string]: Template}}} Template */
/** @typedef {Record<string, string | number>} Values */
/** @typedef {{name: string, messages: Record<string, Template>}} Language */

const PLURALS = ["zero", "one", "two", "few", "many"];
/** Browsers name Norwegian in three ways, and many write the country's code for Danish. */
const NEAREST = new Map([
  ["no", "nb"],
  ["nn", "nb"],
  ["dk", "da"],
]);

export class Words {
  #messages;
  /** @type {Intl.PluralRules | undefined} */
  #plurals;

  /**
   * The first of the wanted languages that there is, or else the first that there is.
   * @param {Record<string, Language>} languages
   * @param {(string | null | undefined)[]} wanted Tags such as `da-DK`.
   */
  constructor(languages, wanted) {
    const codes = Object.keys(languages);
    const tags = wanted.flatMap((tag) => {
      const [whole, base] = [tag?.toLowerCase(), tag?.toLowerCase().split("-")[0] ?? ""];
      return [whole, base, NEAREST.get(base)];
    });
    this.code =
      tags.flatMap((tag) => codes.filter((code) => code.toLowerCase() === tag))[0] ?? codes[0];
    this.#messages = languages[this.code].messages;
    this.locale = this.code === "en" ? "en-GB" : this.code;
  }

  /** @type {(id: string, values?: Values) => string} */
  say = (id, values = {}) => {
    let template = this.#messages[id];
    while (typeof template !== "string") {
      const [{ cases }, value] = [template, values[template.by]];
      // Plural rules are slow to set up, and most choices name their numbers.
      const isCounted =
        typeof value === "number" && PLURALS.some((form) => Object.hasOwn(cases, form));
      const plural =
        isCounted && (this.#plurals ??= new Intl.PluralRules(this.locale)).select(value);
      template =
        cases[[`${value}`, `${plural}`].find((key) => Object.hasOwn(cases, key)) ?? "other"];
    }
    return template.replace(/\{([\w-]+)\}/g, (_, name) => this.number(values[name]));
  };

  /** @param {string | number} value Text stays as it is. */
  number(value) {
    if (typeof value !== "number") return value;
    return Math.abs(value) < 1000 ? `${value}` : value.toLocaleString(this.locale);
  }

  /** @type {(items: string[], type?: "conjunction" | "disjunction") => string} */
  list(items, type = "conjunction") {
    if (items.length < 2) return items.join();
    return new Intl.ListFormat(this.locale, { type }).format(items);
  }

  /**
   * @param {number | Date} time
   * @param {Intl.DateTimeFormatOptions} style
   */
  date(time, style = { dateStyle: "medium", timeStyle: "short" }) {
    return new Date(time).toLocaleString(this.locale, style);
  }

  /**
   * Write the text of each element that names a message.
   * @param {ParentNode} root
   */
  fill(root) {
    for (const element of root.querySelectorAll("[data-say]"))
      element.append(this.say(`${element.getAttribute("data-say")}`));
    for (const name of ["aria-label", "title", "placeholder"])
      for (const element of root.querySelectorAll(`[data-${name}]`))
        element.setAttribute(name, this.say(`${element.getAttribute(`data-${name}`)}`));
  }
}
