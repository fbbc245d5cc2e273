// What Compare needs a browser for. Its figures and its texts are tested in tests/logic.

import assert from "node:assert/strict";
import test from "node:test";
import { scramble } from "../../dist/tilepath.js";
import {
  assertAccessible,
  linkFields,
  open,
  openPage,
  PHONE,
  press,
  runToEnd,
  until,
} from "./harness.mjs";
import { CLASSIC, labInApp, saved } from "./lab-driver.mjs";

const COMPARE = `${CLASSIC} tool="compare"`;
const permissions = ["clipboard-read", "clipboard-write"];

const finished = (page) => page.getByRole("button", { name: "Run again" }).waitFor();
const savedBy = (page, name) => saved(page, page.getByRole("button", { name }));
const rowCount = (page) => page.locator("tbody tr").count();

/** The texts under one heading of the first table. */
async function column(page, heading) {
  const table = page.getByRole("table").first();
  const index = (await table.locator("thead th").allTextContents()).indexOf(heading);
  const cells = await table.locator(`tbody tr > :nth-child(${index + 1})`).allTextContents();
  return cells.map((cell) => cell.replace(/\s+/g, " ").trim());
}

test("the standard searches run at once, and a person adds, changes and removes their own", async (t) => {
  const page = await labInApp(t, `${CLASSIC} algorithm="dfs" order="RLDU"`);
  await openPage(page, "Compare");
  await until(() => rowCount(page), 10);
  await press(page, "Add current settings", "Remove Bidirectional", "Change Breadth-first");
  const order = page.locator("tilepath-rules").getByLabel("Move order");
  await order.fill("LLLL");
  await order.press("Enter");
  await press(page, "Apply");
  assert.match(await page.getByRole("alert").innerText(), /Move order/);
  await order.fill("DRUL");
  await order.press("Enter");
  await press(page, "Apply", "Add a search");
  await page.locator("tilepath-rules").getByLabel("Algorithm").selectOption("beam");
  await press(page, "Add");
  await until(() => rowCount(page), 11);
  const searches = await column(page, "Search");
  assert.match(searches[0], /^Breadth-first DRUL/);
  assert.match(searches[9], /^Depth-first \(limit 10\) RLDU/);
  assert.match(searches[10], /^Beam search/);
  assert.deepEqual([linkFields(page).algorithm, linkFields(page).order], ["dfs", "RLDU"]);
});

test("a link shows its sender's comparison, and the visitor's own stays under Recent", async (t) => {
  const sender = await labInApp(t, COMPARE);
  await finished(sender);
  const page = await labInApp(t, `${COMPARE} algorithm="beam"`);
  await press(page, "Add current settings");
  await until(() => rowCount(page), 11);
  await page.goto(sender.url());
  await until(() => rowCount(page), 10);
  await press(page, "Remove Bidirectional", "The classic report");
  await until(() => column(page, "States"), ["10", "20", "3", "46", "121", "5"]);
  await page.goBack();
  await until(() => rowCount(page), 9);
  await press(page, "Reset the list", "Recent");
  const recent = page.getByRole("dialog").getByRole("button");
  assert.deepEqual(await recent.locator("span").allInnerTexts(), [
    "9 searches on the lab's board",
    "11 searches on the lab's board",
  ]);
  await recent.last().click();
  await until(() => rowCount(page), 11);
});

test("the latest ten comparisons are kept", async (t) => {
  const init = () => {
    for (let weight = 1; weight <= 10; weight++) {
      const item = { savedAt: weight, data: { compare: `astar weight=${weight}` } };
      localStorage[`tilepath.compare.${weight}`] = JSON.stringify(item);
    }
  };
  const page = await labInApp(t, COMPARE, { init });
  await press(page, "Reset the list", "Recent");
  assert.deepEqual(
    await page.getByRole("dialog").locator("small").allInnerTexts(),
    [10, 9, 8, 7, 6, 5, 4, 3, 2].map((weight) => `A* (Manhattan distance, w = ${weight})`),
  );
});

