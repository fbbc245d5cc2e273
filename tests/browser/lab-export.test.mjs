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

test("a saved tree says its boards, rules and round, or is bare and wide for a slide", async (t) => {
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

  await press(page, "Close");
  await page.getByLabel("Algorithm").selectOption("astar");
  await runToEnd(page);
  await press(page, "Export");
  await page.getByLabel("Wide, for slides").check();
  await page.getByLabel("With its caption").uncheck();
  const svg = `${await saved(page, "Save SVG")}`;
  const [width, height] = svg.match(/viewBox="0 0 (\S+) (\S+)"/).slice(1);
  assert.ok(width / height >= 16 / 9 && width / height < 2.5, `${width}×${height}`);
  assert.deepEqual(
    textsIn(svg).filter((text) => text.includes(" ")),
    [],
  );
  assert.equal(svg.match(/>S\d+</g).length, 12);
});

test("the last step of a trace names the node whose expansion made the goal", async (t) => {
  const page = await labInApp(t, `${CLASSIC} algorithm="bfs"`);
  await press(page, "Export");
  const { name, bytes } = await savedFile(page, "Save as text");
  assert.equal(name, "trace-bfs-LURD-generate-all-283164705-to-123804765.txt");
  assert.match(`${bytes}`, /\nStep 26: .*S25.*S45 is the goal/);
});

test("the solution saves as a strip of boards, in SVG and PNG", async (t) => {
  const page = await labInApp(t, CLASSIC);
  await runToEnd(page);
  await press(page, "See the path");
  await page.locator("[slot=solution]").click();
  const svg = (await saved(page, "Save SVG", 1)).toString();
  const texts = [...svg.matchAll(/>(\w)<\/text>/g)].map(([, text]) => text).join(" ");
  assert.ok(texts.startsWith("2 8 3 1 6 4 7 5 0 U 2 8 3 1 4 7 6 5 1 U"), texts);
  assert.ok(texts.endsWith("R 1 2 3 8 4 7 6 5 5"), texts);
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

test("the strip of a very long path has both its ends, and says so", async (t) => {
  const rules = 'algorithm="dfs" duplicates="all" depth-limit="Infinity"';
  const page = await labInApp(t, `board="867254301" ${rules}`);
  const { moves } = await runToEnd(page);
  await press(page, "See the path");
  await page.locator("[slot=solution]").click();
  const strip = page.locator("tilepath-figure").nth(1).locator("text");
  await strip.first().waitFor();
  const texts = await strip.allTextContents();
  assert.ok(texts.length < 2000 && texts.includes("…"));
  assert.equal(texts.slice(-10, -1).join(" "), `1 2 3 4 5 6 7 8 ${moves.length}`);
  assert.match(texts.at(-1), /the middle is left out/);
});
