// Telling the player things: a passing toast, a banner with choices, and words for screen readers.

import { button, capitalised, html, listen } from "./dom.js";

/** @import { Frame } from "./frame.js" */
/** @typedef {[label: string, action: (() => unknown) | false | undefined][]} Choices */

/**
 * The rules' refusals come as clauses.
 * @param {string} text
 */
export const sentence = (text) =>
  text ? capitalised(text) + (/\p{Sentence_Terminal}$|…$/u.test(text) ? "" : ".") : "";

export class Notices {
  #frame;
  #fading = 0;
  #dismissed = () => {};
  /** @type {Choices} */
  #offered = [];
  /** @type {(box: DOMRect) => boolean} */
  #isOverCards = () => false;

  /** @param {Frame} frame */
  constructor(frame) {
    this.#frame = frame;
    listen(frame.element("banner-close"), "click", () => {
      this.#dismissed();
      this.banner("");
    });
  }

  /** @param {import("./table.js").Table} table */
  keepClearOf(table) {
    this.#isOverCards = (box) => table.isUnder(box);
    this.#frame.on(table, "drawn", () => this.#makeRoom());
  }

  /** @param {string} text */
  toast(text) {
    clearTimeout(this.#fading);
    // An open dialog lies over everything else, so it has a line of its own for this.
    const said = this.#frame.dialog?.querySelector(".said");
    if (said && text) return void (said.textContent = sentence(text));
    const toast = this.#frame.element("toast");
    toast.textContent = sentence(text);
    toast.classList.remove("aloft");
    if (!text) return;
    toast.classList.toggle("aloft", this.#isOverCards(toast.getBoundingClientRect()));
    this.#fading = window.setTimeout(() => this.toast(""), 2500 + 45 * text.length);
  }

  /**
   * A line over the table that stays until the same `topic` is given no text.
   * @type {(topic: string, text: string, choices?: Choices) => void}
   */
  trouble(topic, text, choices = []) {
    const [list, id] = [this.#frame.element("troubles"), `trouble-${topic}`];
    list.querySelector(`#${id}`)?.remove();
    const buttons = choices.map(([label, action]) => action && button(label, action));
    if (text) list.append(html("p", { id }, sentence(text), buttons));
  }

  /** @param {string} text */
  speak(text) {
    this.#frame.element("spoken").textContent = text;
  }

  /**
   * The likeliest choice comes first, unless it is a `question`, where none is favoured.
   * @param {string} text
   * @param {Choices} choices
   * @param {{kind?: "" | "won" | "question" | "finishing", dismissed?: () => void}} options
   */
  banner(text, choices = [], { kind = "", dismissed = () => {} } = {}) {
    const frame = this.#frame;
    const [banner, actions] = [frame.element("banner"), frame.element("banner-actions")];
    const hadFocus = banner.contains(frame.root.activeElement);
    this.#dismissed = dismissed;
    this.#offered = choices.filter(([, action]) => action);
    banner.hidden = !text;
    banner.className = kind;
    frame.element("banner-text").textContent = sentence(text);
    // Buttons are reused, so that one is not swept from under a click or the focus.
    while (actions.children.length > this.#offered.length) actions.lastChild?.remove();
    this.#offered.forEach(([label], at) => {
      const press = () => (this.#offered[at][1] || Boolean)();
      const each = actions.children[at] ?? actions.appendChild(button("", press));
      each.textContent = label;
      each.className = at || kind === "question" ? "" : "primary";
    });
    const table = frame.element("table");
    if (hadFocus && !(text && banner.contains(frame.root.activeElement))) {
      const pile = table.querySelector('.pile[tabindex="0"]');
      if (pile instanceof HTMLElement) pile.focus({ preventScroll: true });
    }
    this.#makeRoom();
    if (kind === "question" && table.matches(".keyed")) actions.querySelector("button")?.focus();
  }

  get isAsking() {
    return this.#frame.element("banner").className === "question";
  }

  /** The player has turned to something else, and leaves any question unanswered. */
  dropQuestion() {
    if (this.isAsking) this.banner("");
  }

  /** A banner floats over bare felt. Once it would hide a card, the table makes way for it. */
  #makeRoom() {
    const [banner, felt, stage] = ["banner", "felt", "stage"].map((id) => this.#frame.element(id));
    if (banner.hidden) stage.className = "";
    else if (
      felt.scrollHeight > felt.clientHeight ||
      this.#isOverCards(banner.getBoundingClientRect())
    )
      stage.className = "docked";
  }
}
