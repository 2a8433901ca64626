// A small YAML text box: line numbers, colours, marked lines and indentation that carries on.

import { byId, html } from "./dom.js";

const PARTS = /((?<=^|\s)#.*$|[\w-]+(?=:(?:\s|$)))/;
const COLOURED = 50_000; // characters; a longer text would make typing slow

export class CodeBox {
  #marks = new Map();

  constructor(onEdit) {
    this.area = byId("yaml");
    this.area.addEventListener("input", () => {
      this.#paint();
      onEdit();
    });
    this.area.addEventListener("keydown", (event) => this.#indent(event));
    // The frame scrolls, never the text area, or it would slide off its coloured copy.
    this.area.addEventListener("scroll", () => (this.area.scrollTop = 0));
  }

  get text() {
    return this.area.value;
  }

  set text(text) {
    if (text !== this.area.value) this.area.value = text;
    this.#paint();
  }

  /** Mark the lines of findings, each `{line, kind}`. */
  mark(findings) {
    this.#marks = new Map(findings.map(({ line, kind }) => [line, kind]));
    this.area.ariaInvalid = String(findings.some(({ kind }) => kind === "fault"));
    this.#paint();
  }

  goTo(line, column) {
    const before = this.text.split("\n").slice(0, line - 1);
    const at = before.reduce((sum, text) => sum + text.length + 1, Math.max(0, column - 1));
    this.area.focus();
    this.area.setSelectionRange(at, at);
    byId("lines").children[line - 1]?.scrollIntoView({ block: "nearest" });
  }

  #paint() {
    const coloured = (part, at) =>
      at % 2 ? html("span", { class: part[0] === "#" ? "comment" : "key" }, part) : part;
    const isShort = this.text.length < COLOURED;
    const lines = document.createDocumentFragment();
    this.text.split("\n").forEach((line, at) => {
      lines.append(
        html(
          "div",
          { class: this.#marks.get(at + 1) },
          isShort ? line.split(PARTS).map(coloured) : line,
        ),
      );
    });
    byId("lines").replaceChildren(lines);
  }

  #indent(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    const line = this.text.slice(0, this.area.selectionStart).split("\n").at(-1);
    const indent = line.match(/^ */)[0] + (line.trimEnd().endsWith(":") ? "  " : "");
    // Nothing else inserts text and leaves the browser's own undo working.
    if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
  }
}
