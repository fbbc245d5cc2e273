// Your turn, from the first question to the score.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, linkFields, PHONE, press, until } from "./harness.mjs";
import { CLASSIC, heard, isInside, lab, labInApp, listed, sentence, set } from "./lab-driver.mjs";

const node = (page, name) =>
  page.locator("[list=open]").getByRole("button", { name: RegExp(`^${name} `) });
const question = (page) => page.locator("tilepath-question h2").innerText();

test("on a phone a student chooses every node, errs once, and is dealt another board", async (t) => {
  const page = await labInApp(t, `${CLASSIC} step="1"`, PHONE);
  await page.getByRole("switch", { name: "Your turn" }).tap();
  await until(() => listed(page, "open"), "S1 S2 S3");
  await node(page, "S2").tap();
  await node(page, "S4").tap();
  assert.match(await sentence(page), /^S4 has f\s=\s7, but S5 has 5/);
  await assertAccessible(page);
  await node(page, "S5").tap();
  await page.locator("[data-name=S7]").tap();
  await press(page, "Show me");
  await node(page, "S10").tap();
  assert.match(await question(page), /3 of 5 right/);

  await press(page, "Another like this");
  await until(() => linkFields(page).start !== "2,8,3,1,6,4,7,0,5");
  await page.reload();
  await node(page, "S0").waitFor();
});

test("in full screen a student expands nodes by keyboard, and the page hears each answer", async (t) => {
  const page = await lab(t, `${CLASSIC} practice="expand" step="3" controls="playback"`);
  await press(page, "Full screen");
  await node(page, "S7").focus();
  const [keep, discard] = ["Tab Enter", "Tab Tab Enter"];
  const keys = [
    // S7: a move out of order, an h that counts the blank, and a duplicate that is kept at first.
    "Enter ArrowDown ArrowRight 4 Enter 3 Enter Tab Enter Tab Enter",
    `ArrowDown 1 Enter ${keep}`,
    // S9 is the last of six on OPEN, and an arrow there gives nothing away.
    "Tab ArrowRight Tab Tab Tab Tab Tab Enter",
    `ArrowUp 2 Enter ${discard} ArrowRight 0 Enter ${keep} ArrowDown 2 Enter ${keep}`,
  ];
  for (const key of keys.join(" ").split(" ")) await page.keyboard.press(key);
  await node(page, "S10").click();
  assert.match(await question(page), /15 of 18 right/);
  const answers = await heard(page, "practice-answer");
  assert.equal(answers.length, 21);
  assert.match(
    answers.flatMap(({ correct, reason }) => (correct ? [] : reason)).join("|"),
    /^In the order LURD, moving the blank right.*\|That counts the blank.*\|S5 has this board already.$/,
  );
});

test("a tile is slid by a tap, in a figure that had no controls, and a bad level is named", async (t) => {
  const attributes = `${CLASSIC} algorithm="bfs" practice="expand" controls="none"`;
  const page = await lab(t, attributes, { ...PHONE, colorScheme: "dark" });
  await node(page, "S0").tap();
  await page.getByRole("gridcell", { name: "7", exact: true }).tap();
  await assertAccessible(page);
  await press(page, "Keep");
  await page.locator("[data-name=S1]").waitFor();
  assert.ok(
    await isInside(page.locator(".bar > :visible, tilepath-question"), page.locator(".frame")),
  );
  await set(page, { practice: "guess" });
  assert.match(await page.getByRole("alert").innerText(), /practice.*"guess"/);
});
