// Telling the player things: a passing toast, a banner with choices, and words for screen readers.

import { byId, capitalised, html } from "./dom.js";

let fading;
let onDismiss;

export const sentence = (text) =>
  text ? capitalised(text) + (/[.?!…]$/.test(text) ? "" : ".") : "";

export function toast(text) {
  clearTimeout(fading);
  byId("toast").textContent = sentence(text);
  if (text) fading = setTimeout(toast, 2500 + 45 * text.length);
}

export function speak(text) {
  byId("spoken").textContent = sentence(text);
}

/** `choices` maps labels to actions, the likeliest first. `dismissed` runs if it is closed. */
export function banner(text, choices = {}, { kind = "", dismissed } = {}) {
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
}

byId("banner-close").addEventListener("click", () => {
  onDismiss?.();
  banner("");
});
