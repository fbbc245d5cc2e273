import { expect, test } from "vitest";
import { type Comparison, compareJob, textbookSearches } from "../../www/src/engine/compare.js";
import { resolveGoal } from "../../www/src/engine/rules.js";
import { search } from "../../www/src/engine/search.js";

function run(comparison: Comparison) {
  const [job, reports] = [compareJob(comparison), []];
  for (let next = job.next(); ; next = job.next()) {
    if (next.done) return { ...next.value, reports };
    if (next.value) reports.push(next.value);
  }
}

const classic = ["203184765", "283164705"].map((start) => ({ start, goal: "spiral" }));

test("listed boards give a row for each board and search, and then the means", () => {
  const { rows, means, reports } = run({ boards: classic, searches: [{ algorithm: "bfs" }, {}] });
  expect(rows.map(({ board, search, run }) => [board, search, run.figures.generated])).toEqual([
    [0, 0, 9],
    [0, 1, 6],
    [1, 0, 45],
    [1, 1, 11],
  ]);
  expect(means[0]).toMatchObject({ boards: 2, statuses: { solved: 2 }, figures: { moves: 4 } });
  expect(reports.map(({ share }) => share)).toEqual([0.25, 0.5, 0.75, 1, 1]);
});

test("a row's rules, with its node limit, give the same search again", () => {
  const start = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";
  const [row] = run({ boards: [{ start }], searches: [{ algorithm: "bfs" }] }).rows;
  expect([row.rules.nodeLimit, row.run.status]).toEqual([500_000, "limit"]);
  expect(search(row.start, row.rules).run().expanded).toBe(row.run.figures.expanded);
});

test("a search that does not suit a goal has an error in its row", () => {
  const boards = [{ start: "130425786" }, classic[0]];
  const { rows } = run({ boards, searches: [{ heuristic: "nilsson" }] });
  expect([rows[0].error.code, rows[1].run.path]).toEqual(["bad-option", "LDR"]);
});

test("a sweep's rows say which value each search had", () => {
  const { rows } = run({ boards: [classic[1]], sweep: "depthLimit", rules: { order: "RLDU" } });
  expect(rows.at(-1).rules).toMatchObject({ algorithm: "dfs", depthLimit: 15, order: "RLDU" });
});

test("samples give means at each depth, and none beyond the farthest board", () => {
  const samples = { goal: resolveGoal({ goal: "blank-first" }), depths: [6, 40], boards: 100 };
  const { rows, means } = run({
    samples,
    searches: [{ algorithm: textbookSearches()[0] }],
    rows: false,
  });
  const figures = means.map(({ depth, total, figures }) => [
    depth,
    total,
    figures.successors.toFixed(1),
  ]);
  expect([rows, figures]).toEqual([[], [[6, 39, "127.6"]]]);
});
