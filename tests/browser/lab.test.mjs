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
  set,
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
  assert.match(
    await page.locator(".lists").innerText(),
    /Discarded\s+4.*Branching factor\s+1\.39/s,
  );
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

test("a path that the rules do not vouch for is checked against the solver", async (t) => {
  const page = await lab(t, 'board="240137856" goal="spiral" algorithm="greedy" order="RULD"');
  await press(page, "Run to end");
  await page.getByText(/40 moves.*not the shortest, which has 14/).waitFor();
});

test("an iterative search shows each round, its path in place of CLOSED, and a table of rounds", async (t) => {
  const page = await lab(t, `${CLASSIC} algorithm="iddfs"`);
  const rounds = async () =>
    (await page.locator(".round-table tbody tr").allInnerTexts()).map((row) =>
      row.trim().replace(/\s+/g, " "),
    );
  await press(page, "Run to end");
  await page.getByText("Round 5: depth limit 5").waitFor();
  await page.getByText("Path 6").waitFor();
  assert.deepEqual(
    [
      (await rounds()).length,
      await page
        .getByText("CLOSED")
        .filter({ hasText: /CLOSED/ })
        .count(),
    ],
    [5, 0],
  );
  await press(page, ...Array(4).fill("Previous round"));
  await page.getByText("Round 1: depth limit 1").waitFor();
  assert.deepEqual([await drawn(page), await listed(page, "path")], [4, "S3 S0"]);
  await press(page, "Next round");
  assert.deepEqual([await drawn(page), await rounds()], [9, ["1 1 3 1", "2 2 8 4"]]);
});

test("the flowchart lights the box that is particular to an algorithm", async (t) => {
  const page = await lab(t, 'board="812406753" goal="spiral"');
  for (const [properties, lit] of [
    [{ algorithm: "ucs", step: 2 }, /least g first/],
    [{ algorithm: "beam", step: 4 }, /keep the 3 of least h/],
    [{ algorithm: "hill-climbing", step: "end" }, /none a lower h/],
    [{ algorithm: "bfs", duplicates: "closed", goalTest: "expand", step: 86 }, /on CLOSED\?/],
    [{ algorithm: "rbfs", step: 6 }, /over the limit/],
  ]) {
    await set(page, properties);
    assert.match(await page.locator("[aria-current=step]").textContent(), lit);
  }
  assert.match(await page.locator("[data-name=S8]").textContent(), /f=10→12/);
  assert.equal(await drawn(page, ".dropped"), 1);
});

test("a selected node shows its path and its h, tile by tile", async (t) => {
  const page = await lab(t, `${CLASSIC} step="2"`);
  const card = async (name) => {
    await page.locator(`[data-name=${name}]`).click();
    return page.locator(".inspector").innerText();
  };
  assert.match(await card("S4"), /Path: UL.*Manhattan distance: 1 \+ 2 \+ 2 = 5/s);
  await press(page, "Back");
  assert.equal(await page.locator(".inspector").count(), 0);
  await set(page, { heuristic: "euclidean" });
  assert.match(await card("S0"), /Euclidean distance: 1 \+ 1.41 \+ 1 \+ 1 = 4.414214/);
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
  assert.ok((await page.locator("[list=closed] li").count()) < 30);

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

test("Rules stands beside the tree with what applies, shows a change at once, and refuses a bad value", async (t) => {
  const page = await lab(t, `${CLASSIC} algorithm="iddfs" step="end"`);
  await press(page, "Rules");
  const panel = page.getByRole("region", { name: "Rules" });
  const [tree, beside] = [await page.locator(".stage").boundingBox(), await panel.boundingBox()];
  assert.ok(tree.x + tree.width <= beside.x && tree.y === beside.y);
  assert.deepEqual(await panel.locator(".field > span").allInnerTexts(), [
    "Algorithm",
    "Move order",
    "Goal test",
    "Discard",
    "Node limit",
  ]);
  await page.getByLabel("Discard", { exact: true }).selectOption("parent");
  for (const order of ["RLDU", "RRRR"]) {
    await page.getByLabel("Move order").fill(order);
    await page.keyboard.press("Enter");
  }
  assert.match(await page.getByRole("alert").innerText(), /^Move order cannot be "RRRR"/);
  assert.equal(await counts(page), "121 66");
  await set(page, { lang: "zh-CN" });
  assert.match(await page.getByRole("alert").innerText(), /^\p{Script=Han}/u);
  await page.keyboard.press("Escape");
  await page.locator(".tools button:focus[aria-pressed=false]").waitFor();
});

test("full screen names the search, keeps the counts, CLOSED and How it works, and steps on Space", async (t) => {
  const size = { width: 1280, height: 720 };
  const page = await lab(t, CLASSIC, { viewport: size, screen: size });
  await press(page, "Full screen");
  await page.getByRole("heading", { name: "A* Manhattan distance" }).waitFor();
  await page.keyboard.press("Space");
  await until(() => counts(page), "3 1");
  assert.equal(await listed(page, "closed"), "S0");
  assert.ok(
    await isInside(
      page.locator(".title, .flow, tilepath-node-list, .bar"),
      page.locator(".presenting"),
    ),
  );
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
    // The search asks once about each node, and so does the map, for its colour.
    assert.ok((await page.evaluate(() => asked)) - askedBefore < 2.3 * generated, interruption);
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
