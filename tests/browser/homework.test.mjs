// The Homework page: sets are made, kept, printed and marked.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { search } from "../../dist/tilepath.js";
import { assertAccessible, dist, open, openPage, press, until } from "./harness.mjs";
import { saved } from "./lab-driver.mjs";

const LAB = "#v=1&view=search&size=3x3&start=2,8,3,1,6,4,7,0,5&goal=1,2,3,8,0,4,7,6,5";
const HOMEWORK = `${LAB}&algorithm=astar&heuristic=misplaced&tool=homework`;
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

/** The names in the list of sets, the latest first. */
const listed = (page) =>
  page.getByRole("group", { name: "Your sets" }).locator("button span").allTextContents();

/** Makes a set of two problems, and gives its rows. */
async function namedSet(page, Title, Seed) {
  await makeSet(page, { Title, Students: 2, Seed });
  await until(async () => (await listed(page))[0], Title);
  return rowsOf(page, "Homework set");
}

const verdicts = async (page) => (await rowsOf(page, "Marks")).map((row) => row.slice(0, 2));

/** Presses a button that prints, and gives the window that it opens. */
async function printed(page, name) {
  const [paper] = await Promise.all([page.waitForEvent("popup"), press(page, name)]);
  await until(() => paper.evaluate(() => window.printed));
  return paper;
}

