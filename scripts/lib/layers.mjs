// Holds the front end to its layers: a folder imports only from those listed before it.

import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { fail, root } from "./shell.mjs";

/** The folders of www/src. One that is not listed counts as its parent, and "." is the top. */
const LAYERS = [
  "engine",
  "messages",
  "ui",
  "board",
  "editor",
  "figure",
  "play",
  "lab/model",
  "lab/tree",
  "lab/map",
  "lab",
  ".",
  "entries",
  "app",
];

const RELATIVE_IMPORT = /\b(?:from|import)[ (]"(\.[^"]*)"/g;

/** @type {(path: string) => number} */
function layerOf(path) {
  return LAYERS.includes(path) ? LAYERS.indexOf(path) : layerOf(posix.dirname(path));
}

export function checkLayers() {
  const source = join(root, "www", "src");
  const files = readdirSync(source, { recursive: true })
    .map((file) => file.replaceAll(sep, "/"))
    .filter((file) => file.endsWith(".ts"));
  const breaches = files.flatMap((file) =>
    [...readFileSync(join(source, file), "utf8").matchAll(RELATIVE_IMPORT)]
      .map(([, path]) => posix.join(posix.dirname(file), path))
      .filter((imported) => !imported.startsWith("../generated/"))
      .filter((imported) => layerOf(imported) > layerOf(file))
      .map((imported) => `\n  ${file} imports ${imported}`),
  );
  if (breaches.length > 0) {
    fail(
      `a folder may import only from those before it in ${LAYERS.join(" ")}${breaches.join("")}`,
    );
  }
}
