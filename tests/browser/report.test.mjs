// The lab's tools: comparison, examples, experiments, parity, and what they export.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";
import { scramble, search, solve } from "../../dist/tilepath.js";
import {
  assertAccessible,
  embed,
  open,
  PHONE,
  press,
  runToEnd,
  stateOf,
  until,
} from "./harness.mjs";
import { CLASSIC, labInApp } from "./lab-driver.mjs";

const permissions = ["clipboard-read", "clipboard-write"];

const settled = (page) => until(() => page.locator("progress:visible").count(), 0);

async function openPanel(t, attributes, panel, options) {
  const page = await labInApp(t, attributes, options);
  await press(page, panel);
  return page;
}

/** The table on show, as the texts under one heading. */
async function column(page, heading) {
  const table = page.locator("tilepath-tool table").first();
  const index = (await table.locator("thead th").allTextContents()).indexOf(heading);
  const cells = await table.locator(`tbody tr > :nth-child(${index + 1})`).allTextContents();
  return cells.map((cell) => cell.replace(/\s+/g, " ").trim());
}

async function copied(page, format) {
  await press(page, "Export table", `Copy ${format}`);
  await page.getByText(`Copied as ${format}.`).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Presses the first button of this name, and gives the file that it saves. */
async function savedFile(page, name) {
  const button = page.getByRole("button", { name, exact: true }).first();
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

const saved = async (page, name) => (await savedFile(page, name)).bytes;

/** Presses a button, and gives the boards and options that the lab then has. */
async function caseOpenedBy(page, button) {
  await page.getByRole("button", { name: button }).first().click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  return stateOf(page, "puzzle-search");
}

const rowCount = async (page) => (await column(page, "Search")).length;
const textsIn = (svg) => [...`${svg}`.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);

test("the classic report has its six figures, says what each counts, and exports them", async (t) => {
  const page = await openPanel(t, CLASSIC, "Examples", { permissions });
  await until(() => column(page, "States"), ["10", "20", "3", "46", "121", "5"]);
  assert.deepEqual(await page.locator(".example strong").allTextContents(), [
    "10 / 20 / 3",
    "46 / 121 / 5",
  ]);

  const markdown = (await copied(page, "Markdown")).replace(/[\d.]+ \|$/gm, "ms |").split("\n");
  assert.deepEqual(markdown.slice(0, 5), [
    "| Search | Rules | Start | Goal | Moves | Operators | States | What is counted | Time (ms) |",
    "| --- | --- | --- | --- | ---: | --- | ---: | --- | ---: |",
    "| Breadth-first | LURD, generate, all | 203184765 | 123804765 | 3 | LDR | 10 | generated + the start | ms |",
    "| Iterative deepening | RLDU, expand, parent | 203184765 | 123804765 | 3 | LDR | 20 | generated | ms |",
    "| A* (Manhattan distance) | LURD, expand, all | 203184765 | 123804765 | 3 | LDR | 3 | expanded | ms |",
  ]);
  assert.match(await copied(page, "CSV"), /,2 8 3\/1 6 4\/7 0 5,1 2 3\/8 0 4\/7 6 5,5,UULDR,121,/);
  assert.match(
    await copied(page, "LaTeX"),
    /& 5 & \\texttt\{UULDR\} & 46 & generated \+ the start &/,
  );

  await page.getByRole("button", { name: "Iterative deepening RLDU" }).last().click();
  assert.equal((await runToEnd(page)).generated, 121);
});

test("each example's lesson is true, and has the same numbers in Chinese", async (t) => {
  const run = ({ start, goal, options }, changes) =>
    search(start, { ...options, goal, ...changes }).run();
  const fewest = async ({ start, goal }) => (await solve(start, { goal })).moves.length;
  const longWay = async (example) => [run(example).moves.length, await fewest(example)];
  const facts = {
    "The textbook board": async (example) => [
      await fewest(example),
      run(example).expanded,
      run(example, { algorithm: "bfs" }).expanded,
    ],
    "The hardest 8-puzzle": async (example) => [await fewest(example), run(example).generated + 1],
    "An unsolvable board": async ({ start, goal }) => (await solve(start, { goal })).swap,
    "Depth-first search misses": async (example) => {
      assert.deepEqual(
        [run(example).status, run(example, { duplicates: "path" }).status],
        ["cutoff", "solved"],
      );
      return [await fewest(example), example.options.depthLimit];
    },
    "Greedy search goes the long way": longWay,
    "An overestimate loses the optimum": longWay,
  };
  const numbersInLessons = async (page) => {
    const lessons = page.locator(".example button + p");
    await lessons.first().waitFor();
    return (await lessons.allTextContents()).map((lesson) =>
      lesson.replace(/,/g, "").match(/\d+/g).map(Number),
    );
  };
  const page = await openPanel(t, CLASSIC, "Examples");
  const claims = await numbersInLessons(page);
  const found = [];
  for (const [title, factsOf] of Object.entries(facts)) {
    found.push(await factsOf(await caseOpenedBy(page, title)));
    await press(page, "Examples");
  }
  assert.deepEqual(claims, found);
  await page.evaluate(() => document.querySelector("puzzle-search").setAttribute("lang", "zh-CN"));
  await page.getByText("典型例题").waitFor();
  assert.deepEqual(await numbersInLessons(page), found);
});

test("a homework board is exactly as far away as asked, or the distance is refused", async (t) => {
  const page = await openPanel(t, CLASSIC, "Examples");
  const distance = page.getByLabel("Exact moves from the goal");
  await distance.fill("31");
  await press(page, "Make a new board");
  assert.match(await page.locator("tilepath-tool").getByRole("alert").textContent(), /30/);
  await distance.fill("17");
  const { start, goal } = await caseOpenedBy(page, "Make a new board");
  assert.equal(goal.tiles.join(""), "123804765");
  assert.equal((await solve(start, { goal })).moves.length, 17);
});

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

test("a table that the clipboard refuses is offered for copying by hand", async (t) => {
  const init = () => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
    document.execCommand = () => false;
  };
  const page = await openPanel(t, CLASSIC, "Examples", { init });
  await press(page, "Export table", "Copy CSV");
  assert.match(
    await page.getByRole("textbox", { name: "copy it from here" }).inputValue(),
    /UULDR,46,/,
  );
});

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

test("a saved tree says its boards, rules and round, or is bare and wide for a slide", async (t) => {
  const page = await labInApp(t, `${CLASSIC} algorithm="iddfs" order="RLDU" duplicates="parent"`);
  await runToEnd(page);
  await press(page, "Export");
  const { name, bytes } = await savedFile(page, "Save SVG");
  assert.match(
    name,
    /^tree-round-\d-step-\d+-iddfs-RLDU-expand-parent-283164705-to-123804765.svg$/,
  );
  const [rules, boards, round] = textsIn(bytes).slice(-3);
  assert.equal(rules, "Iterative deepening · RLDU, expand, parent");
  assert.equal(boards, "Start 283164705 → Goal 123804765");
  assert.match(round, new RegExp(`^Round ${name.match(/round-(\d)/)[1]}: depth limit 5`));

  await press(page, "Close");
  await page.getByLabel("Algorithm").selectOption("astar");
  await runToEnd(page);
  await press(page, "Export");
  await page.getByLabel("Wide, for slides").check();
  await page.getByLabel("With its caption").uncheck();
  const svg = `${await saved(page, "Save SVG")}`;
  const [width, height] = svg.match(/viewBox="0 0 (\S+) (\S+)"/).slice(1);
  assert.ok(width / height >= 16 / 9 && width / height < 2.5, `${width}×${height}`);
  assert.deepEqual(
    textsIn(svg).filter((text) => text.includes(" ")),
    [],
  );
  assert.equal(svg.match(/>S\d+</g).length, 12);
});

test("the last step of a trace names the node whose expansion made the goal", async (t) => {
  const page = await labInApp(t, `${CLASSIC} algorithm="bfs"`);
  await press(page, "Export");
  const { name, bytes } = await savedFile(page, "Save as text");
  assert.equal(name, "trace-bfs-LURD-generate-all-283164705-to-123804765.txt");
  assert.match(`${bytes}`, /\nStep 26: .*S25.*S45 is the goal/);
});

test("an unsolvable pair has its inversions counted, and the blank's row on an even width", async (t) => {
  const page = await embed(
    t,
    `<puzzle-search board="123456780" goal="spiral"></puzzle-search>
     <puzzle-search board="1 2 3 4/5 6 7 8/9 10 11 0/13 15 14 12"></puzzle-search>`,
    { viewport: { width: 1280, height: 2000 } },
  );
  const totals = () => page.locator(".inversions strong").allTextContents();
  await until(totals, ["0, even", "7, odd", "4 + 3 = 7, odd", "0 + 4 = 4, even"]);
});

test("the solution saves as a strip of boards, in SVG and PNG", async (t) => {
  const page = await labInApp(t, CLASSIC);
  await runToEnd(page);
  await press(page, "See the path");
  const svg = (await saved(page, "Save SVG")).toString();
  const texts = [...svg.matchAll(/>(\w)<\/text>/g)].map(([, text]) => text).join(" ");
  assert.ok(texts.startsWith("2 8 3 1 6 4 7 5 0 U 2 8 3 1 4 7 6 5 1 U"), texts);
  assert.ok(texts.endsWith("R 1 2 3 8 4 7 6 5 5"), texts);
  assert.deepEqual(textsIn(svg).slice(-2), [
    "A* (Manhattan distance) · LURD, expand, all",
    "Start 283164705 → Goal 123804765",
  ]);

  const png = await saved(page, "Save PNG");
  const inkedShare = await page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      context.drawImage(picture, 0, 0);
      const { data } = context.getImageData(0, 0, picture.width, picture.height);
      return (
        data.filter((value, index) => index % 4 === 0 && value < 128).length / (data.length / 4)
      );
    },
    [...png],
  );
  assert.equal(png.readUInt32BE(16), 3 * Number(svg.match(/width="(\d+)"/)[1]));
  assert.ok(inkedShare > 0.02 && inkedShare < 0.3, `${inkedShare}`);
});

