// Compare: its list of searches, its table and its chart.

import assert from "node:assert/strict";
import test from "node:test";
import { scramble, search } from "../../dist/tilepath.js";
import { embed, open, PHONE, press, until } from "./harness.mjs";
import { CLASSIC } from "./lab-driver.mjs";
import {
  column,
  copied,
  openPanel,
  permissions,
  rowCount,
  saved,
  savedFile,
  textsIn,
} from "./tools-driver.mjs";

test("one click compares the standard searches, and the user's own stay beside them", async (t) => {
  const page = await openPanel(t, `${CLASSIC} algorithm="dfs" order="RLDU"`, "Compare");
  await until(async () => (await column(page, "Generated")).length, 10);
  await press(page, "Add current settings");
  await until(
    async () => (await column(page, "Search"))[10],
    "Depth-first (limit 10) RLDU · tests when generated · discards ancestors",
  );
  const own = search("283164705", { goal: "spiral", algorithm: "dfs", order: "RLDU" }).run();
  assert.equal((await column(page, "Generated"))[10], `${own.generated}`);
  const verdicts = (await column(page, "Moves")).map((moves) => (moves === "5" ? "yes" : "no"));
  assert.deepEqual(await column(page, "Shortest"), verdicts);

  await press(page, "Remove Breadth-first");
  await until(async () => (await column(page, "Search")).length, 10);
  await press(page, "Close");
  await page.evaluate(() =>
    document.querySelector("puzzle-search").setAttribute("board", "203184765 -> 123804765"),
  );
  await press(page, "Compare");
  await until(() => rowCount(page), 10);
  assert.match((await column(page, "Search"))[9], /RLDU/);
  assert.deepEqual(new Set(await column(page, "Moves")), new Set(["3"]));
});

test("Compare keeps its rows through Run again, a reload and a link, and can be reset", async (t) => {
  const page = await openPanel(t, `${CLASSIC} algorithm="bfs" order="RLDU"`, "Compare");
  await press(page, "Remove Bidirectional", "Remove Uniform-cost", "Add current settings");
  await until(() => rowCount(page), 9);
  const searches = await column(page, "Search");
  await press(page, "Run again");
  await until(() => column(page, "Search"), searches);
  await until(() => page.url().includes("bfs+order"));
  const link = page.url();
  await page.reload();
  await press(page, "Compare");
  await until(() => column(page, "Search"), searches);

  const elsewhere = await open(t, link);
  await press(elsewhere, "Compare");
  await until(() => column(elsewhere, "Search"), searches);
  await press(elsewhere, "Reset the list");
  await until(() => rowCount(elsewhere), 10);
});

test("a row that cannot run on this goal is marked, and the rows after it still run", async (t) => {
  const rows =
    "astar heuristic=nilsson;bfs;no such search;bfs order=RLDU;bfs order=RLDU duplicates=parent";
  const page = await embed(t, "<puzzle-search></puzzle-search>");
  await page.$eval(
    "puzzle-search",
    (lab, compare) => {
      const boards = { start: "130425786", goal: "123456780" };
      lab[Symbol.for("tilepath.state")] = { ...boards, tool: "compare", data: { compare } };
    },
    rows,
  );
  await until(() => column(page, "Moves"), ["not run", "4", "4", "4"]);
  assert.match((await column(page, "Search"))[0], /Nilsson.*Cannot run/);

  const { name, bytes } = await savedFile(page, "Save SVG");
  assert.equal(name, "comparison-generated-130425786-to-123456780.svg");
  assert.deepEqual(
    textsIn(bytes).filter((text) => /^(Breadth-first|Start)/.test(text)),
    [
      "Breadth-first · LURD, all",
      "Breadth-first · RLDU, all",
      "Breadth-first · RLDU, parent",
      "Start 130425786 → Goal 123456780",
    ],
  );
});

test("Compare shows five columns, and has the rest on demand and in its exports", async (t) => {
  const page = await openPanel(t, CLASSIC, "Compare", { ...PHONE, permissions });
  await until(() => rowCount(page), 10);
  const headings = () => page.locator("tilepath-tool thead th").allTextContents();
  assert.deepEqual(await headings(), [
    "Search",
    "Moves",
    "Generated",
    "Expanded",
    "Time (ms)",
    "Shortest",
  ]);
  assert.ok(await page.locator(".table").evaluate((box) => box.scrollWidth <= box.clientWidth));

  const [exported, , , , , uniformCost] = (await copied(page, "CSV")).split("\n");
  assert.match(exported, /^Search,Rules,Start,Goal,Result,.*,Shortest,Discarded,Branching factor$/);
  const { generated } = search("283164705", { goal: "spiral", algorithm: "ucs" }).run();
  assert.match(uniformCost, new RegExp(`^Uniform-cost,"LURD, expand, all",.*,UULDR,${generated},`));
  await page.getByLabel("All columns").check();
  await until(headings, ["Search", ...exported.split(",").slice(4)]);
});

test("a large board meets a node limit, and a search with none can be stopped", async (t) => {
  const { tiles } = scramble({ size: "10x10", seed: 1 });
  const page = await openPanel(
    t,
    `board="${tiles}" algorithm="iddfs" node-limit="Infinity"`,
    "Compare",
  );
  await until(() => rowCount(page), 10);
  assert.deepEqual(new Set(await column(page, "Moves")), new Set(["node limit", "cutoff"]));
  assert.equal((await column(page, "Generated"))[0], "80,000");

  // The row outlives the dialog in which it began to run.
  await press(page, "Add current settings", "Close", "Compare", "Stop");
  await page.getByText("Stopped.").waitFor();
  assert.deepEqual((await column(page, "Moves")).slice(10), ["not run"]);
});

test("a saved CSV opens as UTF-8 and keeps a board's leading zero", async (t) => {
  const page = await openPanel(t, 'board="102345678" goal="012345678"', "比较", {
    locale: "zh-CN",
  });
  await until(async () => (await column(page, "步数")).length, 10);
  await press(page, "导出表格");
  const csv = (await saved(page, "保存 CSV")).toString();
  assert.ok(csv.startsWith("\ufeff算法,规则,初始状态,目标状态,"), csv);
  assert.match(csv, /,1 0 2\/3 4 5\/6 7 8,0 1 2\/3 4 5\/6 7 8,有解,1,L,/);
});
