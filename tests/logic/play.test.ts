// The game: turns, the clock, Solve, hints, checking an answer, and following a real puzzle.

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { runTo } from "../../www/src/engine/coach.js";
import { scramble, step } from "../../www/src/engine/rules.js";
import { gameOf } from "../../www/src/play/attributes.js";
import { arrowsOf } from "../../www/src/play/view/layout.js";
import { renderNewGame } from "../../www/src/play/view/new-game.js";
import { choosePanel } from "../../www/src/play/view/panel.js";
import { play, puzzleOf, SAMPLE, visit } from "./browser.js";
import {
  check,
  GOAL,
  modelOf,
  press,
  pressInPanel,
  says,
  screenOf,
  settled,
  showSolution,
  textOf,
  tilesOf,
  until,
} from "./play-screen.js";

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => vi.useRealTimers());

/** Its solution is LLDDRR, which is three straight runs. */
const THREE_RUNS = "230156478";

async function following(start, texts = new Map()) {
  const { model } = visit(texts);
  model.enter(puzzleOf(start), "entered");
  model.solve();
  await until(() => model.playback);
  return model;
}

/** A long search pauses by `performance.now()`, so that must be real. */
function fakeTimeoutsOnly() {
  vi.useRealTimers().useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
}

/** A 7×7 whose search has gone on for long enough to be shown. */
async function searching(ask) {
  fakeTimeoutsOnly();
  const model = modelOf(1, { size: "7x7" });
  ask(model);
  await until(() => model.coach.ahead.route);
  vi.advanceTimersByTime(300);
  return model;
}

test("a seed deals the board that scramble gives", () => {
  const options = { size: "3x4", goal: "spiral", seed: 7 };
  expect(gameOf(options).board).toEqual(scramble(options));
});

test("a run counts each tile, is undone and redone as one, and outlasts Restart", () => {
  const model = modelOf(SAMPLE);
  let heard = "";
  model.events.on("moved", (move) => (heard += move));
  for (const cell of [0, 3]) model.slide(runTo(model.game.board, cell));
  expect(model.game.position).toBe(3);
  for (const action of ["undo", "undo", "redo"]) model[action]();
  expect([tilesOf(model), heard]).toEqual(["013425786", "LLDURRLL"]);
  model.restart();
  expect(tilesOf(model)).toBe(SAMPLE);
  for (const action of ["redo", "redo"]) model[action]();
  expect(tilesOf(model)).toBe("413025786");
});

test.each([
  ["spiral", "12340765"],
  ["120345678", "12304567"],
])("a new game has the chosen size, and keeps the goal %s", (goal, expected) => {
  const model = modelOf(1, { goal });
  const draft = { rows: 2, cols: 4, difficulty: "easy" };
  press(renderNewGame({ ...screenOf(model), draft, returnToBoard() {} }), "Start");
  expect([model.game.puzzle.goal.tiles.join(""), model.game.origin]).toEqual([expected, "easy"]);
});

test("the clock starts with a move, and Pause or a dialog stops it and hides the tiles", () => {
  const model = modelOf(SAMPLE);
  vi.advanceTimersByTime(5000);
  model.slide("L");
  for (const reason of ["player", "dialog", "page"]) {
    vi.advanceTimersByTime(1200);
    model.hold(reason, true);
    expect(model.tilesHidden).toBe(true);
    vi.advanceTimersByTime(60_000);
    model.hold(reason, false);
    expect(model.tilesHidden).toBe(false);
  }
  expect(model.game.clock.elapsedMs).toBe(3600);
});

test("a win is set against par, and its replay marks the wasted moves", async () => {
  const model = modelOf(SAMPLE);
  model.slide("LL");
  vi.advanceTimersByTime(3000);
  model.slide("RDRD");
  const verdict = "Solved in 6 moves! The fewest possible is 4. This is 2 longer.";
  expect(await settled(model)).toBe(verdict);
  const { body } = choosePanel(screenOf(model));
  expect(textOf(body)).toBe("6 Par 4 0:03.0 2.0 moves a second Replay Next puzzle");

  pressInPanel(model, "Replay");
  await until(() => model.playback.review?.complete);
  expect([...model.playback.review.wasted]).toEqual([0, 1, 0, 0, 0, 0]);
  await showSolution(model);
  model.seek(4);
  model.returnToOwn();
  expect(await settled(model)).toBe(verdict);
  pressInPanel(model, "Next puzzle");
  expect([model.game.won, model.game.board.rows]).toEqual([false, 3]);
});

