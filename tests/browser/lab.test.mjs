import assert from "node:assert/strict";
import { test } from "node:test";
import { search } from "../../dist/tilepath.js";
import { assertAccessible, open, PHONE, press, until } from "./harness.mjs";
import {
  CLASSIC,
  counts,
  drawn,
  heard,
  isInside,
  lab,
  listed,
  position,
  saved,
  sentence,
} from "./lab-driver.mjs";

const IN_APP = "#v=1&view=search&size=3x3&start=2,8,3,1,6,4,7,0,5&goal=1,2,3,8,0,4,7,6,5";

test("the classic example steps forward and back, with every view in step", async (t) => {
  const page = await lab(t, CLASSIC);
  const views = async () => [
    await listed(page, "open"),
    await listed(page, "closed"),
    await counts(page),
    await drawn(page),
  ];
  assert.deepEqual(await views(), ["S0", "", "0 0", 1]);
  await press(page, "Step", "Step");
  const second = await views();
  assert.deepEqual(second, ["S5 S4 S6 S1 S3", "S2 S0", "6 2", 8]);
  assert.match(
    await sentence(page),
    /^Expanded S2, as it has the least f \(5\): 3 successors .* 1 duplicate/,
  );
  assert.match(await page.locator("[aria-current=step]").innerText(), /least f = g \+ h first/);

  await press(page, ...Array(4).fill("Step"));
  assert.match(await sentence(page), /5 moves, UULDR\. These rules always find a shortest path/);
  assert.deepEqual([await counts(page), await drawn(page, ".path")], ["11 5", 6]);
  await press(page, ...Array(4).fill("Back"));
  assert.deepEqual(await views(), second);
});

test("stepping fires the library's events, and running to the end fires only its result", async (t) => {
  const page = await lab(t, `${CLASSIC} algorithm="bfs" goal-test="expand" order="RLDU"`);
  const reference = search("283164705", {
    goal: "spiral",
    algorithm: "bfs",
    goalTest: "expand",
    order: "RLDU",
  });
  const events = Array.from({ length: 5 }, () => reference.step());
  await press(page, "Step");
  await press(page, "Run to end");
  assert.deepEqual(await heard(page, "search-step"), events);
  assert.deepEqual(await heard(page, "search-done"), [reference.run()]);
});

test("arrows and a presenter's keys step, by expansion or by action, only from inside", async (t) => {
  const page = await lab(t, CLASSIC);
  await page.keyboard.press("ArrowRight");
  assert.equal(await position(page), "0");
  await page.getByRole("img", { name: "Search tree" }).focus();
  for (const key of ["ArrowRight", "PageDown", "PageDown", "PageUp", "ArrowLeft"])
    await page.keyboard.press(key);
  assert.equal(await position(page), "1");

  await page.getByLabel("Advance by").selectOption("action");
  await page.getByLabel("Advance by").focus();
  await page.keyboard.press("PageDown");
  assert.match(await sentence(page), /^Took S2/);
  await page.keyboard.press("PageDown");
  assert.match(await sentence(page), /blank of S2 left makes S4/);
});

test("Animate runs to the end by itself", async (t) => {
  const page = await lab(t, CLASSIC);
  await page.getByLabel("Speed").selectOption("64");
  await press(page, "Animate");
  await until(async () => (await heard(page, "search-done"))[0]?.moves, "UULDR");
  await page.getByRole("button", { name: "Animate", exact: true }).waitFor();
});

test("a changed attribute starts a new search, and a bad one is shown and reported", async (t) => {
  const page = await lab(t, CLASSIC);
  const set = (name, value) =>
    page.$eval("puzzle-search", (element, pair) => element.setAttribute(...pair), [name, value]);
  await set("depth-limit", "<b>");
  assert.match(await page.getByRole("alert").innerText(), /<b>/);
  assert.deepEqual(await heard(page, "puzzle-error"), ["bad-option"]);
  await set("depth-limit", "Infinity");
  await set("algorithm", "bfs");
  await press(page, "Run to end");
  await until(() => counts(page), "45 26");
});

test("a limit is never called unsolvable", async (t) => {
  for (const [attributes, status] of [
    ['node-limit="4"', "limit"],
    ['algorithm="dfs" depth-limit="3"', "cutoff"],
  ]) {
    const page = await lab(t, `${CLASSIC} ${attributes}`);
    await press(page, "Run to end");
    assert.equal((await heard(page, "search-done"))[0].status, status);
    assert.match(await sentence(page), /has a solution/);
    assert.equal(await page.getByText(/unsolvable/i).count(), 0);
  }
});

