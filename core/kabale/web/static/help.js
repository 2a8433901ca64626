// Explains the place under the editor's caret, and offers what may be written there.

import { backend } from "./backend.js";
import { html } from "./dom.js";
import { element } from "./elements.js";

const QUIET = 120; // milliseconds that the caret must rest
const REACH = 20_000; // characters sent from each side of the caret

/** @param {import("./code.js").CodeBox} box */
export function offerHelp(box) {
  const area = element("yaml", HTMLTextAreaElement);
  let timer = 0;
  let shown = "";
  const place = () => `${area.selectionStart} ${area.value}`;

  function soon() {
    if (document.activeElement !== area || place() === shown) return;
    clearTimeout(timer);
    timer = window.setTimeout(ask, QUIET);
  }

  async function ask() {
    const [asked, { value, selectionStart: caret }] = [place(), area];
    if (caret > REACH) return explain("", "There is no help this far into a text.", []);
    const help = await backend.help?.(value.slice(0, caret), value.slice(caret, caret + REACH));
    if (!help || asked !== place()) return;
    shown = asked;
    const buttons = help.choices.map(({ label, about, insert, back }) => {
      const onclick = () => {
        if (area.value !== value) return; // it was offered for another text
        const start = caret - help.reach[0];
        box.replace(start, caret + help.reach[1], insert);
        area.setSelectionRange(start + insert.length - back, start + insert.length - back);
        soon();
      };
      const preview = () => element("help-about").replaceChildren(...withCode(about || help.about));
      return html("button", { onclick, onfocus: preview, onpointerenter: preview }, label);
    });
    explain(help.path.join("."), help.about || "Nothing is known of this place.", buttons);
  }

  for (const kind of ["input", "keyup", "click", "focus"]) area.addEventListener(kind, soon);
  document.addEventListener("selectionchange", soon);
  return {
    /** The editor has another text now. */
    reset() {
      shown = "";
      explain("", "Put the caret on a word to learn what it means, and what may go there.", []);
      soon();
    },
  };
}

/**
 * @param {string} path
 * @param {string} about
 * @param {HTMLElement[]} buttons
 */
function explain(path, about, buttons) {
  element("help-path").textContent = path;
  element("help-about").replaceChildren(...withCode(about));
  element("help-choices").replaceChildren(...buttons);
}

/** @param {string} text With words of the spec in backquotes. */
const withCode = (text) =>
  text.split("`").map((part, at) => (at % 2 ? html("code", {}, part) : part));
