// The Heuristics page: the lab's heuristic, checked on every board.

import assert from "node:assert/strict";
import test from "node:test";
import { estimate, solve } from "../../dist/tilepath.js";
import { assertAccessible, linkFields, until } from "./harness.mjs";
import { CLASSIC, labInApp, saved } from "./lab-driver.mjs";

test("the audit is of the lab's own heuristic, and its counterexample opens in the lab", async (t) => {
  const page = await labInApp(t, `${CLASSIC} tool="heuristics"`);
  const figures = () => page.locator(".facts dd").allTextContents();
  await until(figures, ["181,440", "yes", "yes", "14.667", "0", "0"]);
  await page.getByRole("combobox", { name: "Heuristic" }).selectOption("nilsson");
  await until(figures, ["181,440", "no", "no", "54.667", "181,436", "48"]);
  await assertAccessible(page);

  await page.getByRole("button", { name: "Open in the lab" }).first().click();
  await until(() => "tool" in linkFields(page), false);
  const { start, goal, heuristic } = linkFields(page);
  const { moves } = await solve(start, { goal });
  assert.equal(estimate(start, { goal, heuristic }) - moves.length, 48);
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
