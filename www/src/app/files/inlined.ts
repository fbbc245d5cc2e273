// Where tilepath.html gets its other files. A page on disk cannot fetch, so the build packs each
// into an element at the page's end, whose id is the file's name.

import { unpack } from "../../engine/unpack.js";
import type { FileName } from "./served.js";

/** The page itself, copied before the app changes it. */
const original = `<!doctype html>\n${document.documentElement.outerHTML}`;

export async function openFile(name: FileName): Promise<Response> {
  if (name === "tilepath.html") return new Response(original);
  return new Response(unpack(document.getElementById(name)?.textContent ?? ""));
}
