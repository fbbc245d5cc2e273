// Playing by hand in an embed: pointer, touch and keys. The game's rules are in tests/logic.

import assert from "node:assert/strict";
import { test } from "node:test";
import { host, PHONE } from "./harness.mjs";
import { centre, GOAL, puzzle, SAMPLE, swipe } from "./play-helpers.mjs";

const LONG_PAGE = "<p>Text</p>".repeat(80);
const scrolled = (page) => page.evaluate(() => scrollY);

test("a game is won by mouse, and the page hears its moves, its time and whether it was helped", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`);
  const timers = () => game.page.getByRole("timer").count();
  const atHome = () => game.grid.locator('[part~="tile-home"]').allInnerTexts();
  await game.stopClock();
  assert.deepEqual([await timers(), await atHome()], [0, ["1", "4", "7", "8"]]);
  await game.slide(7, 3);
  await game.wait(1200);
  await game.sees(/^0:01$/);
  await game.press("Pause");
  assert.equal(await game.grid.getByText("3").isVisible(), false);
  await game.press("Resume");
  await game.slide(2, 5, 6);
  await game.shows(GOAL);
  await game.sees("Solved in 4 moves!");
  assert.equal(await game.page.getByRole("button", { name: /Hint|Teach me|Solve/ }).count(), 0);

  await game.choose("Restart");
  await game.sees("At the start.");
  await game.choose("Teach me");
  await game.move("LDRD");
  const heard = ["moves", "elapsedMs", "helped"].map((field) => game.heard("puzzle-solved", field));
  assert.deepEqual(await Promise.all(heard), [
    ["LDRD", "LDRD"],
    [1200, 0],
    [false, true],
  ]);

  await game.reset();
  await game.move("L");
  await game.wait(100);
  await game.choose("More");
  for (const label of ["timer", "move count"])
    await game.page.getByLabel(`Show the ${label}`).dispatchEvent("click");
  assert.deepEqual([await timers(), await game.page.getByText(/^1 move$/).isVisible()], [0, false]);
});

test("a game is won by touch, and a swipe that can move no tile scrolls the page", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`, { ...PHONE, after: LONG_PAGE });
  await game.tile(3).tap();
  await swipe(game.page, game.tile(2), 0, -80);
  await swipe(game.page, game.tile(5), -80, 0);
  await game.tile(6).tap();
  await game.sees("Solved in 4 moves!");
  assert.equal(await scrolled(game.page), 0);

  await game.set("board", "123405678");
  // 8 is out of line with the blank, 4 can only go right, and 2 can only go down.
  for (const number of [8, 4, 2]) {
    await game.page.evaluate(() => {
      scrollTo(0, 0);
      globalThis.scrollEnded = new Promise((end) =>
        addEventListener("scrollend", () => scrollY && end()),
      );
    });
    await swipe(game.page, game.tile(number), 0, -60);
    await game.page.evaluate(() => globalThis.scrollEnded);
  }
  await game.shows("123405678");
});

