import { expect, test } from "vitest";
import { PuzzleError, step } from "../../www/src/engine/index.js";
import { runJob } from "../../www/src/engine/run.js";

test("an error from Rust arrives as a PuzzleError", () => {
  expect(() => step("130425785", "L")).toThrow(PuzzleError);
});

test("with no worker, a job runs on this thread and reports its progress", async () => {
  const percents: number[] = [];
  const onProgress = (percent: number) => percents.push(percent);
  const findings = await runJob("audit", { size: "2x4", heuristic: "manhattan" }, { onProgress });
  expect(findings.overestimate).toBeUndefined();
  expect(percents).not.toEqual([]);
});
