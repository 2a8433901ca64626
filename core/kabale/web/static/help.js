// Explains the place under the editor's caret, and offers what may be written there.

import { backend } from "./backend.js";
import { html, listen } from "./dom.js";

const QUIET = 120; // milliseconds that the caret must rest
const REACH = 20_000; // characters sent from each side of the caret

/**
 * @param {import("./frame.js").Frame} frame
 * @param {import("./code.js").CodeBox} box
 */
export function offerHelp(frame, box) {
  const area = frame.element("yaml", HTMLTextAreaElement);
  let timer = 0;
  let shown = "";
  const place = () => `${area.selectionStart} ${area.value}`;

  /** @type {(path: string, about: string, buttons?: HTMLElement[]) => void} */
  function explain(path, about, buttons) {
    frame.element("help-path").textContent = path;
    frame.element("help-about").replaceChildren(...withCode(about));
    if (buttons) frame.element("help-choices").replaceChildren(...buttons);
  }

  function soon() {
    if (frame.root.activeElement !== area || place() === shown) return;
    clearTimeout(timer);
    timer = window.setTimeout(() => frame.attempt(ask), QUIET);
  }

  async function ask() {
    const [asked, { value, selectionStart: caret }] = [place(), area];
    if (caret > REACH) return explain("", "There is no help this far into a text.", []);
    const help = await backend.help?.(value.slice(0, caret), value.slice(caret, caret + REACH));
    // A second reply for one place would sweep the buttons from under a click.
    if (!help || asked !== place() || asked === shown) return;
    shown = asked;
    const own = () => explain(help.path.join("."), help.about || "Nothing is known of this place.");
    const buttons = help.choices.map(({ label, about, insert, back }) => {
      const onclick = () => {
        if (area.value !== value) return; // it was offered for another text
        const start = caret - help.reach[0];
        box.replace(start, caret + help.reach[1], insert);
        area.setSelectionRange(start + insert.length - back, start + insert.length - back);
        soon();
      };
      // Not `pointerenter`, which also comes when new buttons appear under a resting pointer.
      const preview = () => (about ? explain(label, about) : own());
      const events = {
        onclick,
        onfocus: preview,
        onpointermove: preview,
        onblur: own,
        onpointerleave: own,
      };
      return html("button", events, label);
    });
    explain("", "", buttons);
    own();
  }

  for (const kind of ["input", "keyup", "click", "focus"]) listen(area, kind, soon);
  frame.on(document, "selectionchange", soon);
  return {
    /** The editor has another text now. */
    reset() {
      shown = "";
      explain("", "Put the caret on a word to learn what it means, and what may go there.", []);
      soon();
    },
  };
}

/** @param {string} text With words of the spec in backquotes. */
const withCode = (text) =>
  text.split("`").map((part, at) => (at % 2 ? html("code", {}, part) : part));
