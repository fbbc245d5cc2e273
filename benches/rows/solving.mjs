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

const PLATFORMS = Object.entries({ wasm, native });

/** @type {(bytes: number) => string} */
const megabytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;

export async function eightPuzzles() {
  /** @type {(...rounds: Case[][]) => any} */
  const slidyOn = (...rounds) => ({ name: "slidy", ...race(peer("slidy-3x3"), rounds).at(-1) });
  const some = seeded("3x3", 10_000);
  const slidy = slidyOn(some);
  timeRow("10,000 awaited 3×3 calls, from cold", await raceOurs(wasm("solve"), some), slidy);
  const warmSlidy = slidyOn(some, some);
  for (const [work, mode] of [
    ["10,000 awaited 3×3 calls, table built", "solve"],
    ["The same, with each board as text", "solve-text"],
  ]) {
    timeRow(work, await raceOurs(wasm(mode), some, some), warmSlidy);
  }
  const all = everyEightPuzzle();
  const slidyOnAll = slidyOn(all);
  for (const [platform, contestant] of PLATFORMS) {
    timeRow(`All 3×3 boards, ${platform}`, await raceOurs(contestant("solve"), all), slidyOnAll);
  }
}

/** @type {(name: string, cases: Case[]) => Promise<void>} */
export async function fifteenPuzzles(name, cases) {
  // A first round of one solved board builds slidy's tables.
  const turned = cases.map(withStandardGoal);
  const solved = { ...turned[0], start: turned[0].goal, moves: 0 };
  const [tables, round] = race(peer("slidy-4x4"), [[solved], turned]);
  const slidy = { name: "slidy", ...round };
  for (const [platform, contestant] of PLATFORMS) {
    const rounds = await inEachCheckout((at) => race(contestant("solve")(at), [cases, cases]));
    const [cold, warm] = [0, 1].map((index) => rounds.map((ofCheckout) => ofCheckout[index]));
    timeRow(`${name}, tables built, ${platform}`, warm, slidy);
    timeRow(`${name}, from cold, ${platform}`, cold, { ...slidy, ms: tables.ms + slidy.ms });
    const memory = warm.map(({ bytes }) => megabytes(bytes));
    if (platform === "wasm") row(`${name}, wasm memory`, memory);
  }
}

/** @type {(name: string, cases: Case[], limitMs: number) => Promise<void>} */
export async function proofs(name, cases, limitMs) {
  const rounds = await raceOurs(wasm("solve", limitMs), cases);
  timeRow(`${name}, from cold, wasm`, rounds);
  const cells = rounds.map((it) => `${it.proven} of ${cases.length}, ${megabytes(it.bytes)}`);
  row(`${name}: proven, and wasm memory`, cells);
}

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
      const began = performance.now();
      const output = ask(commandLine(checkout), ["solve", "--batch"], options);
      return { output, ms: performance.now() - began };
    });
    if (runs.some(({ output }) => !output || output !== runs[0].output)) {
      fail(`solve --batch failed on ${name}, or its answers have changed`);
    }
    timeRow(`\`solve --batch\`, ${name}`, runs);
  }
}
