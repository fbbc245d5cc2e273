// Teach me.

import { afterEach, expect, test, vi } from "vitest";
import { canMove, runTo } from "../../www/src/engine/coach.js";
import { lessonMarks } from "../../www/src/play/view/lesson.js";
import { choosePanel } from "../../www/src/play/view/panel.js";
import { randomNumbers } from "./browser.js";
import { modelOf, pressInPanel, says, screenOf, textOf, tilesOf } from "./play-screen.js";

afterEach(() => vi.useRealTimers());

const marksOf = ({ coach, game }) => lessonMarks(coach.stage, game.board);

/** Does what the lesson's sentences say with the marks on the board. It knows nothing of the goal. */
function followTheSentences(model) {
  const { cols, tiles } = model.game.board;
  const cellOf = (tile) => model.game.board.tiles.indexOf(tile);
  const spotOf = (tile) => [...marksOf(model).spots].find((spot) => spot[1] === tile)[0];
  const place = (cell) => [Math.floor(cell / cols), cell % cols];
  const apart = (a, b) => place(a).map((value, axis) => Math.abs(value - place(b)[axis]));
  const touch = (a, b) => apart(a, b)[0] + apart(a, b)[1] === 1;
  const slide = (cell) => model.slide(runTo(model.game.board, cell));

  /** The cells on a shortest way to one that is wanted, past no locked tile and none to `avoid`. */
  const way = (from, isWanted, avoid) => {
    const barred = [...marksOf(model).locked, ...avoid];
    const ways = new Map([[from, []]]);
    for (const [cell, path] of ways) {
      if (isWanted(cell)) return path;
      for (const next of tiles.keys()) {
        if (touch(cell, next) && !barred.includes(next) && !ways.has(next))
          ways.set(next, [...path, next]);
      }
    }
  };
  const leadBlank = (target, ...round) => {
    const path = way(cellOf(0), (cell) => cell === target, round.map(cellOf));
    path?.forEach(slide);
    return Boolean(path);
  };
  const bring = (tile, isWanted, ...parked) =>
    way(cellOf(tile), isWanted, parked.map(cellOf))?.every((next) => {
      if (!leadBlank(next, tile, ...parked)) return false;
      slide(cellOf(tile));
      return true;
    });

  let previous = -1;
  for (let sentences = 0; sentences < 60 && model.coach.stage; sentences++) {
    const [sentence] = choosePanel(screenOf(model)).details;
    const [first, second] = new Set(sentence.match(/\d+/g)?.map(Number));
    const [firstSpot, secondSpot] = [first, second].map((tile) => tile && spotOf(tile));
    if (sentence.startsWith("Lead")) {
      bring(first, (cell) => cell === firstSpot);
    } else if (sentence.startsWith("Park")) {
      const axis = sentence.includes("two rows") ? 0 : 1;
      const isParked =
        bring(first, (cell) => cell === firstSpot) &&
        bring(second, (cell) => cell === secondSpot, first);
      if (!isParked) bring(second, (cell) => apart(cell, firstSpot)[axis] >= 2);
    } else if (sentence.startsWith("Both")) {
      leadBlank(firstSpot, first, second);
      for (const tile of [first, second]) slide(cellOf(tile));
    } else if (sentence.startsWith("Now")) {
      slide(cellOf(first));
    } else {
      const blank = cellOf(0);
      slide(way(blank, (cell) => touch(cell, blank), [previous])[0]);
      previous = blank;
    }
  }
}

test.each([0, 1, 2, 3, 4, 5, 6, 7])(
  "someone who follows only the sentences solves a 4×4 (seed %i)",
  (seed) => {
    const model = modelOf(seed, { size: "4x4", goal: seed % 2 ? "standard" : "blank-first" });
    model.toggleLesson();
    followTheSentences(model);
    expect(says(model)).toMatch(/^Solved/);
  },
);

test.each(["3x3", "4x4", "2x5", "5x2"])(
  "on a %s, Next move keeps the dashed cells, and leads to them",
  (size) => {
    const random = randomNumbers(28);
    for (let seed = 0; seed < 8; seed++) {
      const model = modelOf(seed, { size, goal: seed % 2 ? "standard" : "spiral" });
      model.toggleLesson();
      let strayed = 0;
      for (let presses = 0; presses < 1000 && model.coach.stage; presses++) {
        const { number, staging, finished, tiles } = model.coach.stage;
        // At the start of each pair the learner wanders, after which the other side may be nearer.
        for (let moves = 0; staging.length && strayed < number && moves < 12; moves++) {
          const move = "LURD"[random(4)];
          const { board } = model.game;
          const cell =
            board.tiles.indexOf(0) + { L: -1, R: 1, U: -board.cols, D: board.cols }[move];
          if (canMove(board, move) && !finished.includes(cell) && !model.game.won)
            model.slide(move);
          if (model.coach.stage?.number !== number) break;
        }
        strayed = number;
        pressInPanel(model, "Next move");
        const { stage } = model.coach;
        if (stage?.number === number && stage.staging.length)
          expect(stage).toMatchObject({ staging, tiles });
      }
      expect(model.game.won).toBe(true);
    }
  },
);

test("a lesson shows the next move, plays a stage, and carries on after a stray move", () => {
  vi.useFakeTimers();
  const model = modelOf("413025786");
  const slide = (tile) =>
    model.slide(runTo(model.game.board, model.game.board.tiles.indexOf(tile)));
  const watch = () => pressInPanel(model, "Watch this stage") && vi.advanceTimersByTime(9000);
  model.toggleLesson();
  expect(says(model)).toMatch("1/4 · Bring 1 home");
  pressInPanel(model, "Next move");
  expect([says(model), tilesOf(model)]).toEqual([
    expect.stringMatching("Slide 4 down."),
    "413025786",
  ]);
  pressInPanel(model, "Next move");
  expect(says(model)).toMatch("Slide 1 left.");
  watch();
  expect([says(model), marksOf(model).locked]).toEqual([
    expect.stringMatching("2/4 · End the row: 2 and 3"),
    [0],
  ]);
  const forScreenReaders = textOf(choosePanel(screenOf(model)).body);
  expect(forScreenReaders).toMatch(/The dashed cell of \d is in row 1, column \d\..* Locked: 1\./);

  for (const [tile, sentence] of [
    [1, "1/4 · Bring 1 home"],
    [1, "Now slide 2 in"],
    [2, "4/4 · Turn the last three"],
  ]) {
    slide(tile);
    expect(says(model)).toMatch(sentence);
  }
  watch();
  expect(says(model)).toMatch("with help");
});
