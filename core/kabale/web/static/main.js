// Puts the page together.

import { Adviser } from "./adviser.js";
import { Refusal, request } from "./api.js";
import { byId } from "./dom.js";
import { Editor } from "./editor.js";
import { loadArt } from "./faces.js";
import { showFacts, showRules } from "./facts.js";
import { Hand } from "./hand.js";
import { listenToKeys } from "./keyboard.js";
import { banner, speak, toast } from "./notices.js";
import { Picker } from "./picker.js";
import { listenToPointer } from "./pointer.js";
import { Session, lineOf } from "./session.js";
import { records, settings } from "./storage.js";
import { Table } from "./table.js";

const FIRST_GAME = "klondike";
const SHORTCUTS = {
  g: "choose",
  n: "new",
  z: "undo",
  u: "undo",
  y: "redo",
  h: "hint",
  r: "rules",
  e: "edit",
};

window.addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refusal) toast(event.reason.message);
  if (event.reason instanceof Refusal || event.reason?.name === "AbortError")
    event.preventDefault();
});

const [served] = await Promise.all([request("start"), loadArt()]);
const session = new Session();
const table = new Table(byId("table"));
const hand = new Hand(table, session);
const adviser = new Adviser(table, session);
const editor = new Editor(session, served.file);
const picker = new Picker((source) => session.resume(source), served.file?.name);
let justLoaded = true;

session.addEventListener("opened", ({ detail: { sameGame } }) => {
  const { scene, state, record } = session;
  const name = scene.name + (record.source.spec === undefined ? "" : " (edited)");
  byId("name").textContent = name;
  document.title = `${name} · kabale`;
  const link = linkOf(record);
  if (link !== location.search)
    history[sameGame || justLoaded ? "replaceState" : "pushState"](null, "", link);
  justLoaded = false;
  table.open(scene, state, !sameGame && !state.moves);
  showRules(scene);
  refresh();
  adviser.review();
});

session.addEventListener("moved", async ({ detail: events }) => {
  const { state } = session;
  speak(tell(events));
  const shown = table.follow(events, state);
  refresh();
  await shown;
  if (state === session.state) adviser.review(events.some((event) => event.kind === "won"));
});

session.addEventListener(
  "unsaved",
  () => toast("This browser keeps no games, so a reload starts the deal again"),
  { once: true },
);

listenToPointer(table, hand);
listenToKeys(table, hand, session);
listenToButtons();
listenToSettings();
listenToShortcuts();
setInterval(tick, 1000);
window.addEventListener("popstate", openLink);
if (served.file) editor.follow();
await openLink();

function refresh() {
  toast("");
  adviser.forget();
  showFacts(session);
  // A tap on the stock plays its top card if it can, so dealing needs another way.
  const stock = session.scene.piles.find((pile) => pile.role === "stock");
  byId("draw").hidden = !(
    session.state.stock_action && session.state.piles[stock.name].at(-1)?.card
  );
  byId("undo").disabled = !session.state.can_undo;
  byId("redo").disabled = !session.state.can_redo;
  byId("hint").disabled = byId("verdict").disabled = byId("solution").disabled = session.state.won;
}

function tick() {
  if (!session.state?.moves || session.state.won || document.hidden) return;
  session.record.seconds++;
  showFacts(session);
}

/** A move in words, for a screen reader. */
function tell(events) {
  const [first] = events;
  if (first?.kind !== "played") return first ? "Taken back" : "";
  const { source, target, size } = table.readMove(first.move);
  const lead = source && table.stacks[source].at(-size);
  const shown = events.filter((event) => event.kind === "turned" && event.card).slice(-12);
  const others = events.filter((event) => event.kind === "played").length - 1;
  return [
    lead ? `${table.nameOf(lead)} to ${table.piles.get(target).title}` : "Dealt",
    shown.length && `turned up ${shown.map(({ card }) => table.nameOf({ code: card })).join(", ")}`,
    others && `${others} more played`,
  ]
    .filter(Boolean)
    .join("; ");
}

function linkOf({ source, deal }) {
  const edited = source.spec !== undefined && { edited: 1 };
  return `?${new URLSearchParams({ ...(source.file ? { file: 1 } : { game: source.game }), deal, ...edited })}`;
}

