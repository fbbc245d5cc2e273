// What the store needs a browser for: real tabs, reloads, Back, IndexedDB and files. The rules
// themselves are tested in tests/logic.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  host,
  linkFields,
  open,
  openPage,
  openTab,
  press,
  shown,
  slide,
  until,
} from "./harness.mjs";

const whole = JSON.parse(
  readFileSync(new URL("../fixtures/stored-v1-whole.json", import.meta.url)),
);
const playLink = (start) => `#v=1&view=play&size=3x3&start=${[...start]}&goal=1,2,3,4,5,6,7,8,0`;
const SAMPLE = playLink("130425786");
const LAB = `${playLink("413026758").replace("play", "search")}&algorithm=bfs&order=RLDU`;

/** Opens the app in another tab of the same browser. */
async function newTab(page, hash = "") {
  const tab = await page.context().newPage();
  await tab.goto(new URL(`./${hash}`, page.url()).href);
  return tab;
}

/** Opens the app in a browser that holds the pinned save of version 1, with its photo. */
async function withVersion1(t, hash) {
  const page = await open(t, host("<title>Empty</title>", "text/html"));
  await page.evaluate(({ save, photo }) => {
    localStorage.tilepath = JSON.stringify(save);
    const bytes = Uint8Array.from(atob(photo.base64), (byte) => byte.charCodeAt(0)).buffer;
    const request = indexedDB.open("tilepath");
    request.onupgradeneeded = () =>
      request.result.createObjectStore("photos").put({ bytes, type: photo.type }, "photo.v1");
    return new Promise((resolve) => Object.assign(request, { onsuccess: resolve })).then(() => {});
  }, whole);
  return newTab(page, hash);
}

const hasPicture = (page) => page.getByRole("grid").locator("canvas").first().waitFor();
const rowsOfCompare = (page) => page.getByRole("row").filter({ hasText: /Breadth-first.*RLDU/s });

async function assertHoldsPinnedSave(page) {
  assert.equal(await shown(page), "135426780");
  await hasPicture(page);
  await press(page, "More", "Records");
  assert.deepEqual(await page.locator(".record h3").allInnerTexts(), [
    "3×3 · Daily",
    "3×3 · Random",
  ]);
  await press(page, "Close");
  await openTab(page, "Lab");
  assert.deepEqual([linkFields(page).order, linkFields(page).step], ["RLDU", "2"]);
  await openPage(page, "Compare");
  await rowsOfCompare(page).waitFor();
  await openPage(page, "Homework");
  await page.getByRole("cell", { name: whole.homeworkBoards[4] }).waitFor();
}

test("a save of version 1 opens whole, and a saved file takes it all to another browser", async (t) => {
  const page = await withVersion1(t);
  await assertHoldsPinnedSave(page);
  await press(page, "Help");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save everything to a file"),
  ]);

  const other = await open(t);
  await press(other, "Help");
  const chooser = other.getByLabel("Open a saved file");
  await chooser.setInputFiles({
    name: "a.json",
    mimeType: "text/plain",
    buffer: Buffer.from("{}"),
  });
  assert.match(await other.getByRole("alert").innerText(), /a\.json/);
  await chooser.setInputFiles(await file.path());
  await hasPicture(other);
  await assertHoldsPinnedSave(other);
});

test("with a set made, nothing that Share offers for the lab holds it", async (t) => {
  const page = await open(t, whole.homeworkLink);
  await page.getByRole("cell", { name: whole.homeworkBoards[4] }).waitFor();
  for (const name of ["Search", "Compare"]) {
    await openPage(page, name);
    await press(page, "Share");
    const offers = await page
      .locator("tilepath-share textarea")
      .evaluateAll((all) => all.map(({ value }) => value));
    assert.ok(offers.length >= 2);
    assert.doesNotMatch([page.url(), ...offers].join(), /homework|seed/);
    await press(page, "Close");
  }
});

test("an earlier link to the lab brings Compare's rows, and does not give away its set", async (t) => {
  const page = await open(t, whole.labLinkWithSet);
  await press(page, "Step");
  await openPage(page, "Compare");
  await rowsOfCompare(page).waitFor();
  await openPage(page, "Homework");
  await page.getByRole("button", { name: "Make the set" }).waitFor();
  assert.doesNotMatch(
    page.url() + (await page.evaluate(() => JSON.stringify(localStorage))),
    /seed/,
  );
});

test("Back and then a step, or another's link, drops none of Compare's rows", async (t) => {
  const page = await open(t, LAB);
  await openPage(page, "Compare");
  await openPage(page, "Search");
  await openPage(page, "Compare");
  await press(page, "Add current settings");
  for (const tool of [undefined, "compare", undefined]) {
    await page.goBack();
    await page.locator(tool ? "tilepath-compare-page" : "puzzle-search").waitFor();
  }
  await press(page, "Step");
  await openPage(page, "Compare");
  await rowsOfCompare(page).waitFor();

  await press(await newTab(page, `${LAB}&data.compare=ucs`), "Step");
  await rowsOfCompare(await newTab(page, `${LAB}&tool=compare`)).waitFor();
});

test("Back returns to one's own game from a link's moves, and a reload keeps each tab's game", async (t) => {
  const first = await open(t, SAMPLE);
  await slide(first, 5, 6);
  await first.goto(`${first.url()}&moves=LD`);
  await until(() => shown(first), "123405786");
  await first.goBack();
  await until(() => shown(first), "135426780");

  const second = await newTab(first, SAMPLE);
  await slide(second, 8);
  await slide(first, 6);
  for (const tab of [first, second]) await tab.reload();
  assert.deepEqual([await shown(first), await shown(second)], ["135420786", "135426708"]);
});

test("the lab's search outlasts a reload in Play, and the plain address", async (t) => {
  const page = await open(t, LAB);
  await press(page, "Step", "Step");
  await openTab(page, "Play");
  await press(page, "Shuffle");
  await page.reload();
  for (const tab of [page, await newTab(page)]) {
    await openTab(tab, "Lab");
    assert.equal(new URL(tab.url()).hash, `${LAB}&step=2`);
  }
});

test("a pasted photo is kept over a reload, and the first save asks for lasting storage", async (t) => {
  const init = () => {
    navigator.storage.persist = async () => Object.assign(window, { asked: true });
  };
  const page = await open(t, SAMPLE, { init });
  assert.equal(await page.evaluate(() => window.asked), undefined);
  await page.evaluate(({ base64, type }) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(
      new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "a.jpg", { type }),
    );
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, whole.photo);
  await hasPicture(page);
  assert.equal(await page.evaluate(() => window.asked), true);
  const isShownLater = async () => {
    const later = await newTab(page);
    await later.locator("[role=grid] canvas, #notices p").first().waitFor();
    return (await later.locator("#notices p").count()) === 0;
  };
  await until(isShownLater);
});
