// Whatever is shown in the app, the player's own game is never lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { app, GOAL, SAMPLE } from "./play-helpers.mjs";

const FIVE_MOVES = "135026478";

async function enter(game, board) {
  await game.press("Edit board");
  await game.page.getByRole("textbox").first().fill(board);
  await game.press("Apply");
}

test("whatever is pressed during a check, the game is one press or a reload away", async (t) => {
  const game = await app(t, SAMPLE);
  await game.stopClock();
  await game.slide(5, 6);
  await game.wait(7000);
  await game.slide(8, 7, 4);
  const actions = [
    () => game.press("Solve"),
    () => game.press("Hint"),
    () => game.press("Teach me", "Watch this stage"),
    () => game.press("Restart"),
    () => game.page.keyboard.press("Control+z"),
    () => game.press("Edit board", "Apply"),
    () => game.slide(2, 5, 6),
  ];
  const assertOwnGame = async () => {
    await game.shows(FIVE_MOVES);
    assert.equal(await game.page.getByRole("timer").innerText(), "0:07.0");
  };
  for (const action of actions) {
    await game.check("LDRD");
    await game.press("Step");
    await action();
    await game.sees("This is a copy");
    await game.press("Back to my game");
    await assertOwnGame();
  }
  await game.check("LDRD");
  await game.slide(3);
  await game.page.reload();
  await assertOwnGame();
});

test("Solve during a replay leaves the win as it was", async (t) => {
  const game = await app(t, SAMPLE);
  await game.slide(3, 1, 1, 2, 5, 6);
  await game.stopClock();
  await game.press("Replay", "Pause", "Solve");
  await game.sees("Shortest:");
  await game.page.clock.resume();
  await game.reaches(GOAL);
  await game.press("Back to my game");
  await game.sees("Solved in 6 moves!");
});

test("a closed solution keeps the moves that it played, and one Undo takes them back", async (t) => {
  const game = await app(t, SAMPLE);
  await game.stopClock();
  await game.slide(5, 6);
  await game.press("Undo", "Solve", "Close", "Redo");
  await game.shows("135426780");
  await game.press("Solve", "Step", "Step", "Step", "Close");
  await game.shows("103425786");
  await game.press("Undo");
  await game.shows("135426780");
});

test("Apply in an unchanged editor leaves a win as it was", async (t) => {
  const game = await app(t, SAMPLE);
  await game.slide(3, 2, 5, 6);
  await game.press("Edit board", "Apply");
  await game.shows(GOAL);
});

test("a solution being followed and a lesson each survive a reload", async (t) => {
  const game = await app(t, "123456708");
  await enter(game, SAMPLE);
  await game.press("Solve", "Next");
  await game.page.reload();
  await game.sees("Slide 2 up. 3 to go");
  await game.sees("Tile numbers");
  await game.press("Teach me");
  await game.page.reload();
  await game.sees("End the row: 2 and 3");
  await game.shows("103425786");
});

test("an unfinished game comes back under New game, or when its board is entered", async (t) => {
  const game = await app(t, SAMPLE);
  await game.slide(5, 6, 8, 7, 4);
  await game.press("Shuffle", "New game");
  await game.page.getByRole("button", { name: /3×3 5 moves/ }).click();
  await game.shows(FIVE_MOVES);
  await game.press("Shuffle");
  await enter(game, SAMPLE);
  await game.shows(FIVE_MOVES);
});
