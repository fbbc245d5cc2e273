// The page Check my program.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, press } from "./harness.mjs";
import { CLASSIC, labInApp } from "./lab-driver.mjs";

async function ask(t, attributes, count) {
  const page = await labInApp(t, `${attributes} tool="explain"`);
  await page.getByLabel("Nodes that your program printed").fill(count);
  await page.keyboard.press("Enter");
  return page;
}

test("the first match for a Python heap's 2,006 loads a search that expands 2,006 nodes", async (t) => {
  const page = await ask(t, 'board="724506831" goal="012345678" order="DULR"', "2,006");
  const first = page.getByRole("button", { name: /Counting/ }).first();
  assert.match(
    await first.innerText({ timeout: 120_000 }),
    /^Ties: Least board\s+Counting the nodes expanded$/,
  );
  await assertAccessible(page);
  await first.click();
  await page.locator("dt:text-is('Expanded') + dd:text-is('2,006')").waitFor();
});

test("a count that no setting gives is placed against the range of correct programs", async (t) => {
  const page = await ask(t, `${CLASSIC} algorithm="bfs"`, "3");
  const verdict = await page
    .getByRole("status")
    .filter({ hasText: "No setting gives 3" })
    .innerText();
  assert.match(verdict, /expand \d+ to [\d,]+ nodes.*Yours is outside/);
});

test("a long match can be stopped, and a count that is no number is refused", async (t) => {
  const page = await ask(t, 'board="867254301" algorithm="iddfs"', "999999999");
  await press(page, "Stop");
  await page.getByRole("button", { name: "Run again" }).waitFor();
  await page.getByLabel("Nodes that your program printed").fill("2.5");
  await press(page, "Find the rules");
  assert.match(await page.getByRole("alert").innerText(), /whole number/);
});
