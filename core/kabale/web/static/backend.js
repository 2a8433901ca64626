// The backend that asks `kabale serve`. contract.js says what a backend is.

import { request, search } from "./api.js";

/** @type {import("./contract.js").Backend} */
export const backend = {
  offers: ["hint", "winnable", "solver", "editor"],
  start: () => request("start"),
  art: async () => (await fetch("static/art.svg")).text(),
  catalogue: () => request("catalogue"),
  pictures: (games) => request("pictures", { games }),
  templates: () => request("templates"),
  help: (before, after) => request("help", { before, after }),
  fileNews: (known, signal) => request(`file?${new URLSearchParams({ known })}`, null, signal),
  async open(opening) {
    const { id, ...opened } = await request("tables", opening);
    return { ...opened, seat: seatAt(`tables/${id}`) };
  },
};

/**
 * @param {string} path
 * @returns {import("./contract.js").Seat}
 */
function seatAt(path) {
  return {
    act: (action) => request(path, action),
    outlook: () => request(`${path}/outlook`),
    search: (name, options) => search(`${path}/${name}`, {}, options),
    playable: async () => (await request(`${path}/playable`)).text,
    scenario: async (ruleset) =>
      (await request(`${path}/scenario?${new URLSearchParams({ ruleset })}`)).text,
  };
}
