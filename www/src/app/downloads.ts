// The app hands out the embed script and itself, with no request, so that this works offline too.

import packedWasm from "#wasm-packed";
import { saveText } from "../figure/save.js";
import { SCRIPT_NAME } from "./snippets.js";

/** The page as far as the app's script, copied before the app changes it. */
const served = document.documentElement.cloneNode(true) as HTMLElement;

/** It ends the page, where it delays nothing, and has a gap for the wasm, which the app has too. */
function embedScript(): HTMLElement {
  return document.getElementById("embed-script") as HTMLElement;
}

export function saveScript(): void {
  const script = embedScript().textContent.replace('WASM = ""', `WASM = "${packedWasm}"`);
  saveText(SCRIPT_NAME, script, "text/javascript");
}

export function saveApp(): void {
  const page = served.cloneNode(true) as HTMLElement;
  page.querySelector("body")?.append(embedScript().cloneNode(true));
  saveText("tilepath.html", `<!doctype html>\n${page.outerHTML}`, "text/html");
}
