// Playing by hand: pointer, touch and keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { host, PHONE } from "./harness.mjs";
import { centre, GOAL, puzzle, SAMPLE, swipe } from "./play-helpers.mjs";

const LONG_PAGE = "<p>Text</p>".repeat(80);
const scrolled = (page) => page.evaluate(() => scrollY);

test("a game is won by mouse", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`);
  await game.slide(7, 3, 2, 5, 6);
  await game.shows(GOAL);
  await game.sees("Solved in 4 moves!");
  await game.sees("That is the fewest possible.");
  assert.deepEqual(await game.heard("puzzle-solved", "moves"), ["LDRD"]);
});

test("a game is won by touch, with taps and swipes", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`, { ...PHONE, after: LONG_PAGE });
  await game.tile(3).tap();
  await swipe(game.page, game.tile(2), 0, -80);
  await swipe(game.page, game.tile(5), -80, 0);
  await game.tile(6).tap();
  await game.sees("Solved in 4 moves!");
  assert.equal(await scrolled(game.page), 0);
});

test("a swipe that can move no tile scrolls the page", async (t) => {
  // 8 is out of line with the blank, 4 can only go right, and 2 can only go down.
  for (const number of [8, 4, 2]) {
    const game = await puzzle(t, "board=123405678", { ...PHONE, after: LONG_PAGE });
    await swipe(game.page, game.tile(number), 0, -120);
    await game.page.waitForFunction(() => scrollY > 0);
    await game.shows("123405678");
  }
});

test("a game is won by keyboard, and the arrows never scroll the page", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`, { after: LONG_PAGE });
  await game.page.keyboard.press("d");
  await game.shows(SAMPLE);
  await game.grid.focus();
  for (const key of ["ArrowDown", "ArrowRight", "w", "A", "ArrowUp"])
    await game.page.keyboard.press(key);
  await game.sees("Solved in 4 moves!");
  assert.equal(await scrolled(game.page), 0);
});

test("keys that come faster than frames are all played", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`);
  await game.grid.evaluate((grid) => {
    for (const key of "dwaw") grid.dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
  await game.shows(GOAL);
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

test("a run counts each tile, and is undone and redone as one", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`);
  await game.slide(1, 4);
  await game.sees(/^3 moves$/);
  await game.press("Undo", "Undo");
  await game.shows(SAMPLE);
  await game.press("Redo");
  await game.shows("013425786");
  assert.equal((await game.heard("puzzle-move", "move")).join(""), "LLDURRLL");
});

test("Restart is announced, and keeps the moves for Redo", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`);
  await game.slide(1, 4);
  await game.press("Restart");
  await game.shows(SAMPLE);
  await game.sees("At the start.");
  await game.press("Redo", "Redo");
  await game.shows("413025786");
});

test("the timer starts with the first move, and can be hidden", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`);
  assert.equal(await game.page.getByRole("timer").count(), 0);
  await game.slide(3);
  await game.sees(/^0:0[1-9]$/);
  await game.press("More");
  await game.page.getByLabel("Show the timer").uncheck();
  assert.equal(await game.page.getByRole("timer").count(), 0);
});

test("a new game has the chosen size, and keeps a named goal", async (t) => {
  const game = await puzzle(t, "goal=spiral");
  await game.press("New game", "4×4", "Easy");
  await game.page.getByLabel("Rows").selectOption("2");
  await game.press("Start", "Solve");
  await game.reaches("12340765");
});

test("the board and the main buttons fit a phone at every shape", async (t) => {
  const game = await puzzle(t, "", PHONE);
  await game.press("More");
  await game.page.getByLabel("Show the moves left").check();
  await game.press("Close");
  const { y: top } = await game.element.boundingBox();
  for (const size of ["2x2", "3x3", "4x3", "10x2", "2x10", "10x10"]) {
    await game.set("size", size);
    for (const name of ["Undo", "Solve"]) {
      const { y, height } = await game.button(name).boundingBox();
      assert.ok(y + height - top <= 640 - 56, size);
    }
    assert.equal(await game.page.evaluate(() => document.documentElement.scrollWidth), 360);
  }
});

test("the arrow keys work at once after Hint and after a new game", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`);
  await game.press("Hint");
  await game.page.keyboard.press("ArrowRight");
  await game.shows("103425786");
  await game.press("New game", "Start");
  for (const key of ["ArrowUp", "ArrowDown"]) await game.page.keyboard.press(key);
  await game.sees(/^[12] moves?$/);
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