test("a solution can be scrubbed and taken over", async () => {
  const model = modelOf("867254301");
  await showSolution(model);
  expect(says(model)).toBe("Shortest: 31 moves");
  model.seek(30);
  model.slide(model.game.nextMove);
  expect(says(model)).toMatch("Solved in 31 moves, with help.");
});

test("a closed solution keeps the moves that it played, and one Undo takes them back", async () => {
  const model = modelOf(SAMPLE);
  for (const move of "DD") model.slide(move);
  model.undo();
  await showSolution(model);
  model.returnToOwn();
  model.redo();
  expect(tilesOf(model)).toBe("135426780");
  await showSolution(model);
  model.seek(3);
  model.returnToOwn();
  expect(tilesOf(model)).toBe("103425786");
  model.undo();
  expect(tilesOf(model)).toBe("135426780");
});

test("nothing plays on behind a dialog or unseen, even a solution that is found meanwhile", async () => {
  const model = modelOf(SAMPLE);
  const movesAfterAWhile = () => vi.advanceTimersByTime(5000) && model.game.position;
  model.solve();
  model.showDialog("more");
  await until(() => model.playback);
  expect(movesAfterAWhile()).toBe(0);
  model.isHidden = () => true;
  model.showDialog(undefined);
  expect(movesAfterAWhile()).toBe(0);
  model.isHidden = () => false;
  vi.advanceTimersByTime(300);
  model.hold("page", true);
  model.hold("page", false);
  expect(movesAfterAWhile()).toBe(1);
});

test("a hard 15-puzzle shows its tables being built, and then its proven length", async () => {
  fakeTimeoutsOnly();
  // The first of Korf's (1985) hundred boards.
  const model = modelOf("14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3", { goal: "blank-first" });
  model.solve({ delayMs: Infinity });
  vi.advanceTimersByTime(300);
  await until(() => model.coach.ahead.tablePercent !== undefined);
  expect(textOf(choosePanel(screenOf(model)).body)).toMatch(/Building tables: \d+%/);
  expect(await settled(model)).toBe("Shortest: 57 moves");
});

test("a hard solve can be kept searching, stopped, or played as it is", async () => {
  const model = await searching((model) => model.solve());
  expect(says(model)).toMatch(/^\d+ moves; the shortest is at least \d+$/);
  pressInPanel(model, "Keep searching");
  model.solve();
  vi.advanceTimersByTime(60_000);
  expect(model.coach.solving).toBe(true);
  pressInPanel(model, "Stop");
  expect([says(model), model.game.position]).toEqual(["", 0]);

  model.solve();
  vi.advanceTimersByTime(300);
  pressInPanel(model, "Play now");
  expect([model.ticker.playing, says(model)]).toEqual([true, expect.stringMatching("at least")]);
  model.seek(Infinity);
  expect(model.game.won).toBe(true);
});

test("following the hints wins in the fewest moves", async () => {
  const model = modelOf(SAMPLE);
  for (const hint of ["3 right", "2 up", "5 left", "6 up"]) {
    model.askForHint();
    expect(await settled(model)).toMatch(`Slide ${hint}.`);
    model.slide(runTo(model.game.board, arrowsOf(model)[0].cell));
  }
  expect(await settled(model)).toMatch("That is the fewest possible.");
});

test("without a proof the coach says at most, and its hints keep to one route", async () => {
  const model = await searching((model) => model.askForHint());
  vi.advanceTimersByTime(1000);
  const { length } = model.coach.ahead.route.moves;
  for (let turn = 0; turn < 3; turn++) {
    expect(says(model)).toMatch(`At most ${length - turn} moves to go`);
    model.slide(model.coach.hint);
    model.askForHint();
  }
});

