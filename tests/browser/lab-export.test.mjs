// The tree, the trace and the solution, as files to hand in.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";
import { press, runToEnd } from "./harness.mjs";
import { CLASSIC, labInApp } from "./lab-driver.mjs";

/** Presses the button of this name that has this place among them, and gives the file that it saves. */
async function savedFile(page, name, place = 0) {
  const button = page.getByRole("button", { name, exact: true }).nth(place);
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

const saved = async (...button) => (await savedFile(...button)).bytes;
const textsIn = (svg) => [...`${svg}`.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);

test("a saved tree says its boards, rules and round, unless it is to be bare", async (t) => {
  const page = await labInApp(t, `${CLASSIC} algorithm="iddfs" order="RLDU" duplicates="parent"`);
  await runToEnd(page);
  await press(page, "Export");
  const { name, bytes } = await savedFile(page, "Save SVG");
  assert.match(
    name,
    /^tree-round-\d-step-\d+-iddfs-RLDU-expand-parent-283164705-to-123804765.svg$/,
  );
  const [rules, boards, round] = textsIn(bytes).slice(-3);
  assert.equal(rules, "Iterative deepening · RLDU, expand, parent");
  assert.equal(boards, "Start 283164705 → Goal 123804765");
  assert.match(round, new RegExp(`^Round ${name.match(/round-(\d)/)[1]}: depth limit 5`));

  await page.getByLabel("With its caption").uncheck();
  assert.ok(!textsIn(await saved(page, "Save SVG")).includes(rules));
  const trace = await savedFile(page, "Save as text");
  assert.equal(trace.name, "trace-iddfs-RLDU-expand-parent-283164705-to-123804765.txt");
  assert.match(`${trace.bytes}`, /\nStep 1: /);
});

test("the solution saves as a strip of boards, in SVG and PNG", async (t) => {
  const page = await labInApp(t, CLASSIC);
  await runToEnd(page);
  await press(page, "See the path");
  await page.locator("[slot=solution]").click();
  const svg = (await saved(page, "Save SVG", 1)).toString();
  assert.deepEqual(textsIn(svg).slice(-2), [
    "A* (Manhattan distance) · LURD, expand, all",
    "Start 283164705 → Goal 123804765",
  ]);

  const png = await saved(page, "Save PNG", 1);
  const inkedShare = await page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      context.drawImage(picture, 0, 0);
      const { data } = context.getImageData(0, 0, picture.width, picture.height);
      return (
        data.filter((value, index) => index % 4 === 0 && value < 128).length / (data.length / 4)
      );
    },
    [...png],
  );
  assert.equal(png.readUInt32BE(16), 3 * Number(svg.match(/width="(\d+)"/)[1]));
  assert.ok(inkedShare > 0.02 && inkedShare < 0.3, `${inkedShare}`);
});
