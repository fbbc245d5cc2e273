// Solve, hints, the meter, replays and checking an answer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./harness.mjs";
import { app, GOAL, puzzle, SAMPLE } from "./play-helpers.mjs";

const HARD = "size=7x7 seed=1";

test("a solution can be paused, stepped, scrubbed and taken over", async (t) => {
  const game = await puzzle(t, "board=867254301");
  await game.stopClock();
  await game.press("Solve");
  await game.sees("Shortest: 31");
  await game.press("Pause");
  await game.page.getByRole("slider").fill("0");
  await game.shows("867254301");
  await game.press("Step", "Step", "Back");
  const moves = game.page.getByRole("listitem");
  assert.equal(await moves.count(), 31);
  assert.equal(await moves.first().getAttribute("aria-current"), "step");

  await moves.nth(29).click();
  const last = (await game.board()).at(-1);
  await game.slide(last);
  await game.sees("Solved in 31 moves, with help.");
});

test("a solution waits while it is hidden, and announces its arrival", async (t) => {
  const game = await puzzle(t, "board=867254301");
  await game.stopClock();
  await game.press("Solve");
  await game.sees("Shortest: 31 moves");
  await game.set("hidden", "");
  const before = await game.board();
  await game.wait(1000);
  assert.equal(await game.board(), before);
  await game.element.evaluate((node) => node.removeAttribute("hidden"));
  await game.page.getByRole("slider").press("End");
  await game.sees("Reaches the goal in 31 moves.");
});

test("one switch shows the moves as the blank's, the tile's or the tiles' numbers", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`);
  const letters = async () => (await game.page.getByRole("listitem").allInnerTexts()).join("");
  await game.press("Solve");
  await game.sees("Shortest: 4");
  assert.equal(await letters(), "LDRD");
  await game.press("Blank moves");
  await game.sees("Tile moves");
  assert.equal(await letters(), "RULU");
  await game.press("Tile moves");
  await game.sees("Tile numbers");
  assert.equal(await letters(), "3256");
});

test("a hard 15-puzzle shows its tables being built, and then its proven length", async (t) => {
  // The first of Korf's (1985) hundred boards.
  const board = "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3";
  const game = await puzzle(t, `board="${board}" goal=blank-first`);
  await game.element.evaluate(({ shadowRoot }) => {
    const panel = shadowRoot.querySelector(".panel");
    globalThis.shownSoFar = "";
    new MutationObserver(() => {
      globalThis.shownSoFar += panel.textContent;
      // Keep searching, so that a slow machine reaches the proof too.
      panel.querySelector('[aria-pressed="false"]')?.click();
    }).observe(panel, { subtree: true, childList: true, characterData: true });
  });
  await game.press("Solve");
  await game.sees("Shortest: 57");
  assert.match(await game.page.evaluate(() => globalThis.shownSoFar), /Building tables: \d+%/);
});

test("a hard solve can be stopped, and the game goes on", async (t) => {
  const game = await puzzle(t, HARD);
  const start = await game.board();
  await game.startHardSolve();
  await game.sees(/\d+ moves; the shortest is at least \d+/);
  await game.press("Stop");
  assert.equal(await game.button("Play now").count(), 0);
  assert.equal(await game.board(), start);
  // The focus has passed from Stop to the board.
  await game.page.keyboard.press("ArrowUp");
  await game.page.keyboard.press("ArrowDown");
  assert.notDeepEqual(await game.heard("puzzle-move", "move"), []);
});

test("Play now plays the best solution so far, which reaches the goal", async (t) => {
  const game = await puzzle(t, HARD);
  await game.startHardSolve();
  await game.press("Play now", "Pause");
  await game.sees(/the shortest is at least/);
  await game.page.getByRole("slider").press("End");
  assert.equal((await game.heard("puzzle-solved", "moves")).length, 1);
});

test("following the hints wins in the fewest moves", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`);
  for (const [number, way] of [
    [3, "right"],
    [2, "up"],
    [5, "left"],
    [6, "up"],
  ]) {
    await game.press("Hint");
    await game.sees(`Slide ${number} ${way}.`);
    assert.equal((await game.grid.locator(".marked").innerText()).trim(), `${number}`);
    await game.slide(number);
  }
  await game.sees("That is the fewest possible.");
});

test("without a proof the coach says at most, and its hints keep to one route", async (t) => {
  const game = await puzzle(t, HARD);
  const left = [];
  for (let turn = 0; turn < 3; turn++) {
    await game.press("Hint");
    const text = await game.page.getByText(/At most \d+ moves to go/).innerText();
    left.push(Number(text.match(/\d+/)[0]));
    await game.grid.locator(".marked").click();
  }
  assert.deepEqual(left, [left[0], left[0] - 1, left[0] - 2]);
});

