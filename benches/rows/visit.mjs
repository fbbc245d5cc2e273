// A first visit to the app on a slow connection, in headless Chromium.

import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { serve, TYPES } from "../../scripts/lib/server.mjs";

/** The "Slow 4G" of Chromium's developer tools, in milliseconds and bytes a second. */
const SLOW_4G = { latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 };

const TRIES = 5;

/** @typedef {{ paintMs: number, tilesMs: number, bytes: number }} Visit */

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} dist the folder of a build, which is served with gzip
 * @returns {Promise<Visit>} the median visit, by the time until the tiles show
 */
export async function firstVisit(browser, dist) {
  /** @type {Map<string, Buffer>} */
  const sent = new Map();
  const { url, server } = await serve((request, response) => {
    const file = join(dist, request.url.replace(/\/$/, "/index.html"));
    if (!sent.has(file)) sent.set(file, gzipSync(readFileSync(file)));
    const headers = { "content-type": TYPES[extname(file)], "content-encoding": "gzip" };
    response.writeHead(200, headers).end(sent.get(file));
  });
  const visits = [];
  while (visits.length < TRIES) visits.push(await timeVisit(browser, url));
  server.close();
  const bytes = [...sent.values()].reduce((sum, body) => sum + body.length, 0);
  return { ...visits.sort((a, b) => a.tilesMs - b.tilesMs)[Math.floor(TRIES / 2)], bytes };
}

/** @type {(browser: import("playwright-core").Browser, url: string) => Promise<Omit<Visit, "bytes">>} */
async function timeVisit(browser, url) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", { offline: false, ...SLOW_4G });
  await page.goto(url, { waitUntil: "commit" });
  const times = await page.evaluate(async () => {
    /** @type {(scope: ParentNode) => boolean} */
    const hasTiles = (scope) =>
      [...scope.querySelectorAll("*")].some(
        (it) => it.role === "gridcell" || (it.shadowRoot && hasTiles(it.shadowRoot)),
      );
    while (!hasTiles(document)) await new Promise(requestAnimationFrame);
    const tilesMs = performance.now();
    const paint = () => performance.getEntriesByName("first-contentful-paint")[0];
    while (!paint()) await new Promise(requestAnimationFrame);
    return { paintMs: paint().startTime, tilesMs };
  });
  await page.close();
  return times;
}
