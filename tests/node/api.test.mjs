import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import * as tilepath from "../../dist/tilepath.js";

const { PuzzleError, scramble, solve, step } = tilepath;
const SAMPLE = "1 3 0\n4 2 5\n7 8 6";
const hardBoard = () => scramble({ size: "7x7", seed: 1 });
const isStandard = ({ tiles }) => tiles.every((tile, cell) => tile === (cell + 1) % tiles.length);

test("the module exports the promised names and no others", () => {
  const promised = [
    "PuzzleError",
    "audit",
    "estimate",
    "parse",
    "scramble",
    "search",
    "solve",
    "solveInStages",
    "step",
  ];
  assert.deepEqual(Object.keys(tilepath), promised);
});

test("solve takes text, lists and objects alike", async () => {
  const tiles = [1, 3, 0, 4, 2, 5, 7, 8, 6];
  const rows = [tiles.slice(0, 3), tiles.slice(3, 6), tiles.slice(6)];
  for (const start of [SAMPLE, tiles, Uint8Array.from(tiles), rows, { rows: 3, cols: 3, tiles }]) {
    const expected = { status: "solved", moves: "LDRD", optimal: true, lowerBound: 4 };
    assert.deepEqual(await solve(start), expected);
  }
});

test("the goal option overrides a goal in the text", async () => {
  const pair = "130425786 -> 123405786";
  assert.equal((await solve(pair)).moves, "LD");
  assert.equal((await solve(pair, { goal: "standard" })).moves, "LDRD");
});

test("a flat list takes its shape from the other board", async () => {
  assert.equal((await solve("1 2 3/4 0 5", { goal: [1, 2, 3, 4, 5, 0] })).moves, "R");
  assert.equal((await solve([1, 2, 3, 4, 0, 5], { goal: "1 2/3 4/5 0" })).moves, "R");
});

test("an unsolvable board is an answer, with the swap that fixes it", async () => {
  assert.deepEqual(await solve("213456780"), { status: "unsolvable", swap: [1, 2] });
  assert.equal((await solve("812043765", { goal: "spiral" })).moves.length, 5);
});

test("with no time, a small board is still proven and a large one still solved", async () => {
  assert.equal((await solve("867254301", { timeLimitMs: 0 })).lowerBound, 31);
  const answer = await solve(hardBoard(), { timeLimitMs: 0 });
  assert.ok(!answer.optimal && answer.lowerBound < answer.moves.length);
  assert.ok(isStandard(step(hardBoard(), answer.moves)));
});

test("each progress report is a valid answer that improves on the last", async () => {
  const reports = [];
  const enough = new AbortController();
  const onProgress = (best) => reports.push(best) === 4 && enough.abort("enough");
  const options = { timeLimitMs: Infinity, signal: enough.signal, onProgress };
  await assert.rejects(solve(hardBoard(), options), (reason) => reason === "enough");
  assert.equal(reports.length, 4);
  assert.ok(reports.every(({ moves }) => isStandard(step(hardBoard(), moves))));
  for (const [index, { moves, lowerBound }] of reports.slice(1).entries()) {
    const gains = [
      reports[index].moves.length - moves.length,
      lowerBound - reports[index].lowerBound,
    ];
    assert.ok(Math.min(...gains) >= 0 && Math.max(...gains) > 0);
  }
});

test("an endless solve lets timers and other solves run, until it is aborted", async () => {
  const controller = new AbortController();
  const endless = solve(hardBoard(), { timeLimitMs: Infinity, signal: controller.signal });
  assert.equal((await solve(SAMPLE)).moves, "LDRD");
  setTimeout(() => controller.abort(), 10);
  await assert.rejects(endless, { name: "AbortError" });
  await assert.rejects(solve(SAMPLE, { signal: controller.signal }), { name: "AbortError" });
});

test("an error from onProgress stops the solve and rejects", async () => {
  const onProgress = () => assert.fail("from the callback");
  await assert.rejects(solve(hardBoard(), { timeLimitMs: Infinity, onProgress }), /the callback/);
});

test("Node exits by itself after a solve", () => {
  const module = JSON.stringify(new URL("../../dist/tilepath.js", import.meta.url));
  const script = `import(${module}).then((t) => t.solve("130425786")).then((r) => console.log(r.moves))`;
  assert.equal(
    String(execFileSync(process.execPath, ["-e", script], { timeout: 60_000 })),
    "LDRD\n",
  );
});

test("scramble takes its size from the size or the goal, and its seed from chance", async () => {
  assert.equal(scramble({ size: "2x5", goal: "spiral" }).cols, 5);
  const goal = "1 2/0 3/4 5";
  assert.equal((await solve(scramble({ goal, distance: 7 }), { goal })).moves.length, 7);
  assert.notDeepEqual(scramble({ size: "9x9" }), scramble({ size: "9x9" }));
});

test("bad arguments give a PuzzleError, and the next call works", async () => {
  const withBlank = (blank) => [1, 3, blank, 4, 2, 5, 7, 8, 6];
  const odd = [null, true, Symbol("s"), 1n, () => 0, {}, Object.create(null), NaN, -1];
  const calls = [
    ...[...odd, undefined, 7].map((board) => ["bad-token", () => solve(board)]),
    ...[...odd, undefined, 0.5, "0", 2 ** 32].map((t) => ["bad-token", () => solve(withBlank(t))]),
    ...[...odd, undefined].map((moves) => ["bad-token", () => step(SAMPLE, moves)]),
    ...[...odd, "1", 0.5, 2 ** 32].map((seed) => ["bad-option", () => scramble({ seed })]),
    ...[...odd, "1", 0.5, 32, 256].map((distance) => ["bad-option", () => scramble({ distance })]),
    ...[...odd, 3, "big"].map((size) => ["bad-option", () => scramble({ size })]),
    ...[...odd, "5"].map((timeLimitMs) => ["bad-option", () => solve(SAMPLE, { timeLimitMs })]),
    ...odd.map((signal) => ["bad-option", () => solve(SAMPLE, { signal })]),
    ["bad-option", () => solve(SAMPLE, { onProgress: 1 })],
    ["bad-option", () => solve(SAMPLE, "spiral")],
    ["bad-tiles", () => solve(withBlank(256))],
    ["bad-shape", () => solve([[1, 2], [3]])],
    ["bad-shape", () => solve({ rows: 3, cols: 3, tiles: new Array(2 ** 32 - 1) })],
    ["too-large", () => solve({ rows: 259, cols: 3, tiles: withBlank(0) })],
    ["too-large", () => solve(new Array(65_535 ** 2))],
    ["too-large", () => solve("1 ".repeat(2 ** 20))],
    ["ambiguous", () => solve([1, 2, 3, 4, 5, 0])],
    ["empty", () => solve([])],
    ["size-mismatch", () => solve(SAMPLE, { goal: [1, 2, 3, 0] })],
    ["illegal-move", () => step(SAMPLE, "U")],
  ];
  for (const [code, call] of calls) {
    const matches = (error) => error instanceof PuzzleError && error.code === code;
    await assert.rejects(async () => call(), matches, `${call} should give ${code}`);
    assert.ok(isStandard(step(SAMPLE, "LDRD")));
  }
});

test("solveInStages gives each stage's tiles and moves, or the swap that a board needs", () => {
  const { status, stages } = tilepath.solveInStages("123840765", { goal: "spiral" });
  assert.deepEqual([status, stages.at(-1)], ["solved", { tiles: [], moves: "L" }]);
  assert.deepEqual(tilepath.solveInStages("123456870"), { status: "unsolvable", swap: [7, 8] });
});
