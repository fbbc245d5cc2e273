// Opens the manual's HTML and the page of examples.

import assert from "node:assert/strict";
import { test } from "node:test";
import { snippets } from "../docs.mjs";
import { embed, open, until } from "./harness.mjs";

const ELEMENTS = "sliding-puzzle, puzzle-search";

async function assertAllShowBoards(page) {
  const elements = await page.locator(ELEMENTS).all();
  assert.ok(elements.length > 0);
  for (const element of elements) await element.locator("[role=grid], .node").first().waitFor();
}

for (const { name, code } of snippets("html")) {
  test(`${name} shows its boards`, async (t) =>
    assertAllShowBoards(await embed(t, code, { csp: "" })));
}

test("the page of examples is live", async (t) => {
  const page = await open(t, "examples.html");
  await assertAllShowBoards(page);
  await page.locator("#quiz").getByRole("gridcell", { name: "5", exact: true }).click();
  await until(() => page.locator("#log").innerText(), "R");
});
