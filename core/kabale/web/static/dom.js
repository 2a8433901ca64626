// Building elements. Text always goes in as text, never as markup.

const SVG = "http://www.w3.org/2000/svg";

export const byId = (id) => document.getElementById(id);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter((child) => child != null && child !== false));
  return element;
}

export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS(SVG, tag), attributes, children);

export const plural = (count, noun, many = `${noun}s`) => `${count} ${count === 1 ? noun : many}`;

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

export function download(name, text) {
  const url = URL.createObjectURL(
    new Blob([text], { type: `application/${name.split(".").at(-1)}` }),
  );
  html("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 10_000);
}