test("a miss that discarding may have caused is not blamed on the depth limit alone", async (t) => {
  const page = await lab(
    t,
    'board="204138765" goal="spiral" algorithm="dfs" duplicates="all" depth-limit="8"',
  );
  await press(page, "Run to end");
  assert.match(await sentence(page), /discard fewer duplicates/);
});

test("an unsolvable pair shows its parity argument in place of a tree", async (t) => {
  const page = await lab(t, 'board="283164705"');
  await page
    .getByText(/inversions/)
    .first()
    .waitFor();
  await press(page, "Run to end");
  assert.equal((await heard(page, "search-done"))[0].status, "unsolvable");
});

test("a path that the rules do not vouch for is checked against the solver", async (t) => {
  const page = await lab(t, 'board="240137856" goal="spiral" algorithm="greedy" order="RULD"');
  await press(page, "Run to end");
  await page.getByText(/40 moves.*not the shortest, which has 14/).waitFor();
});

test("every round of an iterative search can be seen", async (t) => {
  const page = await lab(t, `${CLASSIC} algorithm="iddfs"`);
  await press(page, "Run to end");
  await page.getByText("Round 5: depth limit 5").waitFor();
  await press(page, ...Array(4).fill("Previous round"));
  await page.getByText("Round 1: depth limit 1").waitFor();
  assert.equal(await drawn(page), 4);
  await press(page, "Next round");
  assert.equal(await drawn(page), 9);
});

test("a selected node shows its path and its h, tile by tile", async (t) => {
  const page = await lab(t, CLASSIC);
  await press(page, "Step", "Step");
  await page.locator("[data-name=S4]").click();
  const card = await page.locator(".inspector").innerText();
  assert.match(card, /Path: UL/);
  assert.match(card, /Manhattan distance: 1 \+ 2 \+ 2 = 5/);
  await press(page, "Back");
  assert.equal(await page.locator(".inspector").count(), 0);
});

test("breadth-first search of the hardest board runs to the end and back, drawing only a part", async (t) => {
  const page = await lab(t, 'board="867254301" algorithm="bfs"');
  const { generated, expanded } = search("867254301", { algorithm: "bfs" }).run();
  await press(page, "Run to end");
  await page.getByText(/is the goal: 31 moves/).waitFor();
  assert.equal(
    await counts(page),
    `${generated.toLocaleString("en")} ${expanded.toLocaleString("en")}`,
  );
  await press(page, ...Array(3).fill("Back"));
  await until(() => position(page), `${expanded - 3}`);
  await page.getByText(/^Expanded S/).waitFor();
  assert.ok((await drawn(page)) < 150 && (await page.locator("[list=closed] li").count()) < 30);

  await page
    .locator("[list=closed] .scroller")
    .evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await until(async () => (await listed(page, "closed")).endsWith("S1 S0"));
});

test("a lab that is moved in the page goes on from the same step", async (t) => {
  const page = await lab(t, CLASSIC);
  await press(page, "Step", "Step");
  await page.$eval("puzzle-search", (element) => element.parentNode.prepend(element));
  await press(page, "Step");
  await until(() => position(page), "3");
});

test("the tree saves as SVG and PNG, and the trace as text", async (t) => {
  const page = await open(t, `${IN_APP}&algorithm=bfs`);
  await press(page, "Run to end");
  await press(page, "Export");
  const svg = `${await saved(page, page.getByRole("button", { name: "SVG" }).first())}`;
  assert.equal(svg.match(/>S\d+</g).length, 46);
  const png = await saved(page, page.getByRole("button", { name: "PNG" }).first());
  assert.equal(`${png.subarray(1, 4)}`, "PNG");
  const trace = `${await saved(page, page.getByRole("button", { name: "Save as text" }))}`;
  assert.match(
    trace,
    /Step 2: Expanded S1.*\n(.*\n){2} {2}OPEN {3}= \[S2, S3, S4\]\n {2}CLOSED = \[S1, S0\]/,
  );
  assert.match(trace, /Generated 45, Expanded 26/);
});