test("a row that says node limit states it, and ends at it in the lab too", async (t) => {
  const board = scramble({ size: "10x10", seed: 1 }).tiles;
  const page = await labInApp(t, `board="${board}" algorithm="iddfs" node-limit="Infinity"`);
  await page.goto(`${page.url()}&tool=compare&data.compare=bfs`);
  await until(() => column(page, "Moves"), ["node limit"]);
  await press(page, "Add current settings", "Stop");
  await until(() => column(page, "Moves"), ["node limit", "not run"]);
  await page.getByRole("button", { name: /^Breadth-first.*node limit 80,000/ }).click();
  const { status, generated } = await runToEnd(page);
  assert.deepEqual([status, generated], ["limit", 80_000]);
});

test("a long file has its rows a page at a time, outlasts a reload, and stays out of the link", async (t) => {
  const page = await labInApp(t, COMPARE);
  await page.goto(
    page.url().replace(/&data.*|$/, "&data.compare=astar&data.on=list&data.rows=each"),
  );
  const buffer = Buffer.from(`283164705\n283164755\n${"203184765\n".repeat(1999)}`, "utf16le");
  const file = {
    name: "boards.txt",
    mimeType: "text/plain",
    buffer: Buffer.concat([Buffer.from([255, 254]), buffer]),
  };
  await page.getByLabel("Open file").setInputFiles(file);
  await page.getByText(/^Line 2,/).waitFor();
  await page.reload();
  await page.getByText("1–100 of 2,000").waitFor();
  await press(page, "Next");
  await page.getByText("101–200 of 2,000").waitFor();
  assert.equal(await rowCount(page), 100);
  await finished(page);
  await press(page, "Export table");
  const csv = `${await savedBy(page, "Save CSV")}`;
  assert.ok(csv.startsWith("\ufeffSearch,Rules,Start,Goal,"));
  assert.equal(csv.trimEnd().split("\n").length, 2001);

  await press(page, "Share");
  await page.getByText("too long for a link").waitFor();
  assert.equal(linkFields(page)["data.list"], undefined);
  await (await open(t, page.url())).getByText("too long to go in the link").waitFor();
});

test("a table is copied, or else offered for copying by hand, and a chart is saved with its rules", async (t) => {
  const page = await labInApp(t, COMPARE, { permissions });
  await page.getByLabel("Chart of").selectOption("peakOpen");
  await finished(page);
  await press(page, "Export table", "Copy Markdown");
  await page.getByText("Copied as Markdown.").waitFor();
  assert.match(
    await page.evaluate(() => navigator.clipboard.readText()),
    /\| UULDR \| 45 \| 26 \|/,
  );
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
    document.execCommand = () => false;
  });
  await press(page, "Export table", "Copy LaTeX");
  const byHand = page.getByRole("textbox", { name: "copy it from here" });
  assert.match(await byHand.inputValue(), /\\texttt\{UULDR\} & 45 & 26 &/);

  const svg = `${await savedBy(page, "Save SVG")}`;
  assert.match(svg, />Peak OPEN<.*>Start 283164705 → Goal 123804765<.*>LURD, generate, all/s);
  assert.equal((await savedBy(page, "Save PNG")).toString("latin1", 1, 4), "PNG");
});

test("every preset is accessible, and fits a dark phone", async (t) => {
  const page = await labInApp(t, `${CLASSIC} tool="experiments"`, {
    ...PHONE,
    colorScheme: "dark",
  });
  await page.getByText("Fewest nodes for a shortest path: limit 5 (5 moves, 33").waitFor();
  for (const preset of ["What weight?", "The textbook's table", "The classic report"]) {
    await press(page, preset);
    await page.getByRole("button", { name: preset, pressed: true }).waitFor();
    await finished(page);
    await assertAccessible(page);
    const fits = (boxes) => boxes.every((box) => box.scrollWidth <= box.clientWidth);
    assert.ok(await page.locator("html, .table").evaluateAll(fits), preset);
  }
});
