// The homework tool: a set is made, printed and marked with only the page.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { search } from "../../dist/tilepath.js";
import { assertAccessible, dist, embed, open, press, until } from "./harness.mjs";
import { saved } from "./tools-driver.mjs";

const LAB = "#v=1&view=search&size=3x3&start=2,8,3,1,6,4,7,0,5&goal=1,2,3,8,0,4,7,6,5";
const SEARCH = { goal: "spiral", algorithm: "astar", heuristic: "misplaced" };

/** Stands in for the browser's print dialog. */
const init = () => {
  window.print = () => Object.assign(window, { printed: true });
};

async function makeSet(page, fields) {
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(`${value}`);
  await press(page, "Make the set");
}

async function rowsOf(page, name) {
  const table = page.getByRole("table", { name });
  await table.waitFor();
  return table
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim())),
    );
}

/** Presses a button that prints, and gives the window that it opens. */
async function printed(page, name) {
  const [paper] = await Promise.all([page.waitForEvent("popup"), press(page, name)]);
  await until(() => paper.evaluate(() => window.printed));
  return paper;
}

test("a set is made, evened out, printed and reopened from its link, all from disk", async (t) => {
  const address = `${pathToFileURL(join(dist, "tilepath.html"))}${LAB}&algorithm=astar&heuristic=misplaced`;
  const page = await open(t, address, { init });
  await press(page, "Homework");
  await makeSet(page, { Students: 5, Seed: 1 });
  const evenOut = page.getByRole("button", { name: /^Even it out/ });
  const [least, most] = (await evenOut.textContent()).match(/\d+/g).map(Number);
  await evenOut.click();
  await until(() => page.getByLabel("Most expansions").inputValue(), `${most}`);
  const rows = await rowsOf(page, "Homework set");
  assert.equal(new Set(rows.map(([, start]) => start)).size, 5);
  for (const [, start, ...key] of rows) {
    const { moves, expanded, generated } = search(start, SEARCH).run();
    assert.deepEqual(key, [moves, `${expanded}`, `${generated}`]);
    assert.ok(moves.length === 10 && expanded >= least && expanded <= most);
  }
  await assertAccessible(page);
  assert.match(`${await saved(page, "Save CSV")}`, /^\ufeffProblem,Start,Path,.*\n(.*\n){5}$/);

  const sheet = await printed(page, "Print the problems");
  const starts = await sheet.locator("figure:first-child title").allTextContents();
  assert.deepEqual(
    starts,
    rows.map(([, start]) => start),
  );
  assert.match(await sheet.locator("section").last().innerText(), /L, U, R, D.*not in their goal/s);

  const key = await printed(page, "Print the key");
  assert.equal(await key.locator("section").first().locator("li").count(), Number(rows[0][3]));
  const [setLink, problemLink] = await key.getByRole("link").allTextContents();
  assert.deepEqual(await rowsOf(await open(t, setLink), "Homework set"), rows);
  const problem = await open(t, problemLink);
  await press(problem, "Run to end");
  await problem.getByText(rows[0][2]).first().waitFor();
});

test("answers are marked against the set, and names stay text", async (t) => {
  const page = await open(t, `${LAB}&algorithm=astar&heuristic=misplaced`);
  await press(page, "Homework");
  await makeSet(page, { Students: 2, Seed: 1 });
  const [[, , path, expanded], [, start, path2, expanded2]] = await rowsOf(page, "Homework set");
  await press(page, "Mark answers");
  const sheet = `name\tproblem\tanswer\texpanded
    <b>Ann</b>\t1\t${path}\t${expanded}\n=Bo\t${start}\t${path2.slice(0, 4)}\t1\nCy\t3\tL\t
    Di\tProblem 1\tno idea\t${expanded}\nEd\t第 2 题\t${path2}\t`;
  await page.getByLabel("Paste the answers").fill(sheet);
  const marks = await rowsOf(page, "Marks");
  assert.deepEqual(
    marks.map((row) => row.toSpliced(4, 1)),
    [
      ["<b>Ann</b>", "shortest", "10", "10", "1", "same", "right"],
      ["=Bo", "unfinished", "4", "10", "2", "", `wrong: 1, key ${expanded2}`],
      ["Cy", "unreadable", "", "", "", "", ""],
      ["Di", "unreadable", "", "", "1", "", "right"],
      ["Ed", "shortest", "10", "10", "2", "same", ""],
    ],
  );
  assert.equal(marks[2][4], "the set has only problems 1 to 2");
  await assertAccessible(page);
  await press(page, "Export table");
  const csv = `${await saved(page, "Save CSV")}`;
  assert.match(csv, /^\ufeffname,verdict,moves,shortest,detail,.*\n<b>Ann.*\n'=Bo,unfinished/);

  await press(page, "Close", "Homework");
  assert.deepEqual(await rowsOf(page, "Marks"), marks);
  const buffer = Buffer.from(`\ufeff张三;1;${path}\r\n`);
  await page
    .locator("tilepath-homework [type=file]")
    .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await until(async () => (await rowsOf(page, "Marks"))[0]?.slice(0, 2), ["张三", "shortest"]);
});

test("an embed refuses, stops and prints sets under a strict policy, and leaves its page alone", async (t) => {
  const page = await embed(t, '<puzzle-search algorithm="bidirectional"></puzzle-search>', {
    init,
  });
  await press(page, "Homework");
  await makeSet(page, { "Moves from the goal": 2 });
  await page.getByRole("alert").getByText("Too few boards exist").waitFor();
  await page.getByLabel("Size").selectOption("4x4");
  await makeSet(page, { "Moves from the goal": 80 });
  await press(page, "Stop");
  await makeSet(page, { "Moves from the goal": 8, Students: 3 });

  const host = () =>
    page.evaluate(() => [document.body.outerHTML, document.adoptedStyleSheets.length]);
  const before = await host();
  const sections = (await printed(page, "Print the problems")).locator("section");
  const breaks = await sections.evaluateAll((all) =>
    all.map((it) => getComputedStyle(it).breakInside),
  );
  assert.deepEqual(breaks, ["avoid", "avoid", "avoid"]);
  assert.deepEqual(await host(), before);
  // The two sides meet when a node is taken, and not when it is made, unless the rules say so.
  assert.match(await sections.first().innerText(), /Stop when the node that you take has the same/);
});

test("a search that the set cannot have is refused by the name of its field", async (t) => {
  const recipe = "size=3x3&distance=5&students=3&seed=1&algorithm=dfs&depthLimit=-1";
  const page = await open(t, `${LAB}&tool=homework&data.homework=${encodeURIComponent(recipe)}`);
  await page
    .getByRole("alert")
    .getByText(/^Depth limit cannot be "-1"/)
    .waitFor();
});
