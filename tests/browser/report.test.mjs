// The classic lab report, the examples, the parity proof, and what all the tools share.

import assert from "node:assert/strict";
import test from "node:test";
import { search, solve } from "../../dist/tilepath.js";
import { assertAccessible, embed, PHONE, press, runToEnd, until } from "./harness.mjs";
import { CLASSIC, labInApp } from "./lab-driver.mjs";
import {
  caseOpenedBy,
  column,
  copied,
  openPanel,
  permissions,
  saved,
  settled,
} from "./tools-driver.mjs";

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

test("a copy is confirmed for a few seconds", async (t) => {
  const page = await openPanel(t, CLASSIC, "Examples", { permissions });
  await press(page, "Export table");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000_000);
  await press(page, "Copy CSV");
  await page.getByText("Copied as CSV.").waitFor();
  await page.clock.runFor(3000);
  await page.getByText("Copied as CSV.").waitFor({ state: "detached" });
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
