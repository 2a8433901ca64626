// The list of games, classics first.

import { request } from "./api.js";
import { byId, capitalised, html } from "./dom.js";
import { records } from "./storage.js";

const RECENT = 3;

const plain = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .toLowerCase();
const familyName = (family) => capitalised(family.replaceAll("-", " "));

export class Picker {
  #games = null;

  /** `choose` gets the source that was picked. `file` is the served file's name, if any. */
  constructor(choose, file) {
    this.choose = choose;
    this.file = file;
    byId("search").addEventListener("input", () => this.#list());
    byId("family").addEventListener("change", () => this.#list());
    byId("picker").addEventListener("keydown", (event) => this.#onKey(event));
  }

  async open() {
    byId("search").value = "";
    byId("picker").showModal();
    this.#list();
    if (this.#games) return;
    const games = await request("catalogue");
    this.#games = games.map((game) => {
      const names = [game.name, game.slug, ...game.aliases].map(plain);
      const text = plain([...names, game.family, game.description, ...game.mechanisms].join(" "));
      return { ...game, names, text };
    });
    this.#games.sort((a, b) => b.classic - a.classic || a.name.localeCompare(b.name));
    const families = [...new Set(games.map((game) => game.family))].filter(Boolean).sort();
    byId("family").length = 1;
    byId("family").append(...families.map((value) => html("option", { value }, familyName(value))));
    this.#list();
  }

  #list() {
    if (!this.#games) return byId("games").replaceChildren(html("p", {}, "Reading the catalogue…"));
    const sections = this.#sections().filter(([, games]) => games.length);
    const parts = sections.flatMap(([title, games]) => [
      html("h3", {}, title),
      html(
        "ul",
        {},
        games.map((game) => html("li", {}, this.#link(game))),
      ),
    ]);
    byId("games").replaceChildren(...(parts.length ? parts : [html("p", {}, "No game matches.")]));
    byId("games").scrollTop = 0;
  }

  #sections() {
    const [query, family] = [plain(byId("search").value), byId("family").value];
    const words = query.split(" ");
    const squeezed = (text) => text.replaceAll(" ", "");
    const nearness = ({ names, text }) => {
      const spelt = names.map(squeezed);
      if (spelt.includes(squeezed(query))) return 3;
      if (spelt.some((name) => name.includes(squeezed(query)))) return 2;
      return Number(words.every((word) => text.includes(word)));
    };
    const games = this.#games.filter(
      (game) => (!family || game.family === family) && nearness(game),
    );
    if (query) return [[`${games.length} found`, games.sort((a, b) => nearness(b) - nearness(a))]];
    const played = new Set(records.all().map((record) => record.source.game));
    const recent = [...played]
      .map((slug) => games.find((game) => game.slug === slug))
      .filter(Boolean);
    const served = { name: this.file, description: "Followed as you save it.", file: true };
    return [
      ["Your file", this.file && !family ? [served] : []],
      ["Played lately", family || recent.length < 2 ? [] : recent.slice(0, RECENT)],
      ["Classics", games.filter((game) => game.classic)],
      ["More games", games.filter((game) => !game.classic)],
    ];
  }

  #link({ slug, name, description, packs, file }) {
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      byId("picker").close();
      this.choose(file ? { file } : { game: slug });
    };
    const href = `?${new URLSearchParams(file ? { file: 1 } : { game: slug })}`;
    return html(
      "a",
      { href, onclick },
      name,
      packs > 1 && html("span", {}, `${packs} packs`),
      html("small", {}, description),
    );
  }

  #onKey(event) {
    const stops = [byId("search"), ...byId("games").querySelectorAll("a")];
    const at = stops.indexOf(event.target);
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (at < 0 || !(by || (at === 0 && event.key === "Enter"))) return;
    event.preventDefault();
    if (by) stops[at + by]?.focus();
    else stops[1]?.click();
  }
}