test("the strip of a very long path has both its ends, and says so", async (t) => {
  const rules = 'algorithm="dfs" duplicates="all" depth-limit="Infinity"';
  const page = await labInApp(t, `board="867254301" ${rules}`);
  const { moves } = await runToEnd(page);
  await press(page, "See the path");
  await page.locator("tilepath-figure text").first().waitFor();
  const texts = await page.locator("tilepath-figure text").allTextContents();
  assert.ok(texts.length < 2000 && texts.includes("…"));
  assert.equal(texts.slice(-10, -1).join(" "), `1 2 3 4 5 6 7 8 ${moves.length}`);
  assert.match(texts.at(-1), /the middle is left out/);
});

for (const [name, options] of [
  ["a light desktop", {}],
  ["a dark phone", { ...PHONE, colorScheme: "dark" }],
]) {
  test(`every panel is accessible and fits ${name}`, async (t) => {
    const page = await labInApp(t, `${CLASSIC} heuristic="nilsson"`, options);
    for (const buttons of [
      ["Examples"],
      ["Compare"],
      ["Experiments"],
      ["Experiments", "What evaluation function?"],
      ["Experiments", "Many boards"],
    ]) {
      await press(page, ...buttons);
      await page.locator("tilepath-tool table:visible, tilepath-figure:visible").first().waitFor();
      await settled(page);
      await assertAccessible(page);
      assert.ok(
        await page.getByRole("dialog").evaluate((box) => box.scrollWidth <= box.clientWidth),
      );
      await press(page, "Close");
    }
  });
}

test("an embed has all the tools, and saves a chart under a strict policy", async (t) => {
  const page = await embed(t, `<puzzle-search ${CLASSIC}></puzzle-search>`);
  await press(page, "Compare");
  await until(async () => (await column(page, "Generated")).length, 10);
  assert.equal((await saved(page, "Save PNG")).toString("latin1", 1, 4), "PNG");
  assert.equal(
    await page.getByRole("button", { name: /^(Examples|Experiments|Export)$/ }).count(),
    3,
  );
});
