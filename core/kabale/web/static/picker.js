// The list of games, classics first.

import { backend } from "./backend.js";
import { byId, capitalised, html } from "./dom.js";
import { host } from "./host.js";
import { queryOf } from "./links.js";
import { Gallery } from "./pictures.js";
import { latestFirst, store } from "./store.js";
import { allVariants, lineOf } from "./variants.js";

const RECENT = 3;

const byName = (a, b) => a.name.localeCompare(b.name);
const byRate = (sign) => (a, b) =>
  (a.win_rate == null) - (b.win_rate == null) || sign * (a.win_rate - b.win_rate) || byName(a, b);
const ORDERS = { name: byName, easy: byRate(-1), hard: byRate(1) };

const plain = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .toLowerCase();
const familyName = (family) => capitalised(family.replaceAll("-", " "));

function searchable(game) {
  const { name, slug = "", aliases = [], family, description, mechanisms = [] } = game;
  const names = [name, slug, ...aliases].map(plain);
  return { ...game, names, text: plain([...names, family, description, ...mechanisms].join(" ")) };
}

function rateText(rate) {
  const percent = Math.round(rate * 100);
  return `${percent || !rate ? percent : "under 1"}% won`;
}

export class Picker {
  #games = null;
  #gallery = new Gallery(byId("games"));

  /** `choose` gets the line that was picked. */
  constructor(choose) {
    this.choose = choose;
    host.addEventListener("back", () => byId("picker").open && this.#load());
    store.addEventListener("changed", () => byId("picker").open && this.#list());
    byId("order").addEventListener("change", () => this.#list());
    byId("search").addEventListener("input", () => this.#list());
    byId("family").addEventListener("change", () => this.#list());
    byId("picker").addEventListener("keydown", (event) => this.#onKey(event));
  }

  async open() {
    byId("search").value = byId("family").value = "";
    byId("picker").showModal();
    await this.#load();
  }

  async #load() {
    byId("picker").querySelector(".said").textContent = "";
    this.#list();
    if (this.#games) return;
    const games = await backend.catalogue();
    this.#games = games.map((game) => searchable({ ...game, line: `game:${game.slug}` }));
    for (const option of byId("order").querySelectorAll(".rated"))
      option.hidden = option.disabled = games.every((game) => game.win_rate == null);
    this.#games.sort((a, b) => b.classic - a.classic || a.name.localeCompare(b.name));
    const families = [...new Set(games.map((game) => game.family))].filter(Boolean).sort();
    byId("family").length = 1;
    byId("family").append(...families.map((value) => html("option", { value }, familyName(value))));
    this.#list();
  }

  #list() {
    this.#gallery.clear();
    const sections = this.#sections().filter(([, games]) => games.length);
    const parts = sections.flatMap(([title, games]) => [
      html("h3", {}, title),
      html(
        "ul",
        {},
        games.map((game) => html("li", {}, this.#link(game))),
      ),
    ]);
    if (!this.#games) parts.push(html("p", {}, "Reading the catalogue…"));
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
    const order = ORDERS[byId("order").value];
    const listed = (games) => games.filter(nearness).sort(order ?? (() => 0));
    const variants = backend.offers.includes("editor") ? allVariants() : [];
    const mine = listed(variants.map((each) => searchable({ ...each, line: lineOf(each) })));
    const found = listed(this.#games ?? []);
    const games = found.filter((game) => !family || game.family === family);
    if (query) {
      const ranked = (some) => (order ? some : some.sort((a, b) => nearness(b) - nearness(a)));
      const first = ranked(family ? games : [...games, ...mine]);
      const others = [...found, ...mine].filter((game) => !first.includes(game));
      return [
        [`${first.length} found`, first],
        ["In other families", ranked(others)],
      ];
    }
    const recent = latestFirst(store.all("place")).flatMap(
      ({ id }) => games.find((game) => game.line === id) ?? [],
    );
    const description = "Followed as you save it.";
    const served = host.file ? [{ name: host.file.name, description, line: host.fileLine }] : [];
    return [
      ["Your file", family ? [] : served],
      ["My games", family ? [] : mine],
      ...(order
        ? [[byId("order").selectedOptions[0].text, games]]
        : [
            ["Played lately", family || recent.length < 2 ? [] : recent.slice(0, RECENT)],
            ["Classics", games.filter((game) => game.classic)],
            ["More games", games.filter((game) => !game.classic)],
          ]),
    ];
  }

  #link({ line, slug, name, description, packs, picture, win_rate: rate }) {
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      byId("picker").close();
      return this.choose(line);
    };
    const title = "How often a simulated casual player wins";
    return html(
      "a",
      { href: queryOf(line), onclick },
      this.#gallery.frame(slug, picture),
      html(
        "div",
        {},
        name,
        packs > 1 && html("span", {}, `${packs} packs`),
        rate != null && html("span", { class: "rate", title }, rateText(rate)),
        html("small", {}, description),
      ),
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
