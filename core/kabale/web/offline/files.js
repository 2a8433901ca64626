// The files of an exported table: beside the page, or packed inside it.

import { Refusal } from "../static/refusal.js";

const packed = document.getElementById("files")?.textContent;
/** @type {Record<string, string> | null} */
const inside = packed ? await unpack(packed) : null;

/**
 * The text of a file, by its path from the page.
 * @param {string} path
 */
export async function read(path) {
  if (inside) return inside[path];
  const address = path.split("/").map(encodeURIComponent).join("/");
  // Without asking the host, a browser may keep the rules of an earlier export for days.
  const response = await fetch(address, { cache: "no-cache" }).catch(() => null);
  if (response?.ok) return response.text();
  throw new Refusal(`${path} could not be fetched; check the connection, and try again`, 404);
}

/** @param {string} base64 Deflated JSON. */
function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}
