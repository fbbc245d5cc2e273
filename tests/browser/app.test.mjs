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
  linkFields,
  open,
  openPage,
  openTab,
  PHONE,
  press,
  runToEnd,
  shown,
  slide,
  until,
} from "./harness.mjs";

const stored = JSON.parse(readFileSync(new URL("../fixtures/stored-v1.json", import.meta.url)));
const SAMPLE = stored.bareLink.replace("&bare=1", "");

const labStart = (page) => linkFields(page).start.replaceAll(",", "");
const notices = (page) => page.locator("#notices").innerText();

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
});

test("Back undoes a change of tab or puzzle, and brings the moves back", async (t) => {
  const page = await open(t, SAMPLE);
  await slide(page, 3);
  await press(page, "Shuffle");
  await until(() => page.url().includes(SAMPLE), false);
  const shuffled = await shown(page);
  await openTab(page, "Lab");
  assert.equal(labStart(page), shuffled);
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
  await openTab(page, "Lab");
  assert.equal(labStart(page), "412503");
});

test("a damaged link gets a notice, and leaves the saved game as it was", async (t) => {
  const page = await open(t, SAMPLE);
  await slide(page, 3);
  for (const [link, notice] of [
    [stored.playLink.slice(0, -4), /damaged/],
    [stored.playLink.replace("4,1,2", "4,4,2"), /damaged/],
    [stored.searchLink.replace("bfs", "<img src=x>"), /damaged/],
    [stored.playLink.replace("v=1", "v=2"), /newer/],
  ]) {
    const address = page.url().replace(/#.*/, link);
    await page.goto("about:blank");
    await page.goto(address);
    assert.match(await notices(page), notice, link);
    assert.equal(await shown(page), "103425786");
  }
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
  await page.getByRole("tab", { name: "实验室" }).waitFor();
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
  assert.equal(await page.getByRole("textbox").count(), 1);
  await unfoldHtml(page);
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
  assert.equal(
    await notes.locator(".caption").innerText(),
    await page.locator(".caption").innerText(),
  );
  const app = await fromDisk("tilepath.html");
  await press(app, "Solve");
  await until(() => shown(app), "123456780");
  assert.equal(app.workers().length, 1);
});

const unfoldHtml = (page) => page.getByText("HTML for your own page").click();
const offered = (page, name) => page.getByRole("textbox", { name }).inputValue();

test("Share gives the game as it is on screen, or the fresh puzzle", async (t) => {
  const page = await open(t, SAMPLE);
  await slide(page, 3, 2);
  await press(page, "Share");
  const visitor = await open(t, await offered(page, "Link"));
  await visitor.reload();
  assert.equal(await shown(visitor), "123405786");
  await slide(visitor, 5, 6);
  await visitor.getByText("Solved in 4 moves, with help.").waitFor();

  const tag = (attributes) =>
    `<script src="tilepath.play.js"></script>\n<sliding-puzzle ${attributes}></sliding-puzzle>`;
  await unfoldHtml(page);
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
  await press(page, "Share");
  await unfoldHtml(page);
  await press(page, "None");
  const figure = await embed(t, await offered(page, "Embed in a page"));
  const nodes = (lab) => lab.locator("tilepath-tree .node").allTextContents();
  await until(() => nodes(figure), await nodes(page));
  assert.equal(await figure.$eval("puzzle-search", ({ controls }) => controls), "none");
});

test("Back closes a dialog, and the page still takes taps", async (t) => {
  const page = await open(t, SAMPLE);
  for (const name of ["Edit boards", "Share"]) {
    await openTab(page, "Lab");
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

test("each of the lab's pages is one press away, has an address, and is fetched only then", async (t) => {
  const page = await open(t, stored.searchLink, { serviceWorkers: "block" });
  const scripts = () => page.evaluate(() => performance.getEntriesByType("resource").length);
  for (const name of ["Compare", "Heuristics", "Check my program", "Homework"]) {
    const before = await scripts();
    await openPage(page, name);
    assert.ok((await scripts()) > before, name);
    await page.reload();
    assert.equal(await page.getByRole("heading", { level: 2 }).first().innerText(), name);
  }
  await page.goBack();
  await page.getByRole("heading", { name: "Check my program" }).waitFor();
  await openPage(page, "Search");
  assert.equal(new URL(page.url()).hash, stored.searchLink);
});

test("a page that cannot be fetched gets a notice, and the lab stays", async (t) => {
  const page = await open(t, stored.searchLink, { serviceWorkers: "block" });
  await page.context().setOffline(true);
  await page.getByRole("link", { name: "Homework" }).click();
  await page.getByText("could not be loaded").waitFor();
  await press(page, "Step");
  await until(() => linkFields(page).step, "5");
});

test("an example is a link, and the search before it is then among the recent ones", async (t) => {
  const page = await open(t, stored.searchLink);
  await press(page, "Step", "Examples");
  await page.getByRole("link", { name: "Russell and Norvig" }).click();
  assert.equal((await runToEnd(page)).expanded, 1480);
  await press(page, "Recent");
  await page.getByRole("link", { name: "Breadth-first · Step 5" }).click();
  await until(() => new URL(page.url()).hash, stored.searchLink.replace("step=4", "step=5"));
});

test("a board of one's own is exactly as far away as asked, or the distance is refused", async (t) => {
  const page = await open(t, stored.depthLink.replace(/&algorithm.*/, ""));
  await press(page, "Examples", "A board of your own…");
  const distance = page.getByLabel("Exact moves from the goal");
  await distance.fill("31");
  await press(page, "Make a new board");
  assert.match(await page.getByRole("alert").textContent(), /30/);
  await distance.fill("17");
  await press(page, "Make a new board");
  assert.equal((await runToEnd(page)).moves.length, 17);
});

test("after a click on a tab, the arrow keys work in its view", async (t) => {
  const page = await open(t, SAMPLE);
  await openTab(page, "Lab");
  await page.keyboard.press("ArrowRight");
  await until(() => page.url().endsWith("step=1"));
  await openTab(page, "Play");
  await page.keyboard.press("ArrowRight");
  assert.equal(await shown(page), "103425786");
});

test("a solution that was seen in the lab counts as help in the game", async (t) => {
  const page = await open(t, SAMPLE);
  await slide(page, 3);
  await openTab(page, "Lab");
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
  await openTab(frame, "Lab");
  await press(frame, "Step");
  assert.equal(await frame.locator("puzzle-search").evaluate(({ step }) => step), 4);
});

test("a first visit's lab opens on the classic board, and leaves the game alone", async (t) => {
  const page = await open(t);
  const dealt = await shown(page);
  await openTab(page, "Lab");
  assert.equal(labStart(page), "283164705");
  assert.equal(linkFields(page).step, "3");
  await openTab(page, "Play");
  assert.equal(await shown(page), dealt);
});

test("Help covers both tabs, in both languages", async (t) => {
  const page = await open(t, SAMPLE, { reducedMotion: "reduce" });
  const headings = () => page.locator(".help h3").allInnerTexts();
  await press(page, "Help");
  assert.deepEqual(await headings(), ["Play", "Lab", "Your saved work"]);
  await assertAccessible(page);
  await press(page, "Close", "中文");
  await openTab(page, "实验室");
  await press(page, "帮助");
  assert.deepEqual(await headings(), ["实验室", "游戏", "你的存档"]);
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
    await press(page, "Step", "Examples");
    await assertAccessible(page);
    await page.keyboard.press("Escape");
    await assertAccessible(page);
    await press(page, "Share");
    await assertAccessible(page);
  });
}