test("a set is made, evened out, printed and reopened from its link, all from disk", async (t) => {
  const page = await open(t, pathToFileURL(join(dist, "tilepath.html")) + HOMEWORK, { init });
  await makeSet(page, { Students: 5, Seed: 1 });
  const evenOut = page.getByRole("button", { name: /^Even it out/ });
  const [least, most] = (await evenOut.textContent()).match(/\d+/g).map(Number);
  await evenOut.click();
  await until(() => listed(page), ["Set 1, evened out", "Set 1"]);
  const rows = await rowsOf(page, "Homework set");
  assert.equal(new Set(rows.map(([, start]) => start)).size, 5);
  for (const [, start, ...key] of rows) {
    const { moves, expanded, generated } = search(start, SEARCH).run();
    assert.deepEqual(key, [moves, `${expanded}`, `${generated}`]);
    assert.ok(moves.length === 10 && expanded >= least && expanded <= most);
  }
  await assertAccessible(page);
  assert.match(
    `${await saved(page, page.getByRole("button", { name: "Save CSV" }))}`,
    /^\ufeffProblem,Start,Path,.*\n(.*\n){5}$/,
  );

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

test("answers are marked against the set that is named, and names stay text", async (t) => {
  const page = await open(t, HOMEWORK);
  const [[, , path, expanded]] = await namedSet(page, "Week 1", 1);
  await namedSet(page, "Week 2", 50);
  await press(page, "Mark answers");
  await page
    .getByLabel("Paste the answers")
    .fill(`name\tproblem\tanswer\texpanded\n<b>Ann</b>\t1\t${path}\t${expanded}\n=Bo\t1\t\t1`);
  await page.getByText("Marking against “Week 2”").waitFor();
  await page.getByRole("button", { name: /^Week 1/ }).click();
  await page.getByText("Marking against “Week 1”").waitFor();
  const marks = [
    ["<b>Ann</b>", "shortest", "10", "10", "no path is shorter", "1", "same", "right"],
    ["=Bo", "unfinished", "0", "10", "there is no answer", "1", "", `wrong: 1, key ${expanded}`],
  ];
  await until(() => rowsOf(page, "Marks"), marks);
  await assertAccessible(page);
  await press(page, "Export table");
  const csv = `${await saved(page, page.getByRole("button", { name: "Save CSV" }))}`;
  assert.match(csv, /^\ufeffname,verdict,moves,shortest,detail,.*\n<b>Ann.*\n'=Bo,unfinished/);

  await openPage(page, "Search");
  await openPage(page, "Homework");
  assert.deepEqual(await rowsOf(page, "Marks"), marks);
});

test("the page asks for a column that is in doubt, and the menu keeps the focus", async (t) => {
  const page = await open(t, HOMEWORK);
  await press(page, "Mark answers");
  await page.getByLabel("Paste the answers").fill("Name,First try,Second try\nAnn,UU,UULDR");
  await page.getByRole("alert").getByText("“2. First try” or “3. Second try”").waitFor();
  assert.equal(await page.getByRole("table", { name: "Marks" }).count(), 0);
  await assertAccessible(page);
  await page.getByRole("combobox", { name: "Answer" }).focus();
  for (const verdict of ["unreadable", "unfinished", "shortest"]) {
    await page.keyboard.press("ArrowDown");
    await until(async () => (await verdicts(page))[0][1], verdict);
  }
});

test("a file is decoded, and one that is no sheet leaves the marks as they were", async (t) => {
  const page = await open(t, HOMEWORK.replace("1,2,3,8,0,4,7,6,5", "1,2,3,4,5,6,7,8,0"));
  await press(page, "Mark answers");
  const openFile = (buffer) =>
    page.locator("[type=file]").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  const lines = readFileSync(new URL("../data/sheets.jsonl", import.meta.url), "utf8").split("\n");
  const { hex, rows } = JSON.parse(lines.find((line) => line.includes("GBK names")));
  await openFile(Buffer.from(hex, "hex"));
  assert.deepEqual(await verdicts(page), rows);
  for (const [start, cause] of [
    ["PK\x03\x04", "is a workbook"],
    ["GIF89a\0\0", "is not text"],
  ]) {
    await openFile(Buffer.from(start));
    await page.getByRole("alert").getByText(cause).waitFor();
    assert.deepEqual(await verdicts(page), rows);
  }
});

test("no link, and no Back, takes the place of the latest set", async (t) => {
  const colleague = await open(t, HOMEWORK);
  const theirs = await namedSet(colleague, "Theirs", 90);

  const page = await open(t, HOMEWORK);
  const older = await namedSet(page, "Week 1", 1);
  await openPage(page, "Search");
  await openPage(page, "Homework");
  const latest = await namedSet(page, "Week 2", 50);
  const stepAndReturn = async () => {
    await openPage(page, "Search");
    await press(page, "Step");
    await openPage(page, "Homework");
    await until(() => rowsOf(page, "Homework set"), latest);
  };
  await page.goBack();
  await page.goBack();
  await until(() => rowsOf(page, "Homework set"), older);
  await stepAndReturn();
  await page.goto(colleague.url());
  await until(() => rowsOf(page, "Homework set"), theirs);
  await stepAndReturn();
  await page.reload();
  await until(() => listed(page), ["Week 2", "Week 1", "Theirs"]);
});

test("a set is renamed, deleted and brought back", async (t) => {
  const page = await open(t, HOMEWORK);
  const first = await namedSet(page, "Week 1", 1);
  const second = await namedSet(page, "Week 2", 50);
  await page.getByLabel("Rename this set").fill("<i>Quiz</i>");
  await page.keyboard.press("Enter");
  await press(page, "Delete this set");
  await until(() => rowsOf(page, "Homework set"), first);
  assert.deepEqual(await listed(page), ["Week 1"]);
  await press(page, "Undo");
  await until(() => rowsOf(page, "Homework set"), second);
  await page.reload();
  await until(() => listed(page), ["<i>Quiz</i>", "Week 1"]);
});

test("a set that is refused or stopped joins no list, and a blocked print is told", async (t) => {
  const page = await open(t, `${LAB}&algorithm=bidirectional&tool=homework`, { init });
  await makeSet(page, { "Moves from the goal": 2 });
  await page.getByRole("alert").getByText("Too few boards exist").waitFor();
  await page.getByLabel("Size").selectOption("4x4");
  await makeSet(page, { "Moves from the goal": 80 });
  await press(page, "Stop");
  await makeSet(page, { "Moves from the goal": 8, Students: 3 });
  await until(() => listed(page), ["Set 1"]);

  const sections = (await printed(page, "Print the problems")).locator("section");
  const breaks = await sections.evaluateAll((all) =>
    all.map((it) => getComputedStyle(it).breakInside),
  );
  assert.deepEqual(breaks, ["avoid", "avoid", "avoid"]);

  await page.evaluate(() => {
    window.open = () => null;
  });
  await press(page, "Print the key");
  await page.getByRole("alert").getByText("The browser blocked the window").waitFor();
});
