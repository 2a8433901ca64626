// The panel beside the table, with the rules or the editor.

import { element } from "./elements.js";
import { store } from "./store.js";

/** @typedef {"rules" | "edit" | null} Shown */

/** Emits `changed`. */
class Panel extends EventTarget {
  /** @type {Shown} */
  shown = null;

  /** @param {Shown} shown */
  show(shown) {
    this.shown = shown;
    for (const id of ["rules", "edit"]) element(id).ariaPressed = String(id === shown);
    element("panel").hidden = !shown;
    document.body.classList.toggle("editing", shown === "edit");
    store.put("setting", { id: "editing", on: shown === "edit" });
    this.dispatchEvent(new Event("changed"));
  }

  /**
   * Asking for the one on show closes the panel. It takes the focus, so that the keys scroll it.
   * @param {Shown} wanted
   */
  toggle(wanted) {
    this.show(wanted === this.shown ? null : wanted);
    if (this.shown) element("panel").focus();
  }
}

export const panel = new Panel();
