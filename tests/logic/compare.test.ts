// Compare, from a link's texts to its tables. The fixture has what the first release exported for
// each link, with the times set to 0.

import { expect, test } from "vitest";
import { readLink } from "../../www/src/app/link.js";
import { readComparison, searchText } from "../../www/src/app/pages/compare/comparison.js";
import { cheapest } from "../../www/src/app/pages/compare/findings.js";
import { MESSAGES } from "../../www/src/app/pages/compare/messages.js";
import { expand, PRESETS, presetOf } from "../../www/src/app/pages/compare/presets.js";
import { MAX_BOARDS, Results } from "../../www/src/app/pages/compare/results.js";
import { columnNames, depthTable, tableWith } from "../../www/src/app/pages/compare/tables.js";
import { migrate } from "../../www/src/app/store/migrate.js";
import { readSearch } from "../../www/src/engine/compare.js";
import { writeTable } from "../../www/src/engine/report.js";
import { rulesInForce, search } from "../../www/src/engine/search.js";
import { readSetup } from "../../www/src/lab/model/setup.js";
import released from "../fixtures/compare-v1.json";

const messages = MESSAGES.en;
const LAB = readSetup("283164705", "spiral");
const FIFTEEN = readSetup("5 1 2 3/9 6 7 4/11 15 0 8/13 14 10 12", "standard");
const csv = (table) => writeTable(table, "csv").trimEnd().split("\n");

async function run(linked, setup = LAB) {
  const data = expand(linked, setup);
  const comparison = readComparison(data, setup);
  const results = new Results(comparison.boards);
  await results.run(comparison.searches, { signal: new AbortController().signal, onProgress() {} });
  const [rows, means] = ["rows", "means"].map((kind) => results.lines(comparison, kind));
  return { data, comparison, results, rows, means };
}

test.each(Object.keys(released))(
  "the first release's figures for %s are unchanged",
  async (name) => {
    const { link, tables, conclusion } = released[name];
    const { start, goal, options, data } = readLink(link);
    const found = await run(data, readSetup(start, goal, options));
    const { rows, means, comparison } = found;
    for (const { cost } of rows) cost.figures.time = 0;
    const exported =
      comparison.settings.on === "depths"
        ? ["successors", "branchingFactor"].map((measure) => depthTable(means, measure, messages))
        : [tableWith(rows, columnNames(found).all, messages)];
    expect(exported.map(csv)).toEqual(tables);
    const { sweep } = comparison.searches[0];
    expect(sweep ? cheapest(rows, sweep, messages) : []).toEqual(conclusion);
  },
  60_000,
);

test("each preset is written out in full, and is known again from that", () => {
  for (const preset of PRESETS) {
    const data = expand({ preset }, LAB);
    const isSwept = readComparison(data, LAB).searches.some(({ sweep }) => sweep);
    expect([data.preset, presetOf(data, isSwept)]).toEqual([undefined, preset]);
    expect(expand(data, readSetup("130425786", "standard", { order: "RLDU" }))).toEqual(data);
  }
});

test("the textbook's table has the book's goal, and samples are 3×3 where the lab's board is large", () => {
  const goalOf = (data, lab) => readComparison(expand(data, lab), lab).goal.tiles.join("");
  expect(goalOf({ preset: "textbook" }, LAB)).toBe("012345678");
  expect(goalOf({ on: "depths" }, LAB)).toBe("123804765");
  expect(goalOf({ on: "depths" }, FIFTEEN)).toBe("123456780");
});

test("an earlier link to Compare opens on its rows, whichever experiment it also names", () => {
  const { searches, settings } = readComparison(
    expand({ compare: "bfs;ucs", experiment: "many", columns: "all", chart: "time" }, LAB),
    LAB,
  );
  expect(searches.map(({ text }) => text)).toEqual(["bfs", "ucs"]);
  expect(settings).toMatchObject({ on: "lab", columns: "all", chart: "time" });
});

test("a save of version 1 keeps its rows, and its experiment behind them", () => {
  const data = {
    compare: "ucs",
    experiment: "many",
    searches: "compare",
    deepest: "20",
    boards: "10",
  };
  const kept = migrate({ lab: { data } }).filter(({ list }) => list === "compare");
  expect(kept.map((item) => expand(item.data, LAB))).toEqual([
    data,
    { compare: "ucs", on: "depths", deepest: "20", boards: "10", chart: "successors" },
  ]);
});