test("the meter counts down, and reacts to a move that loses ground", async () => {
  const model = modelOf(SAMPLE);
  model.change({ meter: true });
  for (const [move, left, lostGround] of [
    ["", 4, false],
    ["D", 5, true],
    ["U", 4, false],
  ]) {
    model.slide(move);
    await settled(model);
    expect(model.coach.meter).toMatchObject({ left, lostGround });
  }
});

test.each([
  ["l d r d", GOAL, "Reaches the goal in 4 moves. That is the fewest possible."],
  ["LRLDRD", GOAL, "The fewest possible is 4. This is 2 longer."],
  ["RULU", GOAL, "It only works as tile moves"],
  ["3 2 5 6", GOAL, "Reaches the goal in 4 moves."],
  ["LD", "123405786", "Legal, but not at the goal after 2 moves."],
  ["LUD", "103425786", "Move 2 (U) is illegal"],
])(
  "the answer %s is judged, and leaves the player's game as it was",
  async (answer, end, verdict) => {
    const model = modelOf(SAMPLE);
    model.slide("D");
    check(model, answer);
    expect(await settled(model)).toMatch(verdict);
    model.seek(Infinity);
    expect(tilesOf(model)).toBe(end);
    model.returnToOwn();
    expect(tilesOf(model)).toBe("135420786");
  },
);

test("an illegal move is named in the notation on show", () => {
  const model = modelOf(SAMPLE);
  model.change({ notation: "tile" });
  check(model, "RULL");
  expect(says(model)).toMatch("Move 4 (L) is illegal");
  model.change({ notation: "blank" });
  expect(says(model)).toMatch("Move 4 (R) is illegal");
});

test("whatever is done during a check, the game is one press or a reload away", async () => {
  const texts = new Map();
  const { model } = play(texts, SAMPLE, "DD");
  vi.advanceTimersByTime(7000);
  model.slide("LLU");
  const watch = () => [model.toggleLesson(), model.watchStage(), vi.advanceTimersByTime(5000)];
  const others = ["askForHint", "restart", "undo"].map((name) => () => model[name]());
  for (const action of [() => showSolution(model), watch, () => model.slide("DRD"), ...others]) {
    check(model, "LDRD");
    model.seek(1);
    await action();
    expect(model.games.copy).toBeDefined();
    const reloaded = visit(texts).model;
    model.returnToOwn();
    for (const { game } of [model, reloaded]) {
      expect([game.played, game.clock.elapsedMs]).toEqual(["DDLLU", 7000]);
    }
  }
});

test("an unfinished game comes back from the list", () => {
  const { model, player } = play(new Map(), SAMPLE, "DDLLU");
  model.shuffle();
  player.resume(player.unfinished()[0]);
  expect(model.game.played).toBe("DDLLU");
});

test("a real puzzle's solution waits, marks the next tiles, and takes a straight run in one step", async () => {
  const model = await following(THREE_RUNS);
  vi.advanceTimersByTime(5000);
  expect(says(model)).toBe("Slide 2, 3 right. 6 to go Shortest: 6 moves");
  const marks = arrowsOf(model).map(({ cell, direction }) => THREE_RUNS[cell] + direction);
  expect(marks).toEqual(["2R", "4U", "8L"]);
  pressInPanel(model, "Next");
  expect(says(model)).toMatch("Slide 4, 1 up. 4 to go");
  // A tap on the nearer tile of a run makes part of the step.
  model.slide("D");
  expect(says(model)).toMatch("Slide 4 up. 3 to go");
  pressInPanel(model, "Next");
  pressInPanel(model, "Back");
  expect(model.game.board).toEqual(step(THREE_RUNS, "LL"));
});

test("neither a check nor a second press of Solve loses the place in the steps", async () => {
  const texts = new Map();
  const model = await following(THREE_RUNS, texts);
  model.redo();
  const place = says(model);
  model.solve();
  vi.advanceTimersByTime(5000);
  expect(says(model)).toBe(place);
  for (const answer of ["LD", "D"]) check(model, answer);
  expect(says(visit(texts).model)).toBe(place);
  model.returnToOwn();
  expect(says(model)).toBe(place);
});
