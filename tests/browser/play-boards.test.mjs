// Bringing a board of one's own to the game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, open, press, shown, until } from "./harness.mjs";
import { drop, GOAL, puzzle, SAMPLE } from "./play-helpers.mjs";

test("the sample board, typed into the app, is solved in four slides, one at a time", async (t) => {
  const page = await open(t);
  await page.getByRole("button", { name: "Edit board" }).click();
  await page.getByRole("textbox").first().click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("1 3 0\n4 2 5\n7 8 6");
  await page.getByRole("button", { name: "Apply" }).click();
  await page.evaluate(() => {
    globalThis.slides = [];
    addEventListener("puzzle-move", ({ detail }) => {
      globalThis.slides.push(`${detail.move} ${detail.board.tiles.join("")}`);
    });
  });
  await page.getByRole("button", { name: "Solve" }).click();
  await page.getByText("Slide 3 right. 4 to go").waitFor();
  assert.equal(await shown(page), SAMPLE);
  await press(page, "Next", "Next");
  await page.getByRole("gridcell", { name: "5" }).click();
  await page.getByText("Slide 6 up. 1 to go").waitFor();
  assert.deepEqual(await page.getByRole("listitem").allInnerTexts(), ["3", "2", "5", "6"]);
  await press(page, "Next");
  assert.equal(await shown(page), GOAL);
  const slides = await page.evaluate(() => globalThis.slides);
  assert.deepEqual(slides, ["L 103425786", "D 123405786", "R 123450786", "D 123456780"]);
});

test("text pasted on the board opens in the editor, and changes nothing until it is applied", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`, { after: "<textarea>1 2 3/4 0 5</textarea>" });
  await game.page.getByRole("textbox").selectText();
  await game.page.keyboard.press("ControlOrMeta+C");
  await game.slide(3);
  await game.page.keyboard.press("ControlOrMeta+V");
  await game.sees("2×3");
  assert.equal(await game.board(), "103425786");
  await game.press("Apply");
  await game.shows("123405");
});

test("applying the editor with nothing changed keeps the game", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`);
  await game.slide(3);
  await game.press("Edit board", "Apply");
  assert.equal(await game.board(), "103425786");
});

test("a text file dropped on the board supplies the start and the goal", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`);
  const buffer = Buffer.from("\ufeffstart: 283164705\r\ngoal: 123804765");
  await drop(game, { name: "lab.txt", mimeType: "text/plain", buffer });
  await until(async () =>
    /283164705/.test(await game.page.getByRole("textbox").first().inputValue()),
  );
  await game.press("Apply", "Solve");
  await game.sees("Shortest: 5");
});

test("an unsolvable board says so, and offers a swap and a goal that mend it", async (t) => {
  for (const [offer, shortest] of [
    [/swap/i, /Shortest: \d+/],
    [/spiral/i, "Shortest: 5"],
  ]) {
    const game = await puzzle(t, "board=812043765");
    await game.sees(/unsolvable/i);
    await assertAccessible(game.page);
    await game.page.getByRole("button", { name: offer }).click();
    await game.press("Solve");
    await game.sees(shortest);
  }
});
