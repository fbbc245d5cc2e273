// What the lab draws and says for each algorithm and rule.

import assert from "node:assert/strict";
import { test } from "node:test";
import { search } from "../../dist/tilepath.js";
import { press } from "./harness.mjs";
import { CLASSIC, counts, drawn, lab, sentence, set } from "./lab-driver.mjs";

const litBox = async (page) => (await page.locator("[aria-current=step]").textContent()).trim();

test("every algorithm in the menu reaches the library's counts, with a sentence and a lit box at each step", async (t) => {
  const page = await lab(t, `${CLASSIC} step-size="action"`);
  const menu = page.getByLabel("Algorithm");
  const valuesOf = (selector) =>
    menu.locator(selector).evaluateAll((all) => all.map(({ value }) => value));
  assert.deepEqual(await valuesOf("optgroup option"), ["ucs", "rbfs", "beam", "hill-climbing"]);

  for (const [nth, algorithm] of (await valuesOf("option")).entries()) {
    await set(page, { algorithm, lang: nth % 2 ? "zh-CN" : "en" });
    for (const step of [1, 4, "end"]) {
      await set(page, { step });
      assert.match(await sentence(page), /S\d/, algorithm);
      assert.doesNotMatch(
        (await sentence(page)) + (await litBox(page)),
        /undefined|NaN/,
        algorithm,
      );
    }
    const { generated, expanded } = search("283164705", { goal: "spiral", algorithm }).run();
    assert.equal(
      await counts(page),
      `${generated.toLocaleString("en")} ${expanded.toLocaleString("en")}`,
    );
  }
});

test("each algorithm and rule says what is particular to it", async (t) => {
  const page = await lab(t, CLASSIC);
  const usual = { board: "283164705", algorithm: "", ties: "", duplicates: "", heuristic: "" };
  const cases = [
    [
      { algorithm: "ucs", step: 2 },
      /least g \(1\) and is the oldest of those that tie/,
      /least g first/,
    ],
    [
      { algorithm: "ucs", ties: "newest", step: 2 },
      /^Expanded S3.* newest of those that tie/,
      /least g/,
    ],
    [
      { heuristic: "zero", step: 2 },
      /least f \(1\) and wins the tie by h and then by age/,
      /least f/,
    ],
    [{ algorithm: "beam", step: 4 }, /keeps the best 3 and drops 2/, /keep the 3 of least h/],
    [{ algorithm: "hill-climbing", step: 1 }, /Only S2 stays, with the least h \(4\)/, /Move to/],
    [
      { algorithm: "hill-climbing", board: "812406753", step: "end" },
      /climb is stuck/,
      /none a lower h/,
    ],
    [{ algorithm: "rbfs", board: "812406753", step: 6 }, /best f under S8 is 12/, /over the limit/],
    [
      { algorithm: "bfs", duplicates: "closed", goalTest: "expand", board: "812406753", step: 86 },
      /discarded, as its board is already on CLOSED/,
      /on CLOSED\?/,
    ],
  ];
  for (const [properties, said, lit] of cases) {
    await set(page, { ...usual, ...properties });
    assert.match(await sentence(page), said);
    assert.match(await litBox(page), lit);
  }
});

test("RBFS draws the f that it backs up, and the nodes that it forgets", async (t) => {
  const page = await lab(t, 'board="812406753" goal="spiral" algorithm="rbfs" step="6"');
  assert.match(await page.locator("[data-name=S8]").textContent(), /f=10→12/);
  assert.equal(await drawn(page, ".dropped"), 1);
});

test("a node's card explains each heuristic, and the end gives the branching factor", async (t) => {
  const page = await lab(t, CLASSIC);
  for (const [heuristic, explained] of [
    ["euclidean", /Euclidean distance: 1 \+ 1.41 \+ 1 \+ 1 = 4.414214/],
    ["gaschnig", /Gaschnig's swaps: 2 \+ 1 \+ 1 \+ 1 = 5/],
    ["zero", /Zero: 0/],
  ]) {
    await set(page, { heuristic });
    await page.locator("[data-name=S0]").click();
    assert.match(await page.locator(".inspector").innerText(), explained);
  }
  await set(page, { heuristic: "manhattan", step: "end" });
  assert.match(
    await page.locator(".lists").innerText(),
    /Discarded\s+4.*Branching factor\s+1\.39/s,
  );
});

test("Rules shows only what applies, and an error names its field in the reader's language", async (t) => {
  const page = await lab(t, CLASSIC);
  await press(page, "Rules");
  const fields = async (algorithm) => {
    await set(page, { algorithm });
    return (await page.locator("tilepath-rules .field > span").allInnerTexts()).slice(1).join(", ");
  };
  assert.equal(
    await fields("astar"),
    "Heuristic, Weight w, Move order, Goal test, Discard, Ties, Shorter path, Node limit",
  );
  assert.equal(await fields("beam"), "Heuristic, Beam width, Move order, Node limit");

  await set(page, { lang: "zh-CN" });
  await page.getByLabel("节点上限", { exact: true }).fill("-1");
  await page.keyboard.press("Enter");
  assert.match(await page.getByRole("alert").innerText(), /^节点上限/);
});
