// Experiments: depth limits, evaluation functions and many boards.

import assert from "node:assert/strict";
import test from "node:test";
import { search, solve } from "../../dist/tilepath.js";
import { PHONE, press, runToEnd, stateOf, until } from "./harness.mjs";
import { CLASSIC } from "./lab-driver.mjs";
import {
  caseOpenedBy,
  column,
  copied,
  openPanel,
  permissions,
  saved,
  settled,
  textsIn,
} from "./tools-driver.mjs";

test("the depth chart has a search for each limit, and names the cheapest", async (t) => {
  const page = await openPanel(t, CLASSIC, "Experiments");
  const at = (depthLimit) =>
    search("283164705", { goal: "spiral", algorithm: "dfs", depthLimit }).run();
  await page.getByText("Fewest nodes for a shortest path: limit 5 (5 moves,").waitFor();
  const limits = Array.from({ length: 15 }, (_, index) => index + 1);
  assert.deepEqual(
    await column(page, "Generated"),
    limits.map((limit) => at(limit).generated.toLocaleString("en")),
  );
  assert.match((await saved(page, "Save SVG")).toString(), />No path found</);
});

test("the audit is of the lab's own heuristic, and its counterexample opens in the lab", async (t) => {
  const page = await openPanel(t, CLASSIC, "Experiments");
  const figures = () => page.locator(".facts dd").allTextContents();
  await press(page, "What evaluation function?");
  await until(figures, ["181,440", "yes", "yes", "14.667", "0", "0"]);

  await page.locator("tilepath-tool").getByLabel("Heuristic").selectOption("nilsson");
  assert.equal((await stateOf(page, "puzzle-search")).options.heuristic, "nilsson");
  await until(figures, ["181,440", "no", "no", "54.667", "181,436", "48"]);

  const { start, goal, options } = await caseOpenedBy(page, "Open in the lab");
  const { h } = search(start, { ...options, goal }).step().node;
  assert.equal(h - (await solve(start, { goal })).moves.length, 48);
  assert.deepEqual(await runToEnd(page), search(start, { ...options, goal }).run());
});

test("the true distance of every board saves as CSV", async (t) => {
  const page = await openPanel(t, 'board="1 2 3/4 0 5"', "Experiments");
  await press(page, "What evaluation function?");
  const lines = `${await saved(page, "Save every board's distance")}`.trimEnd().split("\n");
  assert.deepEqual([lines[0], lines[1], lines.length], ["board,moves", "1 2 3/4 5 0,0", 1 + 360]);
});

test("Many boards gives the textbook's row at depth 6, or runs the searches in Compare", async (t) => {
  const page = await openPanel(t, 'board="102345678" goal="012345678"', "Experiments");
  await press(page, "Many boards");
  await page.getByLabel("Greatest depth").selectOption("12");
  await until(() => column(page, "Depth"), ["2", "4", "6", "8", "10", "12"]);
  const atSix = await page.locator("tilepath-tool tbody tr:nth-child(3) td").allTextContents();
  assert.deepEqual(atSix.slice(0, 4), ["39", "127.6", "23.5", "19.4"]);
  assert.ok(textsIn(await saved(page, "Save SVG")).includes("Mean nodes (log scale)"));

  await page.getByLabel("Boards at each depth").selectOption("10");
  await page.getByLabel("Searches").selectOption("Those in Compare");
  const hasMean = async () => (await column(page, "Depth-first (limit 10)")).map(Boolean);
  await until(hasMean, [true, true, true, true, true, false]);
});

test("Many boards fits a phone, and each of its tables is exported", async (t) => {
  const page = await openPanel(t, CLASSIC, "Experiments", { ...PHONE, permissions });
  await press(page, "Many boards");
  await until(async () => (await column(page, "Depth")).at(-1), "16");
  await settled(page);
  const overflows = await page
    .locator(".table")
    .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth));
  assert.deepEqual(overflows, [0, 0]);
  const [nodes, branching] = await page.locator("tilepath-export").all();
  assert.match(await copied(page, "CSV", nodes), /^Depth,Boards,Breadth-first,.*\n2,8,5\.5,/);
  assert.match(await copied(page, "CSV", branching), /^Depth,Boards,Breadth-first,.*\n2,8,1\.89,/);
});