/** The game in the address; or else the one being served, the last one played, or a first. */
async function openLink() {
  const query = new URLSearchParams(location.search);
  const usable = records.all().filter(({ source }) => served.file || !source.file);
  let source = usable[0]?.source ?? { game: FIRST_GAME };
  if (query.has("game")) source = { game: query.get("game") };
  else if (served.file) source = { file: true };
  else if (served.game) source = { game: served.game };
  if (query.has("edited"))
    source = usable.find((each) => lineOf(each.source) === `${lineOf(source)}*`)?.source ?? source;
  const deal = query.get("deal") || undefined;
  justLoaded = true;
  try {
    await session.resume(source, deal === "daily" ? served.daily : deal);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    banner(error.message, { "Choose a game": () => picker.open() });
  }
}

function listenToButtons() {
  const actions = {
    new: () => byId("deals").showModal(),
    undo: () => session.act({ do: "undo" }),
    redo: () => session.act({ do: "redo" }),
    hint: () => adviser.hint(),
    rules: () => showPanel("rules"),
    edit: () => showPanel("edit"),
    more: () => byId("extras").showModal(),
    "panel-close": () => showPanel(null),
    "deal-random": () => adviser.newDeal(),
    "deal-winnable": () => adviser.winnableDeal(),
    "deal-daily": async () => session.resume(session.record.source, (await request("start")).daily),
    restart: () => session.act({ do: "restart" }),
    verdict: () => adviser.verdict(),
    solution: () => adviser.solution(),
    draw: () => hand.deal(),
    link: copyLink,
  };
  byId("choose").addEventListener("click", () => picker.open());
  for (const [id, action] of Object.entries(actions)) {
    byId(id).addEventListener("click", () => {
      byId(id).closest("dialog")?.close();
      return session.record ? action() : picker.open();
    });
  }
  byId("deal-form").addEventListener("submit", (event) => {
    event.preventDefault();
    byId("deals").close();
    adviser.newDeal(byId("deal-number").value.trim());
  });
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector(".close").addEventListener("click", () => dialog.close());
    dialog.addEventListener("pointerdown", ({ target, clientX, clientY }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      const isOutside = clientX < left || clientX > right || clientY < top || clientY > bottom;
      if (target === dialog && isOutside) dialog.close();
    });
  }
}

/** Show the rules or the editor. Asking for the one on show closes the panel. */
function showPanel(wanted) {
  const shown = wanted && byId(wanted).ariaPressed !== "true" ? wanted : null;
  for (const id of ["rules", "edit"]) byId(id).ariaPressed = String(id === shown);
  byId("panel").hidden = !shown;
  document.body.classList.toggle("editing", shown === "edit");
  settings.put({ key: "editing", on: shown === "edit" });
  if (session.record) editor.check();
}

async function copyLink() {
  const said =
    session.record.source.spec === undefined
      ? "Link copied"
      : "Link copied. It does not carry your edits";
  await navigator.clipboard.writeText(location.href).then(
    () => toast(said),
    () => toast(`The link is ${location.href} `),
  );
}

function listenToSettings() {
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  for (const box of document.querySelectorAll("[data-setting]")) {
    const key = box.dataset.setting;
    const apply = (on = settings.get(key)?.on ?? (key === "still" && calm.matches)) => {
      box.checked = on;
      document.body.classList.toggle(key, on);
      if (key === "autoplay") session.autoplay = on;
    };
    box.addEventListener("change", () => {
      settings.put({ key, on: box.checked });
      apply(box.checked);
    });
    calm.addEventListener("change", () => apply());
    apply();
  }
  if (settings.get("editing")?.on) showPanel("edit");
}

function listenToShortcuts() {
  window.addEventListener("keydown", (event) => {
    if (
      event.target.matches("input, textarea, select") ||
      document.querySelector("dialog[open]") ||
      event.altKey
    )
      return;
    const key = event.key.toLowerCase();
    if ((event.ctrlKey || event.metaKey) && key !== "z" && key !== "y") return;
    if (key === "d" && session.record) hand.deal();
    else if (Object.hasOwn(SHORTCUTS, key))
      byId(key === "z" && event.shiftKey ? "redo" : SHORTCUTS[key]).click();
    else if (key.startsWith("arrow") && event.target === document.body)
      document.querySelector('.pile[tabindex="0"]')?.focus();
    else return;
    event.preventDefault();
  });
}
