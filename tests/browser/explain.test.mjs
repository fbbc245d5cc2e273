// The page Check my program.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, press } from "./harness.mjs";
import { CLASSIC, labInApp } from "./lab-driver.mjs";

const box = (page) => page.getByLabel("Paste what your program printed");
const verdict = (page, text) => page.getByRole("status").filter({ hasText: text });

test("a wrong step is shown with its cause, and a goal that was meant is one press away", async (t) => {
  const page = await labInApp(t, `${CLASSIC} tool="explain"`);
  await box(page).fill("283164705\n283164075");
  assert.match(await verdict(page, "Step 2 is wrong").innerText(), /f = 7, but one with f = 5/);
  await page.getByRole("figure", { name: "Should have come next" }).waitFor();
  await assertAccessible(page);

  await box(page).fill("130425786 h=4\n103425786 h=3");
  await press(page, "I meant “Standard”");
  await verdict(page, "The search is correct").waitFor();
  await page.getByRole("combobox", { name: "Heuristic" }).selectOption("zero");
  await verdict(page, "Step 1 is wrong").waitFor();
});

test("a long file is checked to its end, although the box shows only its beginning", async (t) => {
  const page = await labInApp(t, `${CLASSIC} tool="explain"`);
  const buffer = Buffer.from(`${"283164705\n".repeat(5000)}123456780\n`);
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await verdict(page, "Step 5,001 is wrong").waitFor();
  assert.ok((await box(page).inputValue()).length < buffer.length / 2);
});

test("a count is no proof, and its match opens in the lab", async (t) => {
  const page = await labInApp(t, `${CLASSIC} algorithm="bfs" tool="explain"`);
  await box(page).fill("77");
  await verdict(page, "A count proves nothing").waitFor();
  await assertAccessible(page);
  await page
    .getByRole("button", { name: /Counting the nodes generated$/ })
    .first()
    .click();
  await page.locator("dt:text-is('Generated') + dd:text-is('77')").waitFor();
});
