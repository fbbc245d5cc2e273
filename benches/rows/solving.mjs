// The solver: how soon it proves an answer, and how short its answers are when it cannot.

import { ask, fail } from "../../scripts/lib/shell.mjs";
import { everyEightPuzzle, seeded, withStandardGoal } from "../boards.mjs";
import {
  commandLine,
  inEachCheckout,
  native,
  peer,
  race,
  raceOurs,
  wasm,
} from "../contestants.mjs";
import { lengthRow, row, time, timeRow } from "../table.mjs";

/** @typedef {import("../boards.mjs").Case} Case */

export async function eightPuzzles() {
  /** @type {(...rounds: Case[][]) => any} */
  const slidyOn = (...rounds) => ({ name: "slidy", ...race(peer("slidy-3x3"), rounds).at(-1) });
  const some = seeded("3x3", 10_000);
  const slidy = slidyOn(some, some);
  for (const [work, mode] of [
    ["10,000 awaited 3×3 calls, with boards as text", "solve"],
    ["The same calls under `Promise.all`", "together"],
  ]) {
    timeRow(work, await raceOurs(wasm(`${mode}-text`), some, some), slidy);
  }
  const all = everyEightPuzzle();
  timeRow("All 3×3 boards, from cold, native", await raceOurs(native("solve"), all), slidyOn(all));
}

/** @type {(name: string, cases: Case[]) => Promise<void>} */
export async function fifteenPuzzles(name, cases) {
  // A first round of one solved board builds slidy's tables.
  const turned = cases.map(withStandardGoal);
  const solved = { ...turned[0], start: turned[0].goal, moves: 0 };
  const [tables, round] = race(peer("slidy-4x4"), [[solved], turned]);
  const slidy = { name: "slidy", ...round };
  const rounds = await inEachCheckout((at) => race(wasm("solve")(at), [cases, cases]));
  const [cold, warm] = [0, 1].map((index) => rounds.map((ofCheckout) => ofCheckout[index]));
  timeRow(`${name}, from cold`, cold, { ...slidy, ms: tables.ms + slidy.ms });
  timeRow(`${name}, tables built`, warm, slidy);
  timeRow(`${name}, tables built, native`, await raceOurs(native("solve"), cases, cases), slidy);
}

/** @type {(name: string, cases: Case[], limitMs: number) => Promise<void>} */
export async function proofs(name, cases, limitMs) {
  const rounds = await raceOurs(wasm("solve", limitMs), cases);
  const cells = rounds.map(({ ms, bytes, proven }) => {
    const unproven = proven < cases.length ? `, ${cases.length - proven} unproven` : "";
    return `${time(ms)}, ${(bytes / 2 ** 20).toFixed(1)} MB${unproven}`;
  });
  row(`Proving ${name}, from cold`, cells);
}

/** @type {(puzzle: Case) => Promise<void>} */
export const hardProof = (puzzle) =>
  proofs(`${puzzle.name} (${puzzle.moves} moves)`, [puzzle], 120_000);

/** @type {(name: string, cases: Case[], limitMs: number) => Promise<void>} */
export async function shortening(name, cases, limitMs) {
  const listed = cases.reduce((sum, { moves = 0 }) => sum + Number(moves), 0);
  // A large board's listed length may be another solver's, and not the minimum.
  const unlisted = cases.map((puzzle) => ({ ...puzzle, moves: undefined, atMost: puzzle.moves }));
  const rounds = await raceOurs(wasm("solve", limitMs), unlisted);
  const work = `${name}, ${time(limitMs)} each`;
  if (listed) lengthRow(`${work}: length over listed`, rounds, listed, 3);
  else lengthRow(`${work}: mean length`, rounds, cases.length, 1);
}

export async function largeSeededBoards() {
  const largest = seeded("10x10", 100);
  timeRow("First answers for 100 seeded 10×10", await raceOurs(wasm("solve", 0), largest, largest));
  for (const [size, goal] of [["10x10"], ["8x8", "spiral"], ["5x9"], ["3x8"], ["2x10"]]) {
    const name = `10 seeded ${size.replace("x", "×")}${goal ? ` to the ${goal}` : ""}`;
    await shortening(name, seeded(size, 10, goal), 500);
  }
}

export async function batches() {
  for (const [name, cases] of [
    ["1,000 seeded 4×4", seeded("4x4", 1000)],
    ["all 3×3 boards", everyEightPuzzle()],
  ]) {
    const options = { input: cases.map(({ start }) => `${start}\n`).join("") };
    const runs = await inEachCheckout((checkout) => {
      const [program, began] = [commandLine(checkout), performance.now()];
      const output = ask(program, ["solve", "--batch"], options);
      return { output, ms: performance.now() - began };
    });
    if (runs.some(({ output }) => !output || output !== runs[0].output)) {
      fail(`solve --batch failed on ${name}, or its answers have changed`);
    }
    timeRow(`\`solve --batch\`, ${name}`, runs);
  }
}
