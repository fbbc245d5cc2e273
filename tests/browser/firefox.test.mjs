// A smoke test of the app and an embed in Firefox.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { browserProgram } from "../../scripts/lib/browsers.mjs";
import { filesIn, serve } from "../../scripts/lib/server.mjs";
import { root } from "../../scripts/lib/shell.mjs";

const { url, server } = await serve(filesIn(join(root, "dist")));
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: browserProgram("firefox"),
  defaultViewport: { width: 1280, height: 900 },
  timeout: 120_000,
});
after(async () => {
  await browser.close();
  server.close();
});

async function open(t, address) {
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  t.after(() => assert.deepEqual(faults, []));
  await page.goto(url + address);
  await page.waitForSelector("body:not([aria-busy])");
  return page;
}

async function press(page, tag, label) {
  await page.locator(`${tag} >>> ::-p-text(${label})`).click();
}

function reaches(page, tiles) {
  const shows = (tiles) =>
    document.querySelector("sliding-puzzle").current.tiles.join("") === tiles;
  return page.waitForFunction(shows, {}, tiles);
}

test("the app solves and searches in Firefox", async (t) => {
  const page = await open(t, "#v=1&view=play&size=2x3&start=4,1,2,5,0,3&goal=1,2,3,4,5,0");
  await press(page, "sliding-puzzle", "Solve");
  await reaches(page, "123450");
  await page.click("#lab-tab");
  await page.evaluate(() =>
    addEventListener("search-done", ({ detail }) => {
      window.found = detail.moves;
    }),
  );
  await press(page, "puzzle-search", "Run to end");
  assert.equal(await (await page.waitForFunction(() => window.found)).jsonValue(), "LURRD");
});

test("an embed solves in Firefox", async (t) => {
  const page = await open(t, "examples.html");
  await press(page, "sliding-puzzle", "Solve");
  await reaches(page, "123456780");
});
