// Puts the page together.

import { ActionBar } from "./action-bar.js";
import { Address, usualLine } from "./address.js";
import { Adviser } from "./adviser.js";
import { watchRules, watchStorage } from "./alerts.js";
import { backend } from "./backend.js";
import { carryOver } from "./carry-over.js";
import { byId } from "./dom.js";
import { Editor } from "./editor.js";
import { installArt } from "./faces.js";
import { showFacts } from "./facts.js";
import { Hand } from "./hand.js";
import { host } from "./host.js";
import { listenToKeys } from "./keyboard.js";
import { banner, keepClearOf, speak, toast } from "./notices.js";
import { dealNumber } from "./opening.js";
import { panel } from "./panel.js";
import { Picker } from "./picker.js";
import { listenToPointer } from "./pointer.js";
import { Records } from "./records.js";
import { Refusal, UNREACHED } from "./refusal.js";
import { RuleBook } from "./rule-book.js";
import { Session } from "./session.js";
import { offerStarters } from "./starters.js";
import { partsOf, store } from "./store.js";
import { Table } from "./table.js";
import { variantOf } from "./variants.js";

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

// Every action that fails ends here, so none can fail in silence.
window.addEventListener("unhandledrejection", (event) => {
  const { reason } = event;
  if (reason?.name === "AbortError") return event.preventDefault();
  if (!(reason instanceof Refusal)) return toast(`something went wrong: ${reason}`);
  event.preventDefault();
  toast(reason.message);
  host.notice(reason);
});

carryOver();
installArt(await backend.art());
const session = new Session();
const table = new Table(byId("table"));
const hand = new Hand(table, session);
const adviser = new Adviser(table, hand, session);
const actionBar = new ActionBar((move, isEcho) => hand.act(move, isEcho));
const ruleBook = new RuleBook(table);
const address = new Address(session);
const records = new Records(session);
const picker = new Picker(async (line) => {
  await session.resume(line);
  if (!document.querySelector("dialog[open], textarea:focus")) table.focus();
});
const editor = backend.offers.includes("editor") ? setUpEditor() : null;
let isAddressUnread = false;
let lineOnShow = null;

session.addEventListener("opened", ({ detail: { chosen } }) => {
  const { scene, state, line } = session;
  isAddressUnread &&= !chosen;
  showName();
  actionBar.lay(scene?.actions ?? []);
  if (scene) table.open(scene, state, chosen && !state.moves);
  else table.clear();
  ruleBook.show(scene);
  if (chosen && line !== lineOnShow) byId("panel").scrollTop = 0;
  lineOnShow = line;
  refresh();
  adviser.review();
});

session.addEventListener("moved", async ({ detail: events }) => {
  const { state } = session;
  table.catchUp();
  speak(tell(events));
  const shown = table.follow(events, state);
  refresh();
  await shown;
  if (state === session.state) adviser.review(events.some((event) => event.kind === "won"));
});

for (const control of document.querySelectorAll("[data-needs]"))
  control.classList.toggle("unoffered", !backend.offers.includes(control.dataset.needs));
keepClearOf(table);
watchStorage(() => records.open());
watchRules(session, () => panel.show("edit"));
listenToPointer(table, hand);
listenToKeys(table, hand, session);
listenToButtons();
listenToSettings();
listenToShortcuts();
listenToOthers();
setInterval(tick, 1000);
window.addEventListener("popstate", openAddress);
openAddress();

function setUpEditor() {
  const made = new Editor(session);
  made.addEventListener("renamed", showName);
  made.addEventListener("removed", ({ detail }) => session.resume(detail ?? usualLine()));
  panel.addEventListener("changed", () => session.play && made.check());
  offerStarters((line) => {
    panel.show("edit");
    return session.resume(line);
  });
  if (store.get("setting", "editing")?.on) panel.show("edit");
  return made;
}

/** Other tabs, the served file, and a backend that comes back. */
function listenToOthers() {
  const follow = () => {
    if (document.hidden || !session.play) return;
    if (partsOf(session.line).kind === "variant" && !variantOf(session.line))
      return banner("This game was deleted in another tab.", {
        "Choose a game": () => picker.open(),
      });
    showName();
    return session.follow();
  };
  store.addEventListener("changed", follow);
  document.addEventListener("visibilitychange", () =>
    document.hidden ? session.saveClock() : follow(),
  );
  window.addEventListener("pagehide", () => session.saveClock());
  host.addEventListener("file", async () => {
    if (partsOf(session.line).kind !== "file") return;
    if (session.line === host.fileLine) return session.changeRules();
    await session.resume(usualLine());
    toast("That file is no longer served. Its games are kept under Statistics");
  });
  host.addEventListener("back", async () => {
    toast("The server is back");
    if (isAddressUnread) return openAddress();
    await editor?.settle();
    await follow();
    await Promise.all([editor?.check(), adviser.review()]);
  });
}

function showName() {
  byId("name").textContent = session.name;
  document.title = `${session.name} · kabale`;
}

