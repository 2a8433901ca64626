// Keeps the address bar and the table in step, and makes links for other people.

import { backend } from "./backend.js";
import { host } from "./host.js";
import { linkCarrying, queryOf, specIn } from "./links.js";
import { toast } from "./notices.js";
import { dealNumber } from "./opening.js";
import { SOME_FILE } from "./plays.js";
import { Refusal } from "./refusal.js";
import { latestFirst, partsOf, store } from "./store.js";
import { adoptSpec, allVariants, lineOf, variantOf } from "./variants.js";

const FIRST_GAME = "game:klondike";

export class Address {
  #isReading = false; // the address itself chose the game, so history gets no new entry
  #session;

  /** @param {any} session */
  constructor(session) {
    this.#session = session;
    session.addEventListener("opened", (/** @type {CustomEvent} */ { detail }) => {
      const query = queryOf(session.line, session.play.deal);
      const isStep = detail.chosen && !this.#isReading && query !== location.search;
      this.#isReading = false;
      history[isStep ? "pushState" : "replaceState"]({ play: session.play.id }, "", query);
    });
  }

  /** Open the game in the address; or else the one being served, the last one played, or a first. */
  async open() {
    const daily = await host.greet();
    const [query, carried] = [location.search, location.hash.slice(1)].map(
      (text) => new URLSearchParams(text),
    );
    const rules = carried.get("rules");
    const wanted = (rules === null ? query : carried).get("deal");
    const deal = wanted ? dealNumber(wanted === "daily" ? daily : wanted) : undefined;
    const name = carried.get("name")?.trim().slice(0, 80) || undefined;
    const known = allVariants().length;
    const line = rules === null ? lineIn(query) : await adoptLinked(rules, deal, name);
    const play = store.get("play", history.state?.play ?? "");
    this.#isReading = true;
    if (play?.line === line && play.deal === deal && !play.forgotten)
      await this.#session.open(line, play);
    else await this.#session.resume(line, deal);
    if (allVariants().length > known) toast(`${this.#session.name} is now one of your games`);
  }

  /** A shipped game goes by its name. Any other link carries the rules on the table. */
  async copy() {
    const { line, play, opened, faults, name } = this.#session;
    const isShipped = partsOf(line).kind === "game";
    const link = isShipped
      ? new URL(queryOf(line, play.deal), location.href).href
      : await linkCarrying(opened.standalone, play.deal, name === opened.scene.name ? "" : name);
    const rules = faults.length ? "the last rules that worked" : "your rules";
    try {
      await navigator.clipboard.writeText(link);
      toast(isShipped ? "Link copied" : `Link copied. It carries ${rules} and this deal`);
    } catch {
      prompt("The clipboard is shut to this page, so copy the link from here:", link);
    }
  }
}

/** The line to open when none is named. */
export function usualLine() {
  /** @param {string} line */
  const canOpen = (line) => partsOf(line).kind === "game" || variantOf(line);
  const last = latestFirst(store.all("place")).find(({ id }) => canOpen(id));
  return host.fileLine ?? (host.game && `game:${host.game}`) ?? last?.id ?? FIRST_GAME;
}

/** @param {URLSearchParams} query */
function lineIn(query) {
  if (query.has("variant") && backend.offers.includes("editor"))
    return `variant:${query.get("variant")}`;
  if (query.has("file") && !host.file) throw new Refusal("no file is being served now");
  const line = query.has("game") ? `game:${query.get("game")}` : usualLine();
  // An address from format 1 says only that the game was edited.
  const from = query.has("file") ? SOME_FILE : line;
  const copy = query.has("edited") && allVariants().find((each) => each.from === from);
  return copy ? lineOf(copy) : line;
}

/**
 * A link's rules join My games, but only if they load.
 * @param {string} rules
 * @param {string | undefined} deal
 * @param {string | undefined} name
 */
async function adoptLinked(rules, deal, name) {
  if (!backend.offers.includes("editor"))
    throw new Refusal("this link carries rules of its own, which only kabale serve can open");
  const spec = await specIn(rules);
  await backend.open({ spec, deal, turns: [], undone: 0 }).catch((error) => {
    if (error.status === 400) error.message = `this link's rules do not load: ${error.message}`;
    throw error;
  });
  return lineOf(adoptSpec(spec, name));
}
