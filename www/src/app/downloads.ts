// The app hands out the embed scripts and itself, with no request, so that this works offline too.

import { saveText } from "../figure/save.js";

/** The scripts that the build copies, as inert text, to the end of www/index.html. */
const SCRIPT_NAMES = ["tilepath.play.js", "tilepath.elements.js"] as const;

export type ScriptName = (typeof SCRIPT_NAMES)[number];

/** The page as far as the app's script, copied before the app changes it. */
const served = document.documentElement.cloneNode(true) as HTMLElement;

/** The app starts before the scripts at the end of the page have arrived, so a download waits. */
const pageLoaded = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

function copyOfScript(name: ScriptName): Node {
  return (document.getElementById(name) as HTMLElement).cloneNode(true);
}

export async function saveScript(name: ScriptName): Promise<void> {
  await pageLoaded;
  saveText(name, copyOfScript(name).textContent ?? "", "text/javascript");
}

export async function saveApp(): Promise<void> {
  await pageLoaded;
  const page = served.cloneNode(true) as HTMLElement;
  page.querySelector("body")?.append(...SCRIPT_NAMES.map(copyOfScript));
  saveText("tilepath.html", `<!doctype html>\n${page.outerHTML}`, "text/html");
}
