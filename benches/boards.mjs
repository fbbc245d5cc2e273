// The boards that the benchmark runs on, and the check of an answer.

import { readFileSync } from "node:fs";
import { scramble, step } from "../dist/tilepath.js";
import { fail } from "../scripts/lib/shell.mjs";

/**
 * `moves` is the known minimum, and `atMost` the length of a known solution.
 * @typedef {{ name: string, cols: number, start: number[], goal: number[], moves?: number | "unsolvable", atMost?: number }} Case
 */

/** @type {(cells: number) => number[]} */
const standard = (cells) => Array.from({ length: cells }, (_, cell) => (cell + 1) % cells);

/** @type {Case} */
export const HARDEST_EIGHT_PUZZLE = {
  name: "867254301",
  cols: 3,
  start: [8, 6, 7, 2, 5, 4, 3, 0, 1],
  goal: standard(9),
  moves: 31,
};

/** It is its own mirror image, and its estimates fall far short of its length. @type {Case} */
export const TRANSPOSED_FIFTEEN_PUZZLE = {
  name: "the transposed 4×4",
  cols: 4,
  start: [1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15, 4, 8, 12, 0],
  goal: standard(16),
  moves: 72,
};

/** @type {(puzzle: Case) => string} */
export const sizeName = ({ start, cols }) => `${start.length / cols}×${cols}`;

/** The boards of seeds 1 to `count`. @type {(size: string, count: number, goal?: string) => Case[]} */
export function seeded(size, count, goalName = "standard") {
  const [rows, cols] = size.split("x").map(Number);
  const goal = goalName === "spiral" ? spiral(rows, cols) : standard(rows * cols);
  return Array.from({ length: count }, (_, index) => {
    const seed = index + 1;
    const { tiles } = scramble({ goal: { rows, cols, tiles: goal }, seed });
    return { name: `seed ${seed}`, cols, start: tiles, goal };
  });
}

/** The tiles clockwise from the top left, and the blank last. @type {(rows: number, cols: number) => number[]} */
function spiral(rows, cols) {
  /** The top row, and then a spiral of the rest, turned a quarter. */
  const wind = (height, width, first) => {
    if (height === 0 || width === 0) return [];
    const inner = wind(width, height - 1, first + width);
    const rest = Array.from({ length: height - 1 }, (_, row) =>
      inner.map((it) => it[row]).reverse(),
    );
    return [Array.from({ length: width }, (_, col) => first + col), ...rest];
  };
  return wind(rows, cols, 1)
    .flat()
    .map((tile) => tile % (rows * cols));
}

/** @returns {Case[]} the 181,440 solvable 3×3 boards */
export function everyEightPuzzle() {
  /** @type {(tiles: number[]) => number[][]} */
  const orders = (tiles) =>
    tiles.length < 2
      ? [tiles]
      : tiles.flatMap((tile, at) => orders(tiles.toSpliced(at, 1)).map((rest) => [tile, ...rest]));
  /** @type {(tiles: number[]) => number} */
  const inversions = (tiles) =>
    tiles.flatMap((tile, at) => tiles.slice(at).filter((later) => later < tile)).length;
  const goal = standard(9);
  return orders(goal.slice(0, 8))
    .filter((tiles) => inversions(tiles) % 2 === 0)
    .flatMap((tiles) => goal.map((blank) => tiles.toSpliced(blank, 0, 0)))
    .map((start) => ({ name: start.join(""), cols: 3, start, goal }));
}

/**
 * @param {string} path a tab-separated file with the columns name, cols, start, goal and moves
 * @returns {Case[]}
 */
export function readCases(path) {
  const lines = readFileSync(path, "utf8").trim().split(/\r?\n/);
  const [header, ...rows] = lines.map((line) => line.split("\t"));
  const missing = ["name", "cols", "start", "goal", "moves"].find((it) => !header.includes(it));
  if (missing) fail(`${path} has no column named ${missing}`);
  return rows.map((cells) => {
    const row = Object.fromEntries(header.map((column, index) => [column, cells[index]]));
    const [start, goal] = [row.start, row.goal].map((list) => list.split(",").map(Number));
    const moves = row.moves === "unsolvable" ? row.moves : Number(row.moves);
    return { name: row.name, cols: Number(row.cols), start, goal, moves };
  });
}

/**
 * The same puzzle with the standard goal, the only one that slidy knows: turned half round if the
 * blank belongs first, and relabelled.
 * @param {Case} puzzle
 * @returns {Case | undefined} nothing if the blank belongs in neither of those corners
 */
export function withStandardGoal(puzzle) {
  const turned = puzzle.goal[0] === 0;
  const [start, goal] = [puzzle.start, puzzle.goal].map((it) => (turned ? it.toReversed() : it));
  if (goal.at(-1) !== 0) return undefined;
  const labels = standard(goal.length);
  return { ...puzzle, start: start.map((tile) => labels[goal.indexOf(tile)]), goal: labels };
}

/**
 * Ends the run unless the answer replays to the goal and agrees with the known minimum.
 * @param {Case} puzzle
 * @param {string} answer
 * @returns {{ length: number, proven: boolean }}
 */
export function check({ name, cols, start, goal, moves, atMost = Infinity }, answer) {
  if (answer === "unsolvable" || moves === "unsolvable") {
    if (answer !== moves) fail(`${name}: expected ${moves}, but got ${answer}`);
    return { length: 0, proven: true };
  }
  const [path, bound = path.length] = answer.split(" ");
  const end = step({ rows: start.length / cols, cols, tiles: start }, path);
  if (String(end.tiles) !== String(goal)) fail(`${name}: ${path} does not reach the goal`);
  if (moves !== undefined && (moves < Number(bound) || moves > path.length)) {
    fail(`${name}: the minimum is ${moves}, not ${bound} to ${path.length}`);
  }
  if (Number(bound) > atMost)
    fail(`${name}: ${atMost} moves are enough, but the bound is ${bound}`);
  return { length: path.length, proven: path.length === Number(bound) };
}
