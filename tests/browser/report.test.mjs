// The lab's panels: comparison, examples, experiments, parity, and what they export.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";
import { scramble, search, solve } from "../../dist/tilepath.js";
import { assertAccessible, embed, PHONE, runToEnd, until } from "./harness.mjs";
import { CLASSIC, labInApp } from "./lab-driver.mjs";

const permissions = ["clipboard-read", "clipboard-write"];

const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
const settled = (page) => until(() => page.locator("progress:visible").count(), 0);

async function openPanel(t, attributes, panel, options) {
  const page = await labInApp(t, attributes, options);
  await press(page, panel);
  return page;
}

/** The table on show, as the texts under one heading. */
async function column(page, heading) {
  const table = page.locator("tilepath-table table");
  const index = (await table.locator("thead th").allTextContents()).indexOf(heading);
  const cells = await table.locator(`tbody tr > :nth-child(${index + 1})`).allTextContents();
  return cells.map((cell) => cell.replace(/\s+/g, " ").trim());
}

async function copied(page, format) {
  await press(page, `Copy ${format}`);
  await page.getByText(`Copied as ${format}.`).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function saved(page, name, scope = page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(scope, name)]);
  return readFile(await download.path());
}

/** Presses a button, and gives the case that the panel then asks the lab to show. */
async function caseOpenedBy(page, panel, button) {
  await page.locator(panel).evaluate((element) => {
    element.addEventListener("lab-open", ({ detail }) => Object.assign(window, { detail }));
  });
  await page.locator(panel).getByRole("button", { name: button }).first().click();
  return page.evaluate(() => window.detail);
}

