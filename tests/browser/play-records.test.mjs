// The clock, records and today's puzzle.

import assert from "node:assert/strict";
import { test } from "node:test";
import { scramble, solve } from "../../dist/tilepath.js";
import { open, press, shown, until } from "./harness.mjs";
import { app, SAMPLE } from "./play-helpers.mjs";

const time = (game) => game.page.getByRole("timer").innerText();

/** Wins the game on show in the fewest moves, and takes `ms` over it. Returns how many they are. */
async function win(game, ms) {
  const { moves } = await solve(await game.board());
  const move = (moves) => game.element.evaluate((node, moves) => node.move(moves), moves);
  await move(moves[0]);
  await game.wait(ms);
  await move(moves.slice(1));
  return moves.length;
}

test("Pause and an open dialog each stop the clock and hide the tiles", async (t) => {
  const game = await app(t, SAMPLE);
  await game.stopClock();
  await game.slide(3);
  for (const [hold, release] of [
    ["Pause", "Resume"],
    ["More", "Close"],
  ]) {
    await game.wait(1200);
    await game.press(hold);
    assert.equal(await game.grid.getByText("3").isVisible(), false);
    await game.wait(60_000);
    await game.press(release);
    assert.equal(await game.grid.getByText("3").isVisible(), true);
  }
  await game.wait(100);
  assert.equal(await time(game), "0:02.5");

  await game.press("More");
  await game.page.getByLabel("Show the move count").uncheck();
  assert.equal(await game.page.getByText(/^1 move$/).count(), 0);
});

test("records count unaided wins once each, and survive a reload", async (t) => {
  const game = await app(t, SAMPLE);
  await game.stopClock();
  await game.press("New game", "Hard", "Start", "Hint");
  await win(game, 1000);
  let mostMovesASecond = 0;
  for (const seconds of [30, 10, 90, 20, 40]) {
    await game.press("Shuffle");
    const moves = await win(game, seconds * 1000);
    mostMovesASecond = Math.max(mostMovesASecond, moves / seconds);
  }
  await game.sees("That is the fewest possible.");
  await game.press("Undo");
  await win(game, 0);

  await game.page.reload();
  await game.press("Records");
  await game.sees("3×3 · Hard");
  const figures = await game.page.getByRole("definition").allInnerTexts();
  assert.deepEqual(figures, ["0:10.0", "0:30.0", "+0", mostMovesASecond.toFixed(1)]);
});

test("the first board of a first visit counts as a random one", async (t) => {
  const page = await open(t);
  const { moves } = await solve(await shown(page));
  await page.$eval("sliding-puzzle", (node, moves) => node.move(moves), moves);
  await press(page, "Records");
  assert.equal(await page.getByRole("heading", { name: "3×3" }).innerText(), "3×3 · Random");
});

test("today's puzzle changes at midnight, and a streak grows until a day is missed", async (t) => {
  const game = await app(t, SAMPLE, { permissions: ["clipboard-read", "clipboard-write"] });
  const boardOf = (seed) => scramble({ seed }).tiles.join("");
  await game.stopClock("2026-02-28T23:58:00");
  await game.press("Today's puzzle");
  await game.shows(boardOf(20260228));
  await game.sees(`Par: ${(await solve(boardOf(20260228))).moves.length} moves`);
  await win(game, 30_000);
  await game.sees(/^\s*1-day streak/);

  await game.wait(120_000);
  await game.press("Today's puzzle");
  await game.shows(boardOf(20260301));
  await game.sees("Par:");
  const moves = await win(game, 61_500);
  const line = `Tilepath 2026-03-01: ${moves} moves (par ${moves}) in 1:01.5, 2-day streak`;
  await game.sees(line);
  await game.press("Copy result");
  await until(() => game.page.evaluate(() => navigator.clipboard.readText()), line);

  await game.page.reload();
  await game.sees(line);
  await game.wait(2 * 24 * 3_600_000);
  await game.sees("March 3");
});