test("the meter counts down, and reacts to a move that loses ground", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`);
  await game.press("More");
  await game.page.getByLabel("Show the moves left").check();
  await game.press("Close");
  await game.sees(/^4 moves to go/);
  await game.slide(5);
  await game.sees(/^5 moves to go/);
  await game.sees("Wrong way");
  await game.slide(5);
  await game.sees(/^4 moves to go/);
  assert.equal(await game.page.getByText("Wrong way").count(), 0);
});

test("a win is set against the fewest moves, and its replay marks the wasted ones", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`);
  await game.slide(3, 1, 1, 2, 5, 6);
  await game.sees("The fewest possible is 4.");
  await game.press("Replay");
  await game.sees("1 move wasted");
  const moves = await game.page.getByRole("listitem").allTextContents();
  assert.deepEqual(moves, ["L", "L wasted", "R", "D", "R", "D"]);
  await game.press("Close");
  await game.sees("Solved in 6 moves!");
});

test("an answer is judged, and leaves the player's game as it was", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`);
  await game.slide(5);
  const verdicts = [
    ["l d r d", GOAL, "Reaches the goal in 4 moves.", "That is the fewest possible."],
    ["LRLDRD", GOAL, "The fewest possible is 4. This is 2 longer."],
    ["RULU", GOAL, "It only works as tile moves"],
    ["3 2 5 6", GOAL, "Reaches the goal in 4 moves."],
    ["LD", "123405786", "Legal, but not at the goal after 2 moves."],
    ["LUD", "103425786", "Move 2 (U) is illegal"],
  ];
  for (const [answer, end, ...texts] of verdicts) {
    await game.check(answer);
    for (const text of texts) await game.sees(text);
    await game.reaches(end);
    await game.press("Close");
    await game.shows("135420786");
  }
});

test("an answer plays in view on a phone, and its list ends with the illegal move", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`, { ...PHONE, after: "<p>Text</p>".repeat(40) });
  await game.page.evaluate(() => scrollTo(0, 300));
  await game.check("LDRDD");
  await game.sees("Move 5 (D) is illegal");
  assert.ok((await game.grid.boundingBox()).y > -1);
  assert.equal((await game.page.getByRole("listitem").allTextContents()).join(""), "LDRDD✕");
});

test("an answer that cannot be read gets a message, and keeps its text", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`);
  await game.check("LD<b>");
  assert.match(await game.page.getByRole("alert").innerText(), /</);
  assert.equal(await game.page.getByLabel("Moves from the start").inputValue(), "LD<b>");
});

test("an illegal move is named in the notation on show", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`);
  await game.press("More", "The tile", "Close");
  await game.check("RULL");
  await game.sees("Move 4 (L) is illegal");
  await game.press("Tile moves", "Tile numbers");
  await game.sees("Move 4 (R) is illegal");
  assert.equal((await game.page.getByRole("listitem").allTextContents()).join(""), "LDRR✕");
});

test("a second press of Solve leaves Keep searching on", async (t) => {
  const game = await puzzle(t, HARD);
  await game.startHardSolve();
  await game.press("Keep searching", "Solve");
  await game.wait(60_000);
  assert.equal(await game.button("Keep searching").getAttribute("aria-pressed"), "true");
});

test("any help that was seen counts, even after a restart", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`);
  const toggleMeter = async () => {
    await game.press("More");
    await game.page.getByLabel("Show the moves left").click({ clickCount: 2 });
    await game.press("Close");
  };
  const helps = [["Hint"], ["Solve", "Close"], ["Teach me", "Close"]];
  for (const help of [...helps.map((names) => () => game.press(...names)), toggleMeter]) {
    await game.element.evaluate((node) => node.reset());
    await help();
    await game.slide(5);
    await game.press("Restart");
    await game.slide(3, 2, 5, 6);
    await game.sees("Solved in 4 moves, with help.");
  }
});

test("on a phone, what a press brings up is in view", async (t) => {
  const game = await app(t, SAMPLE, { ...PHONE, viewport: { width: 390, height: 720 } });
  const assertInView = async (text) => {
    await game.sees(text);
    const { y, height } = await game.page.locator("sliding-puzzle .panel").boundingBox();
    assert.ok(y + height + (await game.page.evaluate(() => scrollY)) <= 720, `${text}`);
  };
  await game.press("Hint");
  await assertInView("Slide 3");
  await game.press("Teach me");
  await assertInView("Watch this stage");
  await game.check("LRLDRD");
  await assertInView("1 move wasted");
  await game.press("New game", "6×6", "Start");
  await game.startHardSolve();
  await assertInView("Stop");
});