test("keys play however fast they come, at once after any button, and never scroll the page", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`, { after: LONG_PAGE });
  const type = async (...keys) => {
    for (const key of keys) await game.page.keyboard.press(key);
  };
  await type("d");
  await game.shows(SAMPLE);
  await game.grid.focus();
  await type("ArrowDown", "ArrowRight", "w", "A", "ArrowUp");
  await game.shows(GOAL);
  assert.equal(await scrolled(game.page), 0);

  await game.reset();
  await game.press("Hint");
  assert.equal((await game.grid.locator(".marked").innerText()).trim(), "3");
  await type("ArrowRight");
  await game.grid.evaluate((grid) => {
    for (const key of "waw") grid.dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
  await game.shows(GOAL);

  // Stop goes away when it is pressed, and so does Start.
  await game.stopClock();
  await game.press("New game", "6×6", "Start");
  await type("ArrowUp", "ArrowDown");
  await game.sees(/^[12] moves?$/);
  await game.choose("Restart", "Solve");
  await game.wait(300);
  await game.press("Stop");
  await type("ArrowUp", "ArrowDown");
  await game.sees(/^[12] moves?$/);
});

test("a dragged run follows the pointer, and slips back if it is not pulled far", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`, { reducedMotion: "reduce" });
  const { mouse } = game.page;
  const face = game.tile(3).locator(".tile");
  const [from, rest] = [await centre(game.tile(1)), await centre(face)];
  // The events say that the pull took a second, which is too long for a swipe.
  const input = await game.page.context().newCDPSession(game.page);
  const send = (type, timestamp, place) =>
    input.send("Input.dispatchMouseEvent", { type, timestamp, button: "left", ...place });
  const pulled = { x: from.x + 30, y: from.y + 5 };
  const now = Date.now() / 1000;
  await send("mousePressed", now, from);
  await send("mouseMoved", now, pulled);
  assert.equal(Math.round((await centre(face)).x - rest.x), 30);
  await send("mouseReleased", now + 1, pulled);
  assert.deepEqual(await centre(face), rest);
  await game.shows(SAMPLE);

  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(from.x + 400, from.y, { steps: 3 });
  await mouse.up();
  await game.shows("013425786");
});

test("on a scaled slide a tile follows the pointer, and the page hears no drag or key", async (t) => {
  const sheet = host("main { transform: scale(0.5); transform-origin: 0 0 }", "text/css");
  const head = `<link rel="stylesheet" href="${sheet}">`;
  const game = await puzzle(t, `board=${SAMPLE}`, { head, reducedMotion: "reduce" });
  const { mouse, keyboard } = game.page;
  const from = await centre(game.tile(3));
  await mouse.move(from.x, from.y);
  await mouse.down();
  await game.page.evaluate(() => {
    globalThis.leaked = [];
    for (const type of ["pointermove", "keydown"])
      document.addEventListener(type, ({ key }) => globalThis.leaked.push(key ?? type));
  });
  await mouse.move(from.x + 40, from.y);
  assert.equal(Math.round((await centre(game.tile(3).locator(".tile"))).x - from.x), 40);
  await mouse.up();
  await game.shows("103425786");
  await keyboard.press("ArrowUp");
  await keyboard.press("Control+z");
  await game.shows("103425786");
  await game.button("Redo").press("Space");
  await game.shows("123405786");
  await keyboard.press("PageDown");
  assert.deepEqual(await game.page.evaluate(() => globalThis.leaked), ["Control", "PageDown"]);
});

test("an answer's error goes when it is mended, and the answer plays in view as a list of moves", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`, { ...PHONE, after: LONG_PAGE });
  const { page } = game;
  const list = async () => (await page.getByRole("listitem").allTextContents()).join("");
  await game.stopClock();
  await page.evaluate(() => scrollTo(0, 300));
  await game.check("LD<b>");
  assert.match(await page.getByRole("alert").innerText(), /</);
  const answer = page.getByLabel("Moves from the start");
  assert.equal(await answer.inputValue(), "LD<b>");
  await answer.fill("LDRDD");
  await game.choose("Check");
  await game.sees("Move 5 (D) is illegal");
  assert.equal(await page.getByRole("alert").count(), 0);
  assert.ok((await game.grid.boundingBox()).y > -1);
  assert.equal(await list(), "LDRDD✕");

  await game.choose("Back to my game", "Solve");
  await game.sees("Shortest: 4");
  for (const [notation, moves] of [
    ["Blank moves", "RULU"],
    ["Tile moves", "3256"],
  ]) {
    await game.choose(notation);
    assert.equal(await list(), moves);
  }
  await game.choose("Pause", "Step", "Step", "Back");
  assert.equal(await page.getByRole("listitem").first().getAttribute("aria-current"), "step");
  await page.getByRole("listitem").nth(2).click();
  await game.shows("123450786");
  await page.getByRole("slider").press("End");
  await game.sees("Reaches the goal in 4 moves.");
});
