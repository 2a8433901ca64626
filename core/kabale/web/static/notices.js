// Telling the player things: a passing toast, a banner with choices, and words for screen readers.

import { byId, capitalised, html } from "./dom.js";

let fading;
let onDismiss;
let isOverCards = () => false;

export const sentence = (text) =>
  text ? capitalised(text) + (/[.?!…]$/.test(text) ? "" : ".") : "";

export function toast(text) {
  clearTimeout(fading);
  // An open dialog lies over everything else, so it has a line of its own for this.
  const said = document.querySelector("dialog[open] .said");
  if (said && text) return void (said.textContent = sentence(text));
  const element = byId("toast");
  element.textContent = sentence(text);
  element.classList.remove("aloft");
  if (text && isOverCards(element.getBoundingClientRect())) element.classList.add("aloft");
  if (text) fading = setTimeout(toast, 2500 + 45 * text.length);
}

/** A line over the table that stays until the same `topic` is given no text. */
export function trouble(topic, text, choices = {}) {
  byId(`trouble-${topic}`)?.remove();
  const buttons = Object.entries(choices).map(([label, onclick]) =>
    html("button", { onclick }, label),
  );
  if (text) byId("troubles").append(html("p", { id: `trouble-${topic}` }, sentence(text), buttons));
}

export function keepClearOf(table) {
  isOverCards = (box) => table.isUnder(box);
  table.addEventListener("drawn", makeRoom);
}

/**
 * A banner floats over bare felt. Once it would hide a card it goes aloft, over the game's name,
 * and only if it is too large for that does the table make way. It stays there until it closes.
 */
function makeRoom() {
  const [element, felt, stage] = ["banner", "felt", "stage"].map(byId);
  const box = () => element.getBoundingClientRect();
  if (element.hidden) return void (stage.className = "");
  if (!stage.className && (felt.scrollHeight > felt.clientHeight || isOverCards(box())))
    stage.className = "aloft";
  const header = document.querySelector("header").getBoundingClientRect();
  if (stage.className === "aloft" && box().bottom > header.bottom + 2) stage.className = "docked";
}

export function speak(text) {
  byId("spoken").textContent = sentence(text);
}

/** `choices` maps labels to actions, the likeliest first. `dismissed` runs if it is closed. */
export function banner(
  text,
  choices = {},
  { kind = "", dismissed = () => {}, focus = false } = {},
) {
  const actions = byId("banner-actions");
  const focused = [...actions.children].indexOf(document.activeElement);
  onDismiss = dismissed;
  byId("banner").hidden = !text;
  byId("banner").className = kind;
  byId("banner-text").textContent = sentence(text);
  const offered = Object.entries(choices).filter(([, action]) => action);
  // Buttons are reused, so that one is not swept from under a click or the focus.
  while (actions.children.length > offered.length) actions.lastChild.remove();
  offered.forEach(([label, onclick], at) => {
    const button =
      actions.children[at] ?? actions.appendChild(html("button", { class: !at && "primary" }));
    Object.assign(button, { textContent: label, onclick });
  });
  if (focused >= offered.length) document.querySelector('.pile[tabindex="0"]')?.focus();
  makeRoom();
  if (focus && document.querySelector("#table.keyed")) actions.firstChild?.focus();
}

byId("banner-close").addEventListener("click", () => {
  onDismiss?.();
  banner("");
});
