import assert from "node:assert/strict";
import { test } from "node:test";
import { embed, until } from "./harness.mjs";
import { CLASSIC, drawn, lab, position, press } from "./lab-driver.mjs";

const STILL = { reducedMotion: "reduce" };
const boxOf = (page, name) => page.locator(`[data-name=${name}]`).boundingBox();

async function isInView(page, name) {
  const [node, view] = [await boxOf(page, name), await page.locator(".view").boundingBox()];
  return (
    node.x >= view.x &&
    node.y >= view.y &&
    node.x + node.width <= view.x + view.width &&
    node.y + node.height <= view.y + view.height
  );
}

test("the tree is dragged, zoomed and fitted, and a drag selects nothing", async (t) => {
  const page = await lab(t, `${CLASSIC} algorithm="bfs"`, STILL);
  await press(page, "Run to end");
  assert.deepEqual([await isInView(page, "S45"), await isInView(page, "S33")], [true, true]);

  const before = await boxOf(page, "S45");
  await page.mouse.move(before.x + 20, before.y + 25);
  await page.mouse.down();
  await page.mouse.move(before.x + 100, before.y - 15, { steps: 2 });
  await page.mouse.up();
  const after = await boxOf(page, "S45");
  assert.deepEqual([after.x - before.x, after.y - before.y].map(Math.round), [80, -40]);
  assert.equal(await page.locator(".inspector").count(), 0);

  await press(page, "Zoom in");
  assert.ok((await boxOf(page, "S45")).width > before.width * 1.2);
  await press(page, "Fit the tree");
  assert.deepEqual([await isInView(page, "S32"), await isInView(page, "S33")], [true, true]);
});

test("no two nodes of a tree overlap", async (t) => {
  for (const algorithm of ["bfs", "astar", "bidirectional"]) {
    const page = await lab(t, `${CLASSIC} algorithm="${algorithm}"`, STILL);
    await press(page, "Run to end");
    const boxes = await page
      .locator(".node")
      .evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));
    const overlaps = (a, b) =>
      a !== b &&
      a.left < b.right - 3 &&
      b.left < a.right - 3 &&
      a.top < b.bottom &&
      b.top < a.bottom;
    assert.ok(
      boxes.length > 10 && !boxes.some((a) => boxes.some((b) => overlaps(a, b))),
      algorithm,
    );
  }
});

test("finished subtrees fold into a count, which a click unfolds", async (t) => {
  const page = await lab(t, 'board="867254301" algorithm="dfs" depth-limit="6"', STILL);
  await press(page, "Run to end");
  await press(page, "Fit the tree");
  const folded = await drawn(page);
  assert.ok(folded < 20);
  await page.locator(".node", { hasText: "+" }).first().click();
  assert.ok((await drawn(page)) > folded);
  await press(page, "Fold");
  assert.equal(await drawn(page), folded);
});

test("the keys go on stepping when the focused row leaves OPEN", async (t) => {
  const page = await lab(t, CLASSIC);
  await page.locator("[list=open] button").focus();
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  assert.equal(await position(page), "2");
});

test("a lab that is out of sight draws its start, and searches once it is seen", async (t) => {
  const page = await embed(t, `${"<br>".repeat(200)}<puzzle-search ${CLASSIC}></puzzle-search>`);
  const length = () => page.getByRole("slider").getAttribute("max");
  await until(() => drawn(page), 1);
  assert.equal(await length(), "0");
  await page.locator("puzzle-search").scrollIntoViewIfNeeded();
  await until(length, "6");
});

test("saved state comes back the same through JSON, and bad state changes nothing", async (t) => {
  const page = await lab(t, CLASSIC);
  const board = (digits) => ({ rows: 3, cols: 3, tiles: [...digits].map(Number) });
  const state = {
    start: board("203184765"),
    goal: board("123804765"),
    options: { algorithm: "dfs", depthLimit: "Infinity" },
    step: 3,
    stepSize: "action",
  };
  const after = await page.$eval(
    "puzzle-search",
    (element, good) => {
      const key = Symbol.for("tilepath.state");
      element[key] = good;
      const codes = [{ step: -1 }, { stepSize: "leap" }, { options: { weight: "x" } }].map(
        (change) => {
          try {
            element[key] = { ...good, start: "123804765", ...change };
            return "accepted";
          } catch (error) {
            return error.code;
          }
        },
      );
      return [codes, JSON.parse(JSON.stringify(element[key]))];
    },
    state,
  );
  assert.deepEqual(after, [Array(3).fill("bad-option"), state]);
  await until(() => position(page), "3");
});

test("a pasted board opens the editor, and full screen is the element's own", async (t) => {
  const page = await lab(t, CLASSIC);
  await press(page, "Full screen");
  await until(() => page.evaluate(() => document.fullscreenElement?.localName), "puzzle-search");
  await page.$eval("puzzle-search", (element) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "2 0 3/1 8 4/7 6 5");
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  assert.match(await page.locator("textarea").first().inputValue(), /^2\s+0\s+3/);
});
