// Many solves on one thread. These tests count turns and compare orders, and time nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { scramble, solve } from "../../dist/tilepath.js";

const boards = (size, length) => Array.from({ length }, (_, seed) => scramble({ size, seed }));

/** Starts solves that never end by themselves. The function that it gives aborts them all. */
function startEndless(count, onProgress) {
  const controllers = Array.from({ length: count }, () => new AbortController());
  const outcomes = Promise.allSettled(
    boards("10x10", count).map((board, index) =>
      solve(board, {
        timeLimitMs: Infinity,
        signal: controllers[index].signal,
        onProgress: () => onProgress?.(index),
      }),
    ),
  );
  return () => {
    for (const controller of controllers) controller.abort();
    return outcomes;
  };
}

test("a timer gets its turn before 300 solves have each had a slice, and can abort them", async () => {
  const answered = new Set();
  const abortAll = startEndless(300, (index) => answered.add(index));
  while (answered.size === 0) await new Promise(setImmediate);
  await new Promise((resolve) => setTimeout(resolve));
  const outcomes = await abortAll();
  assert.ok(answered.size < 300);
  assert.ok(outcomes.every(({ reason }) => reason.name === "AbortError"));
});

test("every solve has a first answer before any has a second", async () => {
  const order = [];
  const abortAll = startEndless(20, (index) => order.push(index));
  while (order.length < 20) await new Promise(setImmediate);
  await abortAll();
  assert.equal(new Set(order.slice(0, 20)).size, 20);
});

test("easy boards of any size are proven while older, endless solves go on", async () => {
  const abortAll = startEndless(20);
  const twoMovesOut = (cells) => [
    ...Array.from({ length: cells - 3 }, (_, at) => at + 1),
    0,
    cells - 2,
    cells - 1,
  ];
  for (const cells of [9, 16, 25]) {
    assert.equal((await solve(twoMovesOut(cells), { timeLimitMs: Infinity })).moves, "RR");
  }
  await abortAll();
});

test("a loop of awaited small solves lets a timer run", async () => {
  let fired = false;
  await solve("130425786");
  setTimeout(() => {
    fired = true;
  });
  for (let calls = 0; !fired && calls < 1e6; calls++) await solve("130425786");
  assert.ok(fired);
});

test("an answer that is ready at once still comes after the call, and can be aborted", async () => {
  for (let round = 0; round < 3; round++) {
    const reports = [];
    const answer = solve("130425786", { onProgress: (best) => reports.push(best) });
    assert.deepEqual(reports, []);
    assert.deepEqual([await answer], reports);
    const controller = new AbortController();
    const aborted = solve("130425786", { signal: controller.signal });
    controller.abort();
    await assert.rejects(aborted, { name: "AbortError" });
  }
});
