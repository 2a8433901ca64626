// The backend of an exported table, which plays compiled files. It takes the place of
// static/backend.js, and static/contract.js says what a backend is.

import { KabaleError } from "../../export/runtime/errors.js";
import { Rules } from "../../export/runtime/rules.js";
import { dailyDeal } from "../../export/runtime/shuffles.js";
import { Refusal } from "../static/refusal.js";
import { latestFirst, store } from "../static/store.js";
import { read } from "./files.js";
import { Seat } from "./seat.js";

/** @import { Backend, Listing, Picture } from "../static/contract.js" */

/** @type {{art: string, rated: boolean, listings: Listing[], pictures: Record<string, Picture>}} */
const site = JSON.parse(await read("table/site.json"));
const slugs = site.listings.map(({ slug }) => slug);

/** @type {Backend} */
export const backend = {
  offers: site.rated ? ["hint", "winnable"] : ["hint"],
  start: async () => ({ game: firstGame(), file: null, daily: `${dailyDeal()}` }),
  art: async () => site.art,
  catalogue: async () => site.listings,
  pictures: async () => site.pictures,
  async open({ game: slug = "", deal, turns, undone }) {
    if (!slugs.includes(slug)) throw new Refusal(`there is no game '${slug}' here`, 404);
    const [file, page] = await Promise.all(
      ["games", "table/scenes"].map((folder) => read(`${folder}/${slug}.json`)),
    );
    try {
      const rules = new Rules(file);
      const { scene } = JSON.parse(page);
      const seat = new Seat(rules, scene, deal);
      const kept = seat.replay(turns, undone);
      const days = { deal: `${seat.game.deal}`, daily: `${dailyDeal()}` };
      return {
        seat,
        game: slug,
        ...days,
        kept,
        scene,
        state: seat.state(),
        text: rules.tables.spec,
      };
    } catch (error) {
      throw error instanceof KabaleError ? new Refusal(`${slug}: ${error.message}`) : error;
    }
  },
};

/** Other exports on the same host share the browser's storage, so their games are passed over. */
function firstGame() {
  const played = latestFirst(store.all("place")).map(({ id }) => id.replace(/^game:/, ""));
  const classics = site.listings.filter(({ classic }) => classic).map(({ slug }) => slug);
  return [...played, "klondike", ...classics].find((slug) => slugs.includes(slug)) ?? slugs[0];
}
