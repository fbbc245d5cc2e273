// The classic scripts beside tilepath.elements.js, and the page that shows the idea.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import * as tilepath from "../../dist/tilepath.js";
import { assertAccessible, dist, host, open, press, shown, until } from "./harness.mjs";

test("the game's script solves in its worker, in Chinese, on a page in GBK", async (t) => {
  const html = `<html lang="zh-CN"><script src="tilepath.play.js"></script>
    <sliding-puzzle board="130425786"></sliding-puzzle>`;
  const page = await open(t, host(html, "text/html; charset=gbk"));
  await press(page, "求解");
  await until(() => shown(page), "123456780");
  assert.equal(page.workers().length, 1);
  assert.equal(await page.evaluate(() => customElements.get("puzzle-search")), undefined);
});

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
