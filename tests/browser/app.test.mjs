// The app's own work: the address, version 1 of links and saves, the language, Help and Share.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  assertAccessible,
  dist,
  embed,
  host,
  open,
  openTab,
  PHONE,
  press,
  runToEnd,
  shown,
  slide,
  stateOf,
  until,
} from "./harness.mjs";

const stored = JSON.parse(readFileSync(new URL("../fixtures/stored-v1.json", import.meta.url)));
const SAMPLE = stored.bareLink.replace("&bare=1", "");

const labStart = async (page) => (await stateOf(page, "puzzle-search")).start.tiles.join("");
const notices = (page) => page.locator("#notices").innerText();
const seeded = (save) =>
  `localStorage.tilepath ??= ${JSON.stringify(typeof save === "string" ? save : JSON.stringify(save))}`;

test("a first visit shows a shuffled 8-puzzle, and puts it in the address", async (t) => {
  const page = await open(t);
  const board = await shown(page);
  assert.equal([...board].sort().join(""), "012345678");
  assert.notEqual(board, "123456780");
  assert.ok(page.url().includes(`start=${[...board]}`), page.url());
  assert.equal(await notices(page), "");
});

test("pinned links open whole, and are written back as they were", async (t) => {
  const page = await open(t, stored.playLink);
  assert.equal(await shown(page), "412503");
  const { searchLink, heuristicLink, depthLink, playLink, movesLink } = stored;
  for (const link of [searchLink, heuristicLink, depthLink, playLink, movesLink]) {
    await page.goto(page.url().replace(/#.*/, link));
    await page.reload();
    assert.equal(await notices(page), "");
    assert.equal(new URL(page.url()).hash, link);
  }
  await page.goto(page.url().replace(/#.*/, stored.searchLink));
  await until(() => page.getByRole("slider", { name: "Position" }).inputValue(), "4");
  await page.keyboard.press("PageDown");
  await until(() => page.url().endsWith("step=5"));
  await page.goto(page.url().replace(/#.*/, stored.compareLink));
  const rows = { compare: "bfs;astar weight=2" };
  await until(async () => (await stateOf(page, "puzzle-search")).data, rows);
});

test("a pinned save opens whole", async (t) => {
  const page = await open(t, "", { init: seeded(stored.save) });
  const { settings, photo, ...game } = await stateOf(page, "sliding-puzzle");
  assert.deepEqual({ ...game, elapsedMs: 61_000 }, stored.save.games[0]);
  assert.ok(game.elapsedMs >= 61_000);
  assert.deepEqual(settings, stored.save.settings);
  assert.equal(await page.getAttribute("html", "lang"), "zh-CN");
  await page.goto(page.url().replace(/#.*/, stored.playLink));
  await until(() => shown(page), "412053");
});

test("a reload resumes the game with its undo history", async (t) => {
  const page = await open(t, SAMPLE);
  await slide(page, 3);
  await slide(page, 2);
  await page.reload();
  assert.equal(await shown(page), "123405786");
  await press(page, "Undo");
  assert.equal(await shown(page), "103425786");
});

test("a reload keeps the photo", async (t) => {
  const page = await open(t, SAMPLE);
  const buffer = await page.screenshot();
  await page.$eval(
    "sliding-puzzle",
    (element, bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(
        new File([new Uint8Array(bytes)], "photo.png", { type: "image/png" }),
      );
      element.ownerDocument.body.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true }),
      );
    },
    [...buffer],
  );
  const photoSize = () =>
    page.$eval("sliding-puzzle", (element) => element[Symbol.for("tilepath.state")].photo?.size);
  await until(async () => (await photoSize()) > 0);
  const size = await photoSize();
  await until(() => page.evaluate(() => "photoSavedAt" in JSON.parse(localStorage.tilepath)));
  await page.reload();
  await until(photoSize, size);
  assert.equal((await stateOf(page, "sliding-puzzle")).settings.picture, "photo");
});

test("Back undoes a change of tab or puzzle, and brings the moves back", async (t) => {
  const page = await open(t, SAMPLE);
  await slide(page, 3);
  await press(page, "Shuffle");
  await until(() => page.url().includes(SAMPLE), false);
  const shuffled = await shown(page);
  await openTab(page, "Search");
  assert.equal(await labStart(page), shuffled);
  await press(page, "Step");
  await until(() => page.url().includes("step=1"));
  await page.goBack();
  await page.locator("sliding-puzzle").waitFor();
  assert.equal(await shown(page), shuffled);
  await page.goBack();
  await until(() => shown(page), "103425786");
  await page.goForward();
  await until(() => shown(page), shuffled);
});

test("the lab's puzzle comes along to Play, and its heuristic gives way to a new goal", async (t) => {
  const page = await open(t, stored.heuristicLink);
  await openTab(page, "Play");
  assert.equal(await shown(page), "283164705");
  await page.goto(page.url().replace(/#.*/, stored.playLink));
  await openTab(page, "Search");
  assert.equal(await labStart(page), "412503");
});

test("a damaged link gets a notice, and leaves the saved game as it was", async (t) => {
  const page = await open(t, SAMPLE);
  await slide(page, 3);
  for (const [link, notice] of [
    [stored.playLink.slice(0, -4), /damaged/],
    [stored.playLink.replace("4,1,2", "4,4,2"), /damaged/],
    [stored.searchLink.replace("bfs", "<img src=x>"), /damaged/],
    [stored.searchLink.replace("step=4", "step=-1"), /damaged/],
    ["#%", /damaged/],
    [stored.playLink.replace("v=1", "v=2"), /newer/],
  ]) {
    const address = page.url().replace(/#.*/, link);
    await page.goto("about:blank");
    await page.goto(address);
    assert.match(await notices(page), notice, link);
    assert.equal(await shown(page), "103425786");
  }
});

test("a damaged save gets a notice and a working page, and is put aside", async (t) => {
  const save = { ...stored.save, locale: undefined };
  for (const damaged of [
    "{",
    "null",
    JSON.stringify({ ...save, games: [{}] }),
    JSON.stringify({ ...save, settings: { timer: "maybe" } }),
    JSON.stringify({ ...save, lab: { start: "11" } }),
    JSON.stringify({ ...save, games: [{ ...save.games[0], done: ["U"] }] }),
  ]) {
    const page = await open(t, "", { init: seeded(damaged) });
    assert.match(await notices(page), /could not be read/, damaged);
    assert.equal(await page.evaluate(() => localStorage["tilepath.unreadable"]), damaged);
    await press(page, "Shuffle");
    await page.reload();
    assert.equal(await notices(page), "");
    await page.close();
  }
});

test("a newer version's save is left as it is", async (t) => {
  const newer = JSON.stringify({ version: 2 });
  const page = await open(t, "", { init: seeded(newer) });
  await press(page, "Shuffle");
  assert.match(await notices(page), /newer/);
  assert.equal(await page.evaluate(() => localStorage.tilepath), newer);
});

test("leaving an idle tab does not undo the moves made in another", async (t) => {
  const idle = await open(t, SAMPLE);
  const busy = await idle.context().newPage();
  await busy.goto(idle.url());
  await slide(busy, 3);
  await busy.goto("about:blank");
  await idle.reload();
  assert.equal(await shown(idle), "103425786");
});

test("blocked storage gets a notice and a working page", async (t) => {
  const init = () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  };
  const page = await open(t, SAMPLE, { init });
  assert.match(await notices(page), /will not save/);
  await slide(page, 3);
  assert.equal(await shown(page), "103425786");
});

test("the language follows the browser, and the switch is remembered", async (t) => {
  const page = await open(t, "", { locale: "zh-CN" });
  await page.getByRole("tab", { name: "搜索" }).waitFor();
  await press(page, "English");
  await page.getByRole("button", { name: "Shuffle" }).waitFor();
  await page.reload();
  await page.getByRole("button", { name: "Shuffle" }).waitFor();
});

test("the bare view has no header, and leaves storage and the address alone", async (t) => {
  const page = await open(t, stored.bareLink);
  await slide(page, 3);
  await press(page, "Shuffle");
  assert.equal(await page.locator("body > header").isVisible(), false);
  assert.equal(new URL(page.url()).hash, stored.bareLink);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test("what Share hands out works from disk, with no network", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "tilepath-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const page = await open(t, stored.searchLink);
  await press(page, "Share");
  await page.getByText("others cannot open it").waitFor();
  assert.equal(await offered(page, "Link"), page.url());
  assert.match(await offered(page, "not allowed"), /^<iframe src="http.*&amp;bare=1"/);
  writeFileSync(join(folder, "notes.html"), await offered(page, "Embed in a page"));
  for (const name of ["Download the script", "Download the offline app"]) {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
    await download.saveAs(join(folder, download.suggestedFilename()));
  }
  const script = (at) => readFileSync(join(at, "tilepath.elements.js"), "utf8");
  assert.ok(script(folder) === script(dist));

  const fromDisk = (file) => open(t, pathToFileURL(join(folder, file)).href, { offline: true });
  const notes = await fromDisk("notes.html");
  const { options } = await stateOf(page, "puzzle-search");
  assert.deepEqual((await stateOf(notes, "puzzle-search")).options, options);
  const app = await fromDisk("tilepath.html");
  await press(app, "Solve");
  await until(() => shown(app), "123456780");
  assert.equal(app.workers().length, 1);
});

const offered = (page, name) => page.getByRole("textbox", { name }).inputValue();

test("Share gives the game as it is on screen, or the fresh puzzle", async (t) => {
  const page = await open(t, SAMPLE);
  await slide(page, 3, 2);
  await press(page, "Share");
  const visitor = await open(t, await offered(page, "Link"));
  await visitor.reload();
  assert.equal(await shown(visitor), "123405786");
  assert.equal((await stateOf(visitor, "sliding-puzzle")).assisted, true);

  const tag = (attributes) =>
    `<script src="tilepath.play.js"></script>\n<sliding-puzzle ${attributes}></sliding-puzzle>`;
  assert.equal(await offered(page, "Embed in a page"), tag('board="123405786"'));
  await press(page, "Playback only");
  const replay = tag('board="130425786" moves="LD" controls="playback"');
  assert.equal(await offered(page, "Embed in a page"), replay);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download the script"),
  ]);
  assert.equal(download.suggestedFilename(), "tilepath.play.js");
  await press(page, "Fresh puzzle");
  assert.equal(new URL(await offered(page, "Link")).hash, SAMPLE);
});

test("the lab's tag shows the same search at the same step", async (t) => {
  const page = await open(t, stored.heuristicLink);
  await press(page, "Share", "None");
  const figure = await embed(t, await offered(page, "Embed in a page"));
  assert.deepEqual(await stateOf(figure, "puzzle-search"), await stateOf(page, "puzzle-search"));
  assert.equal(await figure.$eval("puzzle-search", ({ controls }) => controls), "none");
});

test("Back closes a dialog, and the page still takes taps", async (t) => {
  const page = await open(t, SAMPLE);
  for (const name of ["Rules", "Share"]) {
    await openTab(page, "Search");
    await press(page, name);
    await page.goBack();
    await until(() => page.locator("dialog[open]").count(), 0);
  }
  await press(page, "Shuffle", "Edit board");
  await page.goBack();
  await until(() => page.locator("dialog[open]").count(), 0);
  await slide(page, 3);
  assert.equal(await shown(page), "103425786");
});

test("after a click on a tab, the arrow keys work in its view", async (t) => {
  const page = await open(t, SAMPLE);
  await openTab(page, "Search");
  await page.keyboard.press("ArrowRight");
  await until(() => page.url().endsWith("step=1"));
  await openTab(page, "Play");
  await page.keyboard.press("ArrowRight");
  assert.equal(await shown(page), "103425786");
});

test("a solution that was seen in the lab counts as help in the game", async (t) => {
  const page = await open(t, SAMPLE);
  await slide(page, 3);
  await openTab(page, "Search");
  await runToEnd(page);
  await openTab(page, "Play");
  await slide(page, 2, 5, 6);
  await page.getByText("Solved in 4 moves, with help.").waitFor();
});

test("the app starts where its address cannot be written", async (t) => {
  const page = await open(
    t,
    host("<!doctype html><title>Host</title><iframe></iframe>", "text/html"),
  );
  const app = readFileSync(join(dist, "tilepath.html"), "utf8");
  await page.$eval("iframe", (frame, srcdoc) => Object.assign(frame, { srcdoc, height: 700 }), app);
  const frame = page.frameLocator("iframe");
  await openTab(frame, "Search");
  await press(frame, "Step");
  assert.equal(await frame.locator("puzzle-search").evaluate(({ step }) => step), 4);
});

test("a first visit's lab opens on the classic board, and leaves the game alone", async (t) => {
  const page = await open(t);
  const dealt = await shown(page);
  await openTab(page, "Search");
  assert.equal(await labStart(page), "283164705");
  assert.equal((await stateOf(page, "puzzle-search")).step, 3);
  await openTab(page, "Play");
  assert.equal(await shown(page), dealt);
});

test("Help covers both tabs, in both languages", async (t) => {
  const page = await open(t, SAMPLE, { reducedMotion: "reduce" });
  const headings = () => page.locator(".help h3").allInnerTexts();
  await press(page, "Help");
  assert.deepEqual(await headings(), ["Play", "Search"]);
  await assertAccessible(page);
  await press(page, "Close", "中文");
  await openTab(page, "搜索");
  await press(page, "帮助");
  assert.deepEqual(await headings(), ["搜索", "游戏"]);
});

test("at 360×640 the board and its main buttons fit without scrolling", async (t) => {
  const page = await open(t, "", PHONE);
  for (const name of ["Shuffle", "Hint", "Solve", "Undo"]) {
    const box = await page.getByRole("button", { name, exact: true }).boundingBox();
    assert.ok(box.y + box.height <= 640 && box.height >= 44, name);
  }
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("at 1280×720 the lab does not scroll while it steps", async (t) => {
  const page = await open(t, stored.searchLink, { viewport: { width: 1280, height: 720 } });
  for (let steps = 0; steps < 5; steps++) await press(page, "Step");
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 720);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on either tab or in Share, ${colorScheme}`, async (t) => {
    const page = await open(t, "#damaged", { colorScheme, reducedMotion: "reduce" });
    await assertAccessible(page);
    await page.getByRole("tab", { name: "Play" }).press("ArrowRight");
    await press(page, "Step");
    await assertAccessible(page);
    await press(page, "Share");
    await assertAccessible(page);
  });
}
