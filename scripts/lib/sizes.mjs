// What a visitor downloads, as a server's gzip would send it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/**
 * @param {string} dist the folder of a build
 * @returns {Record<string, string>} the size of each download, such as "150 kB"
 */
export function downloadSizes(dist) {
  const page = readFileSync(join(dist, "index.html"), "utf8");
  const downloads = {
    "The app, until its tiles show": ["index.html", ...(page.match(/assets\/[\w.-]+/g) ?? [])],
    "Both elements, tilepath.elements.js": ["tilepath.elements.js"],
    "The game, tilepath.play.js": ["tilepath.play.js"],
    "The API, tilepath.js": ["tilepath.js"],
  };
  /** @type {(files: string[]) => number} */
  const bytes = (files) =>
    files.reduce((sum, file) => sum + gzipSync(readFileSync(join(dist, file))).length, 0);
  return Object.fromEntries(
    Object.entries(downloads).map(([name, files]) => [
      name,
      `${Math.round(bytes(files) / 1000)} kB`,
    ]),
  );
}
