// How long the map of a large search takes to draw, in headless Chromium.

import { chromium } from "playwright-core";
import { browserProgram, CHROMIUM_FLAGS } from "../../scripts/lib/browsers.mjs";
import { filesIn, serve } from "../../scripts/lib/server.mjs";
import { dist } from "../../scripts/lib/shell.mjs";
import { row, time } from "../table.mjs";

const TRIES = 7;
/** Korf's first 15-puzzle, on which A* fills any node limit that is tried here. */
const PUZZLE = 'board="14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3" goal="blank-first"';

/**
 * Runs in the page. The first drawing is timed from the end of the search, and works out each node's
 * place and f. The second follows a zoom. Then come the longest tasks of both, and of the search.
 * @type {(attributes: string) => Promise<number[]>}
 */
async function drawTwice(attributes) {
  const painted = () =>
    new Promise((resolve) => {
      const { prototype } = CanvasRenderingContext2D;
      const { putImageData } = prototype;
      prototype.putImageData = function (...args) {
        prototype.putImageData = putImageData;
        this.putImageData(...args);
        requestAnimationFrame(() => setTimeout(resolve));
      };
    });
  document.body.innerHTML = `<puzzle-search ${attributes} step="end" view="map"></puzzle-search>`;
  await new Promise((resolve) => setTimeout(resolve));
  let [lastTick, stall] = [performance.now(), 0];
  setInterval(() => {
    stall = Math.max(stall, performance.now() - lastTick);
    lastTick = performance.now();
  });
  await new Promise((resolve) => addEventListener("search-done", resolve));
  const [began, searchStall] = [performance.now(), stall];
  stall = 0;
  await painted();
  const drawn = performance.now();
  const map = document.querySelector("puzzle-search").shadowRoot.querySelector("tilepath-map");
  map.shadowRoot.querySelector("[aria-label='Zoom in']").click();
  await painted();
  return [drawn - began, performance.now() - drawn, stall, searchStall];
}

export async function mapDrawing() {
  const executablePath = browserProgram("chromium");
  const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
  const files = filesIn(dist);
  const { url, server } = await serve((request, response) =>
    request.url === "/"
      ? response.end('<!doctype html><script src="tilepath.elements.js"></script>')
      : files(request, response),
  );
  for (const nodes of [200_000, 2_000_000]) {
    const tries = [];
    while (tries.length < TRIES) {
      const page = await browser.newPage({ deviceScaleFactor: 2 });
      await page.goto(url);
      tries.push(await page.evaluate(drawTwice, `${PUZZLE} node-limit="${nodes}"`));
      await page.close();
    }
    const sorted = (column) => tries.map((times) => times[column]).sort((a, b) => a - b);
    const [first, again, stall, searchStall] = [0, 1, 2, 3].map((column) =>
      time(sorted(column)[Math.floor(TRIES / 2)]),
    );
    row(`The map of ${nodes.toLocaleString("en")} nodes: drawn, and again zoomed`, [
      `${first}, ${again}`,
    ]);
    row("The same: longest task, and that of its search", [`${stall}, ${searchStall}`]);
  }
  server.close();
  await browser.close();
}
