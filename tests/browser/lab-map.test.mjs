// The map of a whole search, and Versus.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, embed, linkFields, press, until } from "./harness.mjs";
import { CLASSIC, drawn, labInApp, saved, set } from "./lab-driver.mjs";

const NORVIG = 'board="724506831" goal="012345678"';

/** How many pixels of each map are painted. */
const inked = (page) =>
  page.locator("tilepath-map canvas").evaluateAll((all) =>
    all.map((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter(Boolean).length;
    }),
  );

test("a search outgrows the tree into the map, where a click gives a node's card", async (t) => {
  const page = await embed(t, `<puzzle-search ${NORVIG} step="3"></puzzle-search>`);
  await until(async () => (await drawn(page)) > 3);
  await set(page, { step: 100 });
  await until(async () => (await inked(page))[0] > 500);
  const [early] = await inked(page);
  await set(page, { step: "end" });
  await until(async () => (await inked(page))[0] > 3 * early);
  const map = page.getByRole("img", { name: /Search map.*2,361.*solution has 26 moves/ });
  await map.click();
  await page.getByRole("group", { name: "S0", exact: true }).waitFor();
  await assertAccessible(page);

  await press(page, "Tree");
  await page.locator("[data-name=S0]").waitFor();
  await set(page, { view: "chart" });
  assert.match(await page.getByRole("alert").innerText(), /view.*auto, tree or map/);
});

test("the map and Versus are in the link, and each saves a picture", async (t) => {
  const page = await labInApp(t, `${CLASSIC} step="2"`);
  const widthOfSaved = async () =>
    (await saved(page, page.getByRole("button", { name: "Save PNG" }).first())).readUInt32BE(16);
  await press(page, "Map");
  await until(() => linkFields(page).show, "map");
  await press(page, "Export");
  assert.equal(await widthOfSaved(), 1280);

  await press(page, "Close", "Versus");
  await page.getByRole("region", { name: "Second search" }).waitFor();
  await page.keyboard.press("ArrowRight");
  await until(() => linkFields(page).step, "3");
  await page.reload();
  const facts = () => page.locator("tilepath-versus dd").allInnerTexts();
  await until(facts, ["3", "9", "3", "8"]);
  await press(page, "Run to end");
  await until(facts, ["5", "12", "5 moves", "26", "46", "5 moves"]);
  await until(async () => (await inked(page)).filter((count) => count > 500).length, 2);
  assert.equal(await widthOfSaved(), 2560);
  await assertAccessible(page);
  await press(page, "Back to one search");
  await until(() => linkFields(page)["versus.algorithm"] === undefined);
});
