import assert from "node:assert/strict";
import { test } from "node:test";
import { embed, press, until } from "./harness.mjs";
import { CLASSIC, drawn, isInside, lab, position, set } from "./lab-driver.mjs";

const STILL = { reducedMotion: "reduce" };
const boxOf = (page, name) => page.locator(`[data-name=${name}]`).boundingBox();
const showsAll = (page) => isInside(page.locator(".node"), page.locator(".view"));

test("the tree is dragged, zoomed and fitted, and a drag selects nothing", async (t) => {
  const page = await lab(t, `${CLASSIC} algorithm="bfs" step="end"`, STILL);

  const before = await boxOf(page, "S45");
  await page.mouse.move(before.x + 20, before.y + 25);
  await page.mouse.down();
  await page.mouse.move(before.x + 100, before.y - 15, { steps: 2 });
  await page.mouse.up();
  const after = await boxOf(page, "S45");
  assert.deepEqual([after.x - before.x, after.y - before.y].map(Math.round), [80, -40]);
  assert.equal(await page.locator(".inspector").count(), 0);

  await press(page, "Zoom in");
  assert.ok((await boxOf(page, "S45")).width > before.width * 1.2);
  assert.equal(await showsAll(page), false);
  await press(page, "Fit the tree");
  assert.equal(await showsAll(page), true);
});

test("a figure of 60 nodes fits its frame at any width, with the goal marked", async (t) => {
  const page = await lab(t, `${CLASSIC} weight="0" step="end" controls="none"`, STILL);
  assert.deepEqual([await drawn(page), await drawn(page, ".goal")], [61, 1]);
  for (const width of [1280, 390]) {
    await page.setViewportSize({ width, height: 720 });
    await until(() => showsAll(page));
  }
});

test("stepping leaves nothing behind in the page, and a node's card covers no node", async (t) => {
  const page = await lab(t, `${CLASSIC} algorithm="bfs" step="3"`, STILL);
  const size = () => page.locator(".view").evaluate((view) => view.innerHTML.split("<").length);
  const before = await size();
  for (const step of [4, 20, 5, 3]) await set(page, { step });
  await until(size, before);

  await page.locator("[data-name=S3]").click();
  const card = await page.locator(".inspector").boundingBox();
  await until(async () => {
    const view = await page.locator(".view").boundingBox();
    return view.x + view.width <= card.x && showsAll(page);
  });
});

test("on a slide that is scaled, the tree follows the pointer and zooms about it", async (t) => {
  const page = await lab(t, `${CLASSIC} controls="playback" step="2"`, STILL);
  await page.$eval("puzzle-search", (element) => {
    element.style.transform = "scale(0.5)";
  });
  const corner = async () => {
    const { x, y } = await page.locator("[data-name=S2] rect").first().boundingBox();
    return [x, y];
  };
  const isAt = async (x, y) => {
    const [nowX, nowY] = await corner();
    return Math.hypot(nowX - x, nowY - y) < 2;
  };
  const [x, y] = await corner();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 20, { steps: 2 });
  await page.mouse.up();
  assert.ok(await isAt(x + 60, y + 20));

  const { width } = await boxOf(page, "S2");
  await page.mouse.wheel(0, -100);
  await until(async () => (await boxOf(page, "S2")).width > width * 1.1);
  assert.ok(await isAt(x + 60, y + 20));
});

test("full screen keeps the tree, its sentence, OPEN and one bar, with digits of 20 px", async (t) => {
  const size = { width: 1280, height: 720 };
  const page = await lab(t, CLASSIC, { ...STILL, viewport: size, screen: size });
  await press(page, "Full screen");
  await set(page, { step: "end" });
  const digitSize = () =>
    page
      .locator("[data-name=S0] text")
      .first()
      .evaluate((digit) => digit.getAttribute("font-size") * digit.getScreenCTM().a);
  await until(async () => (await digitSize()) >= 20);
  const shown = (part) => page.locator(part).isVisible();
  const parts = [".caption", "[list=open]", ".bar", ".header"];
  assert.deepEqual(await Promise.all(parts.map(shown)), [true, true, true, false]);
  assert.deepEqual([await drawn(page), await showsAll(page)], [12, true]);

  await press(page, "Leave full screen");
  await page.getByRole("button", { name: "Rules" }).waitFor();
});

test("the keys go on stepping when the focused row leaves OPEN", async (t) => {
  const page = await lab(t, CLASSIC);
  await page.locator("[list=open] button").focus();
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  assert.equal(await position(page), "2");
});

test("a lab that is out of sight draws its start, and searches once it is seen", async (t) => {
  const page = await embed(t, `${"<br>".repeat(200)}<puzzle-search ${CLASSIC}></puzzle-search>`);
  const length = () => page.getByRole("slider").getAttribute("max");
  await until(() => drawn(page), 1);
  assert.equal(await length(), "0");
  await page.locator("puzzle-search").scrollIntoViewIfNeeded();
  await until(length, "6");
});

test("an unsolvable pair has its inversions counted, and the blank's row on an even width", async (t) => {
  const page = await lab(t, 'board="123456780" goal="spiral"');
  const totals = () => page.locator(".inversions strong").allTextContents();
  await until(totals, ["0, even", "7, odd"]);
  await set(page, { board: "1 2 3 4/5 6 7 8/9 10 11 0/13 15 14 12", goal: "standard" });
  await until(totals, ["4 + 3 = 7, odd", "0 + 4 = 4, even"]);
});

test("a pasted board opens the editor, and full screen is the element's own", async (t) => {
  const page = await lab(t, CLASSIC);
  await press(page, "Full screen");
  await until(() => page.evaluate(() => document.fullscreenElement?.localName), "puzzle-search");
  await page.$eval("puzzle-search", (element) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "2 0 3/1 8 4/7 6 5");
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  assert.match(await page.locator("textarea").first().inputValue(), /^2\s+0\s+3/);
});
