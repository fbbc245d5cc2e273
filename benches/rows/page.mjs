// What a page downloads, and how long it waits, in headless Chromium.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { browserProgram, CHROMIUM_FLAGS } from "../../scripts/lib/browsers.mjs";
import { filesIn, serve } from "../../scripts/lib/server.mjs";
import { HARDEST_EIGHT_PUZZLE } from "../boards.mjs";
import { inEachCheckout } from "../contestants.mjs";
import { row, timeRow } from "../table.mjs";
import { firstVisit } from "./visit.mjs";

/** @typedef {import("playwright-core").Page} Page */

const TRIES = 7;

/** The first call unpacks and compiles the wasm. @type {(page: Page) => Promise<number>} */
function firstUse(page) {
  return page.evaluate(async () => {
    const { step } = await import("/tilepath.js");
    const began = performance.now();
    step([1, 3, 0, 4, 2, 5, 7, 8, 6], "L");
    return performance.now() - began;
  });
}

/** @type {(page: Page) => Promise<number>} */
async function runToEnd(page) {
  await page.addScriptTag({ url: "/tilepath.elements.js" });
  await page.evaluate((board) => {
    document.body.innerHTML = `<puzzle-search board="${board}" algorithm="bfs"></puzzle-search>`;
  }, HARDEST_EIGHT_PUZZLE.name);
  return page.getByRole("button", { name: "Run to end" }).evaluate(async (button) => {
    const began = performance.now();
    await new Promise((resolve) => {
      addEventListener("search-done", resolve);
      button.click();
    });
    return performance.now() - began;
  });
}

/**
 * The median of several tries, each in a new tab with nothing cached.
 * @type {(browser: import("playwright-core").Browser, checkout: string, measure: typeof firstUse) => Promise<{ ms: number }>}
 */
async function median(browser, checkout, measure) {
  const files = filesIn(join(checkout, "dist"));
  const { url, server } = await serve((request, response) =>
    request.url === "/" ? response.end("<!doctype html>") : files(request, response),
  );
  const times = [];
  while (times.length < TRIES) {
    const page = await browser.newPage();
    await page.goto(url);
    times.push(await measure(page));
    await page.close();
  }
  server.close();
  return { ms: times.sort((a, b) => a - b)[Math.floor(TRIES / 2)] };
}

export async function inAPage() {
  for (const name of ["tilepath.elements.js", "tilepath.play.js", "tilepath.js"]) {
    const sizes = await inEachCheckout((checkout) => {
      const file = join(checkout, "dist", name);
      return existsSync(file) ? `${Math.round(gzipSync(readFileSync(file)).length / 1000)} kB` : "";
    });
    row(`\`${name}\`, gzip`, sizes);
  }
  const executablePath = browserProgram("chromium");
  const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
  const visits = await inEachCheckout((checkout) => firstVisit(browser, join(checkout, "dist")));
  row(
    "The app until its tiles show, gzip",
    visits.map(({ bytes }) => `${Math.round(bytes / 1000)} kB`),
  );
  timeRow(
    "The app on slow 4G: first paint",
    visits.map(({ paintMs }) => ({ ms: paintMs })),
  );
  timeRow(
    "The app on slow 4G: its tiles",
    visits.map(({ tilesMs }) => ({ ms: tilesMs })),
  );
  for (const [work, measure] of [
    ["First use in a page: unpacking and compiling", firstUse],
    [`"Run to end" in the lab, breadth-first from ${HARDEST_EIGHT_PUZZLE.name}`, runToEnd],
  ]) {
    timeRow(work, await inEachCheckout((checkout) => median(browser, checkout, measure)));
  }
  await browser.close();
}
