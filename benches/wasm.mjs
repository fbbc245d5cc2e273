// Times the JavaScript API in a process of its own: `wasm.mjs CHECKOUT MODE [LIMIT_MS]`. It speaks
// as protocol.rs describes, and adds the size of the wasm's memory and the event loop's longest stall.

import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

// The module does not export its memory, so catch the instance as it is made.
let memory;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(module, imports) {
    super(module, imports);
    memory = this.exports.memory;
  }
};

const [checkout, mode, limit] = process.argv.slice(2);
const { search, solve } = await import(pathToFileURL(join(checkout, "dist/tilepath.js")));
const timeLimitMs = Number(limit ?? Infinity);

/** @typedef {{ start: object, goal: object, text: string }} Puzzle */

/** @type {(puzzles: Puzzle[], answer: (puzzle: Puzzle) => any) => Promise<object[]>} */
async function inTurn(puzzles, answer) {
  const results = [];
  for (const puzzle of puzzles) results.push(await answer(puzzle));
  return results;
}

/** @type {(puzzle: Puzzle) => Promise<object>} */
const solveOne = ({ start, goal }) => solve(start, { goal, timeLimitMs });

/** @type {Record<string, (puzzles: Puzzle[]) => Promise<object[]>>} */
const MODES = {
  solve: (puzzles) => inTurn(puzzles, solveOne),
  "solve-text": (puzzles) => inTurn(puzzles, ({ text }) => solve(text)),
  together: (puzzles) => Promise.all(puzzles.map(solveOne)),
  "together-text": (puzzles) => Promise.all(puzzles.map(({ text }) => solve(text))),
  bfs: (puzzles) => inTurn(puzzles, (it) => search(it.start, { ...it, algorithm: "bfs" }).run()),
};

/** @type {(line: string) => Puzzle} */
function readPuzzle(line) {
  const [cols, ...lists] = line.split(" ");
  const [start, goal] = lists.map((list) => {
    const tiles = list.split(",").map(Number);
    return { rows: tiles.length / Number(cols), cols: Number(cols), tiles };
  });
  return { start, goal, text: start.tiles.join(" ") };
}

/** Starts a fast timer. The function that stops it gives the longest gap between its ticks. */
function watchForStalls() {
  let [lastTick, longest] = [performance.now(), 0];
  const timer = setInterval(() => {
    longest = Math.max(longest, performance.now() - lastTick);
    lastTick = performance.now();
  }, 1);
  return async () => {
    await sleep(2);
    clearInterval(timer);
    return longest;
  };
}

for (const round of (await text(process.stdin)).split("\n\n")) {
  const puzzles = round.split("\n").map(readPuzzle);
  const longestStall = watchForStalls();
  const began = performance.now();
  const results = await MODES[mode](puzzles);
  const ms = performance.now() - began;
  const stallMs = await longestStall();
  const answers = results.map(({ status, moves, lowerBound = moves?.length }) =>
    status === "solved" ? `${moves} ${lowerBound}` : status,
  );
  console.log(JSON.stringify({ ms, stallMs, answers, bytes: memory.buffer.byteLength }));
}
