import { expect, test } from "vitest";
import { Printout } from "../../www/src/app/pages/explain/printout.js";
import { runJob } from "../../www/src/engine/run.js";

test("one number is a count, unless it is a board", () => {
  const countOf = (text) => new Printout(text).count;
  for (const text of ["2006", "2,006\n", "２００６", "Nodes expanded: 2 006"])
    expect(countOf(text)).toBe(2006);
  for (const text of ["", "2.5", "-5", "283164705", "283 164 705", "1 2\n3 0"])
    expect(countOf(text)).toBeUndefined();
});

test("a long trace reports progress that only rises", async () => {
  const [text, percents] = ["283164705\n".repeat(5000), []];
  const onProgress = (percent) => percents.push(percent);
  const found = await runJob("explain", { text, goal: "spiral", options: {} }, { onProgress });
  expect(found).toMatchObject({ steps: 5000, repeats: 4999, mistake: undefined });
  expect(percents.length).toBeGreaterThan(10);
  expect(percents).toEqual(percents.toSorted((a, b) => a - b));
});

test("a goal's name suits a trace of any size, and a goal in the trace overrules it", async () => {
  const goalOf = async (text) =>
    (await runJob("explain", { text, goal: "standard", options: {} })).goal.tiles;
  expect(await goalOf("1 2\n0 3")).toEqual([1, 2, 3, 0]);
  expect(await goalOf("goal: blank-first\n1 2\n0 3")).toEqual([0, 1, 2, 3]);
});
