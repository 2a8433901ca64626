// <kabale-table>, which puts a game in any page. kabale-table.d.ts describes it for its hosts.

import { App } from "./app.js";
import { backend } from "./backend.js";
import { Frame } from "./frame.js";
import { store } from "./store.js";
import { Words } from "./words.js";

/** @import { Look } from "./contract.js" */

/** @type {Promise<Look> | undefined} */
let looking;

class KabaleTable extends HTMLElement {
  static observedAttributes = ["game", "deal", "lang"];

  #root = this.attachShadow({ mode: "open" });
  /** @type {AbortController | null} */
  #presence = null;
  /** @type {App | null} */
  #app = null;
  /** @type {import("./app.js").Bookmark | undefined} Where it was when it left the page. */
  #bookmark;
  #ready = Promise.resolve();
  #isChanging = false;

  constructor() {
    super();
    this.#root.append(document.createElement("slot")); // what the host wrote shows until it is laid
  }

  get ready() {
    return this.#ready;
  }

  /** @returns {any} */
  get game() {
    return this.#app?.session.game ?? null;
  }

  /** Frameworks set a property where there is one of the attribute's name. */
  set game(slug) {
    this.setAttribute("game", slug);
  }

  connectedCallback() {
    this.#presence = new AbortController();
    this.#ready = this.#lay(this.#presence.signal);
  }

  disconnectedCallback() {
    this.#bookmark = this.#app?.leave() ?? this.#bookmark;
    this.#presence?.abort();
    this.#presence = this.#app = null;
  }

  /** @type {(name: string, old: string | null, value: string | null) => void} */
  attributeChangedCallback(name, old, value) {
    if (old === value) return;
    if (name === "lang") return void (this.#presence && this.#layAgain());
    this.#bookmark = undefined;
    if (!this.#app || this.#isChanging) return;
    this.#isChanging = true; // a game and a deal that are set together are opened once
    this.#ready = Promise.resolve().then(() => {
      this.#isChanging = false;
      return this.#open();
    });
  }

  /** A host may ask its game for a hint as soon as the table is `ready`. */
  async #open() {
    await this.#app?.openWanted(this.#bookmark);
    await backend.prepare?.();
  }

  #layAgain() {
    this.disconnectedCallback();
    this.connectedCallback();
  }

  /** @param {AbortSignal} signal */
  async #lay(signal) {
    const look = await (looking ??= backend.look());
    if (signal.aborted) return;
    const [isPage, hadFocus] = [this.hasAttribute("page"), this.#root.activeElement !== null];
    const choose = () =>
      new Words(look.languages, [
        store.get("setting", "language")?.value,
        (isPage ? this : this.closest("[lang]"))?.getAttribute("lang"),
        look.language,
        ...navigator.languages,
      ]);
    const frame = new Frame(this.#root, { look, words: choose(), isPage, signal });
    for (const kind of ["changed", "written"])
      frame.on(store, kind, () => choose().code === frame.words.code || this.#layAgain());
    if (hadFocus) frame.keepFocus();
    this.#app = new App(frame, this);
    await this.#open();
  }
}

if (!customElements.get("kabale-table")) {
  // With a type, a url() is relative to the style sheet that has it, and not to the page.
  for (const name of ["--kabale-back-picture", "--kabale-felt-picture"])
    CSS.registerProperty?.({ name, syntax: "<url> | <image> | none", inherits: true, initialValue: "none" });
  customElements.define("kabale-table", KabaleTable);
}