function refresh() {
  const { scene, state } = session;
  toast("");
  adviser.forget();
  showFacts(session);
  for (const id of ["new", "link", "hint", "verdict", "solution", "undo", "redo"])
    byId(id).disabled = !state;
  byId("draw").hidden = true;
  if (!state) return;
  actionBar.show(state);
  // A tap on the stock plays its top card if it can, so dealing needs another way.
  const stock = scene.piles.find((pile) => pile.role === "stock");
  byId("draw").hidden = !(stock && state.stock_action && state.piles[stock.name].at(-1)?.card);
  byId("undo").disabled = !state.can_undo;
  byId("redo").disabled = !state.can_redo;
  byId("hint").disabled = byId("verdict").disabled = byId("solution").disabled = state.won;
}

function tick() {
  if (!session.state?.moves || session.state.won || document.hidden) return;
  session.play.seconds++;
  showFacts(session);
}

/** A move in words, for a screen reader. */
function tell(events) {
  const [first] = events;
  if (first?.kind !== "played") return first ? "Taken back" : "";
  const { source, target, cards, label } =
    table.state.choices.find(({ move }) => move === first.move) ?? {};
  const lead = source && table.stacks[source].find(({ id }) => id === cards[0]);
  const shown = events.filter((event) => event.kind === "turned" && event.card).slice(-12);
  const others = events.filter((event) => event.kind === "played").length - 1;
  return [
    lead
      ? `${table.nameOf(lead)} to ${table.piles.get(target).title}`
      : first.move === "deal"
        ? "Dealt"
        : label,
    shown.length && `turned up ${shown.map(({ card }) => table.nameOf({ code: card })).join(", ")}`,
    others && `${others} more played`,
  ]
    .filter(Boolean)
    .join("; ");
}

async function openAddress() {
  isAddressUnread = true;
  try {
    await address.open();
  } catch (error) {
    if (!(error instanceof Refusal) || error.status === UNREACHED) throw error;
    isAddressUnread = false;
    banner(error.message, { "Choose a game": () => picker.open() });
  }
}

function listenToButtons() {
  const actions = {
    new: () => byId("deals").showModal(),
    undo: () => session.act({ do: "undo" }),
    redo: () => session.act({ do: "redo" }),
    hint: () => backend.offers.includes("hint") && adviser.hint(),
    rules: () => panel.toggle("rules"),
    edit: () => editor && panel.toggle("edit"),
    more: () => byId("extras").showModal(),
    "panel-close": closePanel,
    "deal-random": () => adviser.newDeal(),
    "deal-winnable": () => adviser.winnableDeal(),
    "deal-easy": () => adviser.ratedDeal("easy"),
    "deal-medium": () => adviser.ratedDeal("medium"),
    "deal-hard": () => adviser.ratedDeal("hard"),
    "deal-daily": async () => adviser.newDeal(await host.greet()),
    restart: () => session.act({ do: "restart" }),
    verdict: () => adviser.verdict(),
    solution: () => adviser.solution(),
    draw: () => hand.act("deal"),
    link: async () => {
      await editor?.settle();
      await address.copy();
    },
    "deal-saved": () => records.open(),
    statistics: () => records.open(),
  };
  byId("choose").addEventListener("click", () => picker.open());
  for (const [id, action] of Object.entries(actions)) {
    byId(id).addEventListener("click", () => {
      byId(id).closest("dialog")?.close();
      return session.play ? action() : picker.open();
    });
  }
  byId("deal-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    await adviser.newDeal(dealNumber(byId("deal-number").value.trim()));
    byId("deals").close();
    if (session.state.moves) toast("You had begun this deal, so it goes on. New can restart it");
  });
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", () => dialog.querySelector(".said")?.replaceChildren());
    dialog.querySelector(".close").addEventListener("click", () => dialog.close());
    dialog.addEventListener("pointerdown", ({ target, clientX, clientY }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      const isOutside = clientX < left || clientX > right || clientY < top || clientY > bottom;
      if (target === dialog && isOutside) dialog.close();
    });
  }
}

function closePanel() {
  panel.show(null);
  table.focus();
}

function listenToSettings() {
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  for (const box of document.querySelectorAll("[data-setting]")) {
    const key = box.dataset.setting;
    const apply = (on = store.get("setting", key)?.on ?? (key === "still" && calm.matches)) => {
      box.checked = on;
      document.body.classList.toggle(key, on);
      if (key === "autoplay") session.autoplay = on;
    };
    box.addEventListener("change", () => {
      store.put("setting", { id: key, on: box.checked });
      apply(box.checked);
    });
    calm.addEventListener("change", () => apply());
    store.addEventListener("changed", () => apply());
    apply();
  }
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
    if (key === "d" && session.state) hand.act("deal", event.repeat);
    else if (key === "escape" && panel.shown) closePanel();
    else if (Object.hasOwn(SHORTCUTS, key))
      byId(key === "z" && event.shiftKey ? "redo" : SHORTCUTS[key]).click();
    else if (key.startsWith("arrow") && !event.target.closest("#table, #panel")) table.focus();
    else return;
    event.preventDefault();
  });
}