test("a row that reaches its node limit says so, and its rules give the same search again", async () => {
  const { rows } = await run({ compare: "iddfs" }, FIFTEEN);
  expect(csv(tableWith(rows, ["rules", "result"], messages))[1]).toBe(
    '"LURD, expand, path, node limit 500000",node limit',
  );
  expect(search(FIFTEEN.start, rows[0].rules).run()).toMatchObject({
    status: "limit",
    expanded: rows[0].cost.figures.expanded,
  });
});

test("a search's text reads back as the same search, with a node limit only where it needs one", () => {
  const options = { heuristic: "manhattan:1,sequence:3", weight: 1.5, nodeLimit: Infinity };
  expect(rulesInForce(readSearch(searchText(options, LAB.goal)))).toEqual(rulesInForce(options));
  expect(searchText({ algorithm: "bfs" }, LAB.goal)).toBe("bfs");
  expect(searchText({ algorithm: "bfs" }, FIFTEEN.goal)).toBe("bfs nodeLimit=2000000");
  expect(readSearch("astar heuristic=manhattan, sequence:3 goal-test=generate")).toEqual({
    algorithm: "astar",
    heuristic: "manhattan:1,sequence:3",
    goalTest: "generate",
  });
});

test("a search that cannot be read or cannot run is reported, and the others run", async () => {
  const compare = "astar heuristic=nilsson;no such search;bfs";
  const { comparison, rows, means } = await run({
    compare,
    on: "list",
    list: "130425786",
    goal: "standard",
  });
  expect(comparison.errors.map(({ code }) => code)).toEqual(["bad-option"]);
  expect([rows[0].error.code, means[0].error.code, rows[1].path]).toEqual([
    "bad-option",
    "bad-option",
    "LDRD",
  ]);
});

test("a bad board in a list is named by its line, and costs no other", async () => {
  const list = "203184765\r\n283164755\r\n123456780\r\nstart: 130425786, goal: standard\r\n";
  const { results, rows, means } = await run({ compare: "bfs", on: "list", list });
  expect(results.list).toMatchObject({ errors: [{ line: 2 }], unsolvable: 1 });
  expect(rows.map(({ path }) => path)).toEqual(["LDR", undefined, "LDRD"]);
  expect(means[0].cost).toMatchObject({ boards: 2, figures: { moves: 3.5 } });
});

test("the mean over boards of two sizes states the node limit that was reached", async () => {
  const list = `130425786\n${FIFTEEN.start.tiles.join(" ")}`;
  const [mean] = (await run({ compare: "iddfs", on: "list", list, goal: "standard" })).means;
  expect([mean.rules.nodeLimit, mean.cost.statuses]).toEqual([500_000, { solved: 1, limit: 1 }]);
});

test("a sweep on a list concludes from the means", async () => {
  const list = "203184765\n283164705";
  const { means } = await run({ compare: "dfs", vary: "depthLimit", on: "list", list });
  expect(cheapest(means, "depthLimit", messages)[0]).toMatch(/shortest path: limit 5 \(4 moves/);
});

test("a list of too many boards is not run", async () => {
  const { rows } = await run({
    compare: "bfs",
    on: "list",
    list: "123804765\n".repeat(MAX_BOARDS + 1),
  });
  expect(rows.map(({ cost }) => cost)).toEqual([undefined]);
});

test("a change to the list runs only the new search, and a stopped one runs again whole", async () => {
  const list = "203184765\n283164705";
  const { results, rows } = await run({ compare: "bfs", on: "list", list });
  const longer = readComparison({ compare: "ucs;bfs", on: "list", list }, LAB);
  const stopper = new AbortController();
  const stop = { signal: stopper.signal, onProgress: () => stopper.abort() };
  await expect(results.run(longer.searches, stop)).rejects.toThrow();
  await results.run(longer.searches, { signal: new AbortController().signal, onProgress() {} });
  const after = results.lines(longer, "rows");
  expect(after.map(({ rules }) => rules.algorithm)).toEqual(["ucs", "bfs", "ucs", "bfs"]);
  expect(after[1]).toBe(rows[0]);
});
