// What the two elements have in common for a page's author: properties, keys, pasting and dialogs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { embed, host, open, press, shown, slide, until } from "./harness.mjs";

const GAME = '<sliding-puzzle board="130425786"></sliding-puzzle>';
const LAB = "<puzzle-search></puzzle-search>";

test("properties that are set before the script loads are there as soon as it has", async (t) => {
  const page = await open(t, host(`<!doctype html><title>Host</title>${GAME}${LAB}`, "text/html"));
  const read = await page.evaluate(async () => {
    const [game, lab] = document.body.children;
    game.board = [
      [4, 1, 2],
      [5, 0, 3],
    ];
    Object.assign(lab, { algorithm: "bfs", goalTest: "expand", step: 2 });
    const script = Object.assign(document.createElement("script"), { src: "tilepath.elements.js" });
    document.head.append(script);
    await customElements.whenDefined("sliding-puzzle");
    game.move("L");
    return [game.current, lab.step, lab.goalTest];
  });
  assert.deepEqual(read, [{ rows: 2, cols: 3, tiles: [4, 1, 2, 0, 5, 3] }, 2, "expand"]);
});

test("an empty value is an absent one, and a switch is on unless it is false", async (t) => {
  const page = await embed(
    t,
    `<sliding-puzzle board="" goal=" " size="" seed="7" moves="" controls="" readonly autoplay="false"></sliding-puzzle>
    <puzzle-search board="" algorithm="" depth-limit="" step="" weight="2" autoplay=""></puzzle-search>`,
  );
  const read = await page.evaluate(() => {
    const [game, lab] = document.querySelectorAll("sliding-puzzle, puzzle-search");
    const written = [game.board, game.seed, game.readonly, game.autoplay, lab.weight, lab.autoplay];
    // This is how Vue passes a bare attribute, and both Vue and React a quoted "false".
    Object.assign(game, { autoplay: "", readonly: "false", seed: null });
    return [written, [game.autoplay, game.readonly, game.seed]];
  });
  assert.deepEqual(read, [
    [undefined, 7, true, false, 2, true],
    [true, false, undefined],
  ]);
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("an equal array, as a framework passes on each render, does not restart the game", async (t) => {
  const page = await embed(t, GAME);
  const render = (rows) =>
    page.$eval("sliding-puzzle", (game, board) => Object.assign(game, { board }), rows);
  await render([
    [4, 1, 2],
    [5, 0, 3],
  ]);
  await slide(page, 5);
  await render([
    [4, 1, 2],
    [5, 0, 3],
  ]);
  assert.equal(await shown(page), "412053");
  await render([
    [1, 2],
    [0, 3],
  ]);
  assert.equal(await shown(page), "1203");
  await slide(page, 3);
  await page.$eval("sliding-puzzle", (game) => Object.assign(game, { board: game.board }));
  assert.equal(await shown(page), "1230");
});

test("a bad attribute is named as it is written, in both languages", async (t) => {
  const bad = (lang) => `<puzzle-search lang="${lang}" node-limit="many"></puzzle-search>`;
  const page = await embed(t, bad("en") + bad("zh-CN"));
  const [english, chinese] = await page.getByRole("alert").allInnerTexts();
  assert.match(english, /^The attribute node-limit cannot be "many"/);
  assert.match(chinese, /^属性 node-limit 不能是“many”/);
});

test("a key that an element uses stops there, and the page hears the others", async (t) => {
  const page = await embed(t, GAME + LAB);
  await page.evaluate(() => {
    window.keys = [];
    document.addEventListener("keydown", ({ key }) => window.keys.push(key));
  });
  await page.getByRole("grid").first().press("ArrowRight");
  const step = page.getByRole("button", { name: "Step", exact: true });
  for (const key of ["ArrowRight", "PageDown", "Space", "f"]) await step.press(key);
  await press(page, "Edit board");
  await page.getByLabel("Start as text").press("n");
  await page.keyboard.press("Escape");
  assert.deepEqual(await page.evaluate(() => window.keys), ["f"]);
  assert.equal(await shown(page), "103425786");
  assert.equal(await page.$eval("puzzle-search", ({ step }) => step), 3);
});

test("on a scaled slide, the arrows step the figure or turn the slide, but never both", async (t) => {
  const page = await open(t, "slides.html", { viewport: { width: 1440, height: 900 } });
  const [first, second] = await page.locator("section").all();
  await press(first, "Step");
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.$eval("puzzle-search", ({ step }) => step), 4);
  assert.equal(await first.isVisible(), true);
  await first.getByRole("heading").first().click();
  await page.keyboard.press("ArrowRight");
  assert.equal(await second.isVisible(), true);
});

test("autoplay waits on a slide that reveal.js has laid out but not yet shown", async (t) => {
  const sheet = host(
    "section { display: block } main > * { position: absolute; top: 0 }",
    "text/css",
  );
  const puzzle = (id) => `<sliding-puzzle id="${id}" board="130425786" autoplay></sliding-puzzle>`;
  const slides = `<section hidden aria-hidden="true">${puzzle("next")}</section><section>${puzzle("shown")}</section>`;
  const page = await embed(t, slides, { head: `<link rel="stylesheet" href="${sheet}">` });
  await until(() => shown(page, "#shown"), "123456780");
  assert.equal(await shown(page, "#next"), "130425786");
  await page.$eval("section", (slide) => slide.removeAttribute("hidden"));
  await until(() => shown(page, "#next"), "123456780");
});

test("a paste goes to the focused board, and not to the page's selected text", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await embed(t, GAME + LAB, { permissions });
  await page.evaluate(() => navigator.clipboard.writeText("412053786"));
  await page.getByRole("heading", { name: "Host" }).selectText();
  await page.keyboard.press("ControlOrMeta+V");
  await page.getByRole("grid").first().focus();
  assert.equal(await page.getByRole("dialog").count(), 0);
  await page.keyboard.press("ControlOrMeta+V");
  await press(page, "Apply");
  await until(() => shown(page), "412053786");
});

test("a dialog takes no size from the page, and closes when its element is hidden", async (t) => {
  const head = `<link rel="stylesheet" href="${host("html { --dialog-width: 99px }", "text/css")}">`;
  const page = await embed(t, `${GAME}<input aria-label="Notes">`, { head });
  await press(page, "New game");
  assert.ok((await page.getByRole("dialog").boundingBox()).width > 300);
  await page.$eval("sliding-puzzle", (game) => game.setAttribute("hidden", ""));
  await page.getByLabel("Notes").click();
  assert.equal(await page.locator("dialog[open]").count(), 0);
});

test("an element has its final height in its first frame, so the page does not jump", async (t) => {
  const body = `<sliding-puzzle board="130425786"></sliding-puzzle>
    <puzzle-search board="283164705" goal="spiral" step="3"></puzzle-search>
    <script>
      window.heights = () => [...document.querySelectorAll("[board]")].map((it) => it.offsetHeight);
      requestAnimationFrame(() => (window.first = heights()));
    </script>`;
  const page = await embed(t, body, { csp: "" });
  await page.locator("puzzle-search").scrollIntoViewIfNeeded();
  await page.locator("puzzle-search .node").first().waitFor();
  const [first, last] = await page.evaluate(() => [window.first, window.heights()]);
  assert.ok(Math.min(...first) > 300);
  assert.deepEqual(first, last);
});
