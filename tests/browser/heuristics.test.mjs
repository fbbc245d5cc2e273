// The Heuristics page, and formulas in the lab.

import assert from "node:assert/strict";
import test from "node:test";
import { estimate, solve } from "../../dist/tilepath.js";
import { assertAccessible, linkFields, until } from "./harness.mjs";
import { CLASSIC, lab, labInApp, saved } from "./lab-driver.mjs";

const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
const field = (page) => page.getByRole("textbox", { name: "Your heuristic h" });
const facts = (page) => () => page.locator(".verdict dd").allInnerTexts();

test("a formula is checked as it is typed, and its counterexample opens in the lab", async (t) => {
  const page = await labInApp(t, 'board="4 1 2/5 3 0" tool="heuristics"');
  const verdicts = async () => (await facts(page)()).slice(0, 2);
  await field(page).fill("manhattan + blank(dx + dy)");
  await until(verdicts, ["no", "no"]);

  await field(page).fill("manhattan + blank(dz)");
  assert.match(await page.getByRole("alert").innerText(), /column 19: expected a number, dx, dy/);
  assert.equal(linkFields(page).heuristic, "manhattan + blank(dx + dy)");
  await assertAccessible(page);

  await press(page, "Sum over the tiles");
  await until(verdicts, ["yes", "yes"]);
  await press(page, "Back to mine");
  await until(verdicts, ["no", "no"]);

  await page.locator(".example").getByRole("button", { name: "Open in the lab" }).first().click();
  await until(() => "tool" in linkFields(page), false);
  const { start, goal, heuristic } = linkFields(page);
  const size = (tiles) => ({ rows: 2, cols: 3, tiles: tiles.split(",").map(Number) });
  const { moves } = await solve(size(start), { goal: size(goal) });
  assert.ok(estimate(size(start), { goal: size(goal), heuristic }) > moves.length);
});

test("tapped tiles write a formula of patterns, which is compared with another", async (t) => {
  const page = await labInApp(t, 'board="724506831" goal="012345678" tool="heuristics"');
  await press(page, "Pick patterns");
  for (const tile of [1, 2, 3, 4, 5, 6, 7, 8]) {
    if (tile === 5) await press(page, "B");
    await page.locator("tilepath-pattern-picker .cell").nth("724506831".indexOf(tile)).click();
  }
  assert.equal(await field(page).inputValue(), "additive(1 2 3 4) + additive(5 6 7 8)");
  await page.getByRole("combobox", { name: "Compare with" }).selectOption("manhattan");
  await page.getByText(/Yours dominates Manhattan distance.*A\* expands 1,480/).waitFor();
  assert.equal((await facts(page)())[3], "91");
  assert.equal(await page.getByText("A table of 15,120 boards").count(), 2);
});

test("the true distance of every board saves as CSV", async (t) => {
  const page = await labInApp(t, 'board="1 2 3/4 0 5" tool="heuristics"');
  const bytes = await saved(
    page,
    page.getByRole("button", { name: "Save every board's distance" }),
  );
  const lines = `${bytes}`.trimEnd().split("\n");
  assert.deepEqual([lines[0], lines[1], lines.length], ["board,moves", "1 2 3/4 5 0,0", 1 + 360]);
});

test("a node's card explains each term of a formula, which the lab has not checked", async (t) => {
  const page = await lab(t, `${CLASSIC} heuristic="2*tiles(dx) + max(zero, additive(8 6))"`);
  await page.locator("[data-name=S0]").click();
  assert.match(
    await page.locator(".inspector").innerText(),
    /h = 2 × 2 \+ max\(0, 3\) = 7.*tiles\(dx\): 1 \+ 1 = 2.*additive\(8 6\): /s,
  );
  assert.match(await page.locator(".traits").first().textContent(), /Optimal\s*Not checked/);
});