test("the rules can be changed in the page, and a bad value changes nothing", async (t) => {
  const page = await lab(t, CLASSIC);
  await page.getByLabel("Algorithm").selectOption("iddfs");
  await press(page, "Rules");
  await page.getByLabel("Discard", { exact: true }).selectOption("parent");
  for (const order of ["RLDU", "RRRR"]) {
    await page.getByLabel("Move order").fill(order);
    await page.keyboard.press("Enter");
  }
  assert.match(await page.getByRole("alert").innerText(), /^Move order cannot be "RRRR"/);
  await press(page, "Close");
  await press(page, "Run to end");
  assert.equal(await counts(page), "121 66");
});

test("the app's lab fits a projector while stepping, and a phone's width", async (t) => {
  const overflow = (page) =>
    page
      .locator("puzzle-search .frame")
      .evaluate((frame) =>
        [frame, document.documentElement].flatMap((box) => [
          box.scrollWidth - box.clientWidth,
          box.scrollHeight - box.clientHeight,
        ]),
      );
  const address = `${IN_APP}&algorithm=iddfs`;
  const projector = await open(t, address, { viewport: { width: 1280, height: 720 } });
  for (const button of ["Step", "Run to end"]) {
    await press(projector, button);
    assert.deepEqual(await overflow(projector), [0, 0, 0, 0]);
  }
  const phone = await open(t, address, PHONE);
  await press(phone, "Run to end");
  assert.deepEqual((await overflow(phone)).slice(0, 3), [0, 0, 0]);
});

test("a phone shows the tree, Step, the counts and the head of OPEN at once", async (t) => {
  const viewport = { width: 390, height: 720 };
  const page = await open(t, `${IN_APP}&step=3`, { ...PHONE, viewport });
  await press(page, "Step");
  for (const part of [".view", ".bar", ".counts", "[list=open] li"]) {
    const { y, height } = await page.locator(part).first().boundingBox();
    assert.ok(y >= 0 && y + height <= viewport.height, part);
  }
  assert.ok(await isInside(page.locator(".node.current"), page.locator(".view")));
});

test("a run to the end can be stopped, and Step during it goes on without starting again", async (t) => {
  const board = "14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15";
  const page = await lab(t, `board="${board}" goal="blank-first" node-limit="Infinity"`);
  // Each node's h is asked for once, so a search that started again would ask twice as often.
  await page.$eval("puzzle-search", (element) => {
    globalThis.asked = 0;
    element.heuristic = () => {
      globalThis.asked++;
      return 0;
    };
  });
  await until(async () => (await page.getByRole("slider").getAttribute("max")) > 0);
  const askedBefore = await page.evaluate(() => asked);
  let reached = 0;
  for (const interruption of ["Stop", "Step"]) {
    const askedSoFar = await page.evaluate(() => asked);
    await press(page, "Run to end");
    await page.getByText("Searching…").waitFor();
    await until(() => page.evaluate((before) => asked > before + 3000, askedSoFar));
    await press(page, interruption);
    await page.getByText(/^Expanded S/).waitFor();
    const generated = Number((await counts(page)).split(" ")[0].replaceAll(",", ""));
    assert.ok(generated > reached + 1000, interruption);
    assert.ok((await page.evaluate(() => asked)) - askedBefore < 1.5 * generated, interruption);
    reached = generated;
  }
  assert.deepEqual(await heard(page, "search-done"), []);
});

test("by action, a successor is drawn as new until it joins OPEN", async (t) => {
  const page = await lab(t, `${CLASSIC} algorithm="bfs" step-size="action" step="3"`);
  const views = async () => [
    await drawn(page, ".new"),
    await drawn(page, ".open"),
    await listed(page, "open"),
  ];
  assert.deepEqual(await views(), [2, 0, ""]);
  await press(page, "Step");
  assert.deepEqual(await views(), [0, 3, "S1 S2 S3"]);
});

test("the last step names the node that it expanded, as well as the goal", async (t) => {
  const page = await lab(t, `${CLASSIC} algorithm="bfs" step="end"`);
  assert.match(await sentence(page), /^Expanded S25\. S45 is the goal/);
});

for (const [colorScheme, lang, names] of [
  ["light", "en", ["Step", "Run to end", "Rules", "Export", "See the path"]],
  ["dark", "zh-CN", ["单步", "运行到底", "规则", "导出", "查看路径"]],
]) {
  test(`axe finds nothing in the lab or its dialogs: ${colorScheme}, ${lang}`, async (t) => {
    const page = await open(t, IN_APP, { colorScheme, locale: lang, reducedMotion: "reduce" });
    await page.locator("[list=open] button").click();
    for (const name of names) {
      await press(page, name);
      await assertAccessible(page);
      await page.keyboard.press("Escape");
    }
  });
}
