// The table's buttons, and the keys that stand for them.

import { backend } from "./backend.js";
import { listen } from "./dom.js";
import { dealNumber } from "./opening.js";

/** @import { App } from "./app.js" */

const SHORTCUTS = new Map(
  Object.entries({
    g: "choose",
    n: "new",
    z: "undo",
    u: "undo",
    y: "redo",
    h: "hint",
    p: "pause",
    r: "rules",
    e: "edit",
  }),
);

/** @param {App} app */
export function listenToButtons(app) {
  const { frame, session, adviser, dealer, hand, editor, picker, records } = app;
  const actions = {
    new: () => frame.open("deals"),
    undo: () => session.act({ do: "undo" }),
    redo: () => session.act({ do: "redo" }),
    hint: () => backend.offers.includes("hint") && adviser.hint(),
    rules: () => frame.panel.toggle("rules"),
    edit: () => editor && frame.panel.toggle("edit"),
    more: () => frame.open("extras"),
    pause: () => frame.open("paused"),
    "panel-close": () => closePanel(app),
    "deal-random": () => session.randomDeal(),
    "deal-winnable": () => dealer.winnable(),
    "deal-easy": () => dealer.winnable("easy"),
    "deal-medium": () => dealer.winnable("medium"),
    "deal-hard": () => dealer.winnable("hard"),
    "deal-daily": () => dealer.daily(),
    restart: () => session.act({ do: "restart" }),
    verdict: () => adviser.verdict(),
    solution: () => adviser.solution(),
    draw: () => hand.act("deal"),
    link: async () => {
      await editor?.settle();
      await app.address.copy();
    },
    "deal-saved": () => records.open(),
    statistics: () => records.open(),
  };
  // Safari gives no button the focus when it is clicked.
  listen(frame.shell, "pointerup", () => frame.root.activeElement ?? frame.keepFocus());
  listen(frame.element("choose"), "click", () => picker.open());
  for (const [id, action] of Object.entries(actions))
    listen(frame.element(id), "click", async () => {
      frame.close();
      frame.notices.dropQuestion();
      if (!session.line) await app.opening;
      return session.line ? action() : picker.open();
    });
  listen(frame.element("deal-form"), "submit", async (event) => {
    event.preventDefault();
    await session.resume(
      null,
      dealNumber(frame.element("deal-number", HTMLInputElement).value.trim()),
    );
    frame.close();
    if (session.state?.moves) frame.notices.toast(frame.say("deal-goes-on"));
  });
  for (const control of frame.root.querySelectorAll("[data-needs]")) {
    const isOffered = backend.offers.some((offer) => offer === control.getAttribute("data-needs"));
    control.classList.toggle("unoffered", !isOffered);
  }
}

/**
 * A table that shares its page takes keys only while it has the focus.
 * @param {App} app
 */
export function listenToShortcuts(app) {
  const { frame, session, table, hand } = app;
  frame.on(frame.isPage ? window : frame.root, "keydown", (/** @type {KeyboardEvent} */ event) => {
    const [target] = event.composedPath();
    if (!(target instanceof Element) || event.altKey) return;
    const key = keyOf(event);
    const id = key === "z" && event.shiftKey ? "redo" : SHORTCUTS.get(key);
    if ((event.ctrlKey || event.metaKey) && key !== "z" && key !== "y") return;
    if (frame.dialog) {
      if (key !== "escape" && !(id === "pause" && frame.dialog.id === "paused")) return;
      frame.close();
    } else if (target.matches("input, textarea, select")) return;
    else if (key === "d" && session.state) hand.act("deal", event.repeat);
    else if (key === "escape" && frame.notices.isAsking) frame.notices.dropQuestion();
    else if (key === "escape" && frame.panel.shown) closePanel(app);
    else if (id) frame.element(id).click();
    else if (key.startsWith("arrow") && !target.closest("#table, #panel") && table.isInView)
      table.focus();
    else return;
    event.preventDefault();
  });
}

/**
 * On a layout of other letters, such as a Russian one, a key goes by its place.
 * @param {KeyboardEvent} event
 */
function keyOf({ key = "", code }) {
  const isForeign = /^\P{Script=Latin}$/u.test(key) && /\p{L}|\p{M}/u.test(key);
  return (isForeign ? code.replace(/^Key/, "") : key).toLowerCase();
}

/** @param {App} app */
function closePanel({ frame, table }) {
  frame.panel.show(null);
  table.focus();
}
