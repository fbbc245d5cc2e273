// The classic scripts beside tilepath.elements.js, and the page that shows the idea.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import * as tilepath from "../../dist/tilepath.js";
import {
  assertAccessible,
  dist,
  host,
  open,
  press,
  runToEnd,
  shown,
  slide,
  until,
} from "./harness.mjs";

test("the game's script solves in its worker, in Chinese, on a page in GBK", async (t) => {
  const html = `<html lang="zh-CN"><script src="tilepath.play.js"></script>
    <sliding-puzzle board="130425786"></sliding-puzzle>`;
  const page = await open(t, host(html, "text/html; charset=gbk"));
  await press(page, "求解");
  await until(() => shown(page), "123456780");
  assert.equal(page.workers().length, 1);
  assert.equal(await page.evaluate(() => customElements.get("puzzle-search")), undefined);
});

const GAME = '<sliding-puzzle board="130425786"></sliding-puzzle>';
const SEARCH = '<puzzle-search board="283164705" goal="spiral" step="2"></puzzle-search>';
const PLAY_SCRIPT = '<script src="tilepath.play.js"></script>';
const ELEMENTS_SCRIPT = '<script src="tilepath.elements.js"></script>';
const PACKAGE = '<script type="module" src="module/elements.js"></script>';

for (const [bundles, body] of Object.entries({
  "the game's snippet above the search's": PLAY_SCRIPT + GAME + ELEMENTS_SCRIPT + SEARCH,
  "the search's snippet above the game's": ELEMENTS_SCRIPT + SEARCH + PLAY_SCRIPT + GAME,
  "the game's script and the package": PLAY_SCRIPT + GAME + PACKAGE + SEARCH,
  "the script of both and the package": ELEMENTS_SCRIPT + GAME + PACKAGE + SEARCH,
})) {
  test(`with ${bundles}, both have boards and dialogs`, async (t) => {
    const html = `<!doctype html><html lang="en">${body}`;
    const page = await open(t, host(html, "text/html"), { reducedMotion: "reduce" });
    for (const tag of ["sliding-puzzle", "puzzle-search"]) {
      const element = page.locator(tag);
      await element.getByRole("button", { name: /^Edit/ }).first().click();
      await element.getByRole("textbox").first().fill("130425785");
      await element.getByText("5 appears twice and 6 is missing").waitFor();
      await press(element, "Close");
      await element.getByRole("dialog").waitFor({ state: "hidden" });
      await element.getByText("7", { exact: true }).filter({ visible: true }).first().waitFor();
    }
    await slide(page.locator("sliding-puzzle"), 3);
    assert.equal(await shown(page), "103425786");
    assert.equal((await runToEnd(page)).moves, "UULDR");
  });
}

test("from disk, minimal.html slides the tiles home by a shortest path", async (t) => {
  const address = pathToFileURL(join(dist, "minimal.html")).href;
  const page = await open(t, address, { offline: true, reducedMotion: "reduce" });
  await page.getByText("6 moves: UURDDR").waitFor();
  await page.getByRole("button", { disabled: false }).waitFor();
  const inReadingOrder = await page.$$eval("#board div:not([hidden])", (tiles) =>
    tiles
      .map((tile) => [tile.getBoundingClientRect(), tile.textContent])
      .sort(([a], [b]) => a.y - b.y || a.x - b.x)
      .map(([, text]) => text),
  );
  assert.equal(inReadingOrder.join(""), "12345678");
  const names = await page.evaluate(() => Object.keys(window.Tilepath).sort());
  assert.deepEqual(names, Object.keys(tilepath));
  await assertAccessible(page);
});
