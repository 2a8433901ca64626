// Finding the page's elements by id, with their types, and small parts that dialogs share.

import { html } from "./dom.js";

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new TypeError(`the page has no #${id}`);
  return /** @type {T} */ (found);
}

/** @param {string} id */
export const dialog = (id) => element(id, HTMLDialogElement);

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 */
export const button = (label, onclick) => html("button", { onclick }, label);

/** @param {number} time Milliseconds since 1970. */
export const timeText = (time) =>
  new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

/**
 * Let a button choose a file.
 * @param {string} id
 * @param {string} accept
 * @param {(file: File) => unknown} take
 */
export function chooseFileWith(id, accept, take) {
  const input = html("input", { type: "file", accept, hidden: true });
  input.addEventListener("change", () => {
    const [file] = input.files;
    input.value = "";
    return file && take(file);
  });
  element(id).after(input);
  element(id).addEventListener("click", () => input.click());
}