test("the classic report has its six figures, says what each counts, and exports them", async (t) => {
  const page = await openPanel(t, CLASSIC, "Examples", { permissions });
  await until(() => column(page, "States"), ["10", "20", "3", "46", "121", "5"]);
  assert.deepEqual(await page.locator("tilepath-classic strong").allTextContents(), [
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
    const lessons = page.locator("tilepath-presets .case button + p");
    await lessons.first().waitFor();
    return (await lessons.allTextContents()).map((lesson) =>
      lesson.replace(/,/g, "").match(/\d+/g).map(Number),
    );
  };
  const page = await openPanel(t, CLASSIC, "Examples");
  const claims = await numbersInLessons(page);
  const found = [];
  for (const [title, factsOf] of Object.entries(facts)) {
    found.push(await factsOf(await caseOpenedBy(page, "tilepath-presets", title)));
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
  assert.match(await page.locator("tilepath-presets").getByRole("alert").textContent(), /30/);
  await distance.fill("17");
  const { start, goal } = await caseOpenedBy(page, "tilepath-presets", "Make a new board");
  assert.equal(goal.tiles.join(""), "123804765");
  assert.equal((await solve(start, { goal })).moves.length, 17);
});

test("one click compares the standard searches, and the user's own stay beside them", async (t) => {
  const page = await openPanel(t, `${CLASSIC} algorithm="dfs" order="RLDU"`, "Compare");
  await until(async () => (await column(page, "Generated")).length, 10);
  await press(page, "Add current settings");
  await until(
    async () => (await column(page, "Search"))[10],
    "Depth-first (limit 10) RLDU, generate, path",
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
  await until(async () => (await column(page, "Search")).length, 11);
  assert.equal((await column(page, "Generated"))[0], "9");
});

test("a large board meets a node limit, and a search with none can be stopped", async (t) => {
  const { tiles } = scramble({ size: "10x10", seed: 1 });
  const page = await openPanel(
    t,
    `board="${tiles}" algorithm="iddfs" node-limit="Infinity"`,
    "Compare",
  );
  await until(async () => (await column(page, "Result")).length, 10);
  assert.deepEqual(new Set(await column(page, "Result")), new Set(["node limit", "cutoff"]));
  assert.equal((await column(page, "Generated"))[0], "80,000");

  await press(page, "Add current settings");
  await press(page, "Stop");
  await page.getByText("Stopped.").waitFor();
  assert.equal((await column(page, "Result")).length, 10);
});

test("a saved CSV opens as UTF-8 and keeps a board's leading zero", async (t) => {
  const page = await openPanel(t, 'board="102345678" goal="012345678"', "比较", {
    locale: "zh-CN",
  });
  await until(async () => (await column(page, "步数")).length, 10);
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
  await press(page, "Copy CSV");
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

test("the audit has the reference figures, and its counterexample opens in the lab", async (t) => {
  const page = await openPanel(t, CLASSIC, "Experiments");
  const figures = () => page.locator("tilepath-audit dd").allTextContents();
  await press(page, "What evaluation function?");
  await until(figures, ["181,440", "yes", "yes", "14.667", "0", "0"]);

  const sum = page.getByLabel("Or a sum");
  await sum.fill("manhattan:1,sequence:x");
  await sum.press("Enter");
  assert.match(
    await page.locator("tilepath-experiments").getByRole("alert").textContent(),
    /sequence:x/,
  );
  await sum.fill("manhattan:1,sequence:3");
  await sum.press("Enter");
  await until(figures, ["181,440", "no", "no", "54.667", "181,436", "48"]);

  const { start, goal, options } = await caseOpenedBy(page, "tilepath-audit", "Open in the lab");
  const { h } = search(start, { ...options, goal }).step().node;
  assert.equal(h - (await solve(start, { goal })).moves.length, 48);
  assert.deepEqual(await runToEnd(page), search(start, { ...options, goal }).run());
});

test("an unsolvable pair has its inversions counted, and the blank's row on an even width", async (t) => {
  const page = await embed(
    t,
    `<puzzle-search board="123456780" goal="spiral"></puzzle-search>
     <puzzle-search board="1 2 3 4/5 6 7 8/9 10 11 0/13 15 14 12"></puzzle-search>`,
    { viewport: { width: 1280, height: 2000 } },
  );
  const totals = () => page.locator("tilepath-parity strong").allTextContents();
  await until(totals, ["0, even", "7, odd", "4 + 3 = 7, odd", "0 + 4 = 4, even"]);
});

test("the solution saves as a strip of boards, in SVG and PNG", async (t) => {
  const page = await labInApp(t, CLASSIC);
  await runToEnd(page);
  await press(page, "See the path");
  const strip = page.locator("tilepath-strip");
  const svg = (await saved(page, "Save SVG", strip)).toString();
  const texts = [...svg.matchAll(/>(\w)<\/text>/g)].map(([, text]) => text).join(" ");
  assert.ok(texts.startsWith("2 8 3 1 6 4 7 5 0 U 2 8 3 1 4 7 6 5 1 U"), texts);
  assert.ok(texts.endsWith("R 1 2 3 8 4 7 6 5 5"), texts);

  const png = await saved(page, "Save PNG", strip);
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
  await page.locator("tilepath-strip text").first().waitFor();
  const texts = await page.locator("tilepath-strip text").allTextContents();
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
    ]) {
      for (const button of buttons) await press(page, button);
      await page.locator("tilepath-table:visible, tilepath-figure:visible").first().waitFor();
      await settled(page);
      await assertAccessible(page);
      assert.ok(
        await page.getByRole("dialog").evaluate((box) => box.scrollWidth <= box.clientWidth),
      );
      await press(page, "Close");
    }
  });
}

test("an embed has Compare, and saves its chart under a strict policy", async (t) => {
  const page = await embed(t, `<puzzle-search ${CLASSIC}></puzzle-search>`);
  await press(page, "Compare");
  await until(async () => (await column(page, "Generated")).length, 10);
  assert.equal((await saved(page, "Save PNG")).toString("latin1", 1, 4), "PNG");
  assert.equal(await page.getByRole("button", { name: /Examples|Experiments|Export/ }).count(), 0);
});
