// Formulas in the lab's model, in Compare, on a homework paper, and as the Heuristics page writes them.

import { expect, test, vi } from "vitest";
import { formulaOf, patternsOf, toggled } from "../../www/src/app/pages/heuristics/picked.js";
import { MESSAGES } from "../../www/src/app/pages/homework/messages.js";
import { ruleParagraphs } from "../../www/src/app/pages/homework/rules.js";
import { readSearch } from "../../www/src/engine/compare.js";
import { rulesInForce } from "../../www/src/engine/search.js";
import { Lab } from "../../www/src/lab/model/lab.js";
import { labErrorText } from "../../www/src/lab/model/labels.js";
import { readSetup } from "../../www/src/lab/model/setup.js";

test("the lab builds large tables in the background, and then goes to the step asked for", async () => {
  const setup = readSetup("1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15", undefined, {
    heuristic: "additive(11 12 14 15)",
  });
  const lab = new Lab();
  lab.show({ ...setup, step: Infinity, stepSize: "expansion" });
  lab.timeline.open(true);
  expect([lab.timeline.building, lab.timeline.replay]).toEqual([0, undefined]);
  await vi.waitFor(() => expect(lab.timeline.moment.result?.moves).toBe("RR"), 60_000);
  expect(lab.timeline.building).toBeUndefined();
  lab.stop();
}, 60_000);

test("a bad formula is explained at its column in both languages", () => {
  const said = (locale) => {
    try {
      readSetup("283164705", "spiral", { heuristic: "zero + pattern(9)" });
    } catch (error) {
      return labErrorText(error, MESSAGES[locale]);
    }
  };
  expect(said("en")).toMatch(/column 8: expected tiles of this board/);
  expect(said("zh-CN")).toMatch(/第 8 个字符处：应为此棋盘上的数码/);
});

test("a search's text may hold a formula with spaces and equals signs", () => {
  const heuristic = "max(manhattan, tiles(dx >= 1)) + blank(dy=0)";
  expect(readSearch(`astar heuristic=${heuristic} weight=2`)).toMatchObject({
    heuristic,
    weight: 2,
  });
});

test.each([
  ["misplaced", /h is the number of tiles that are not in their goal cells\. The blank/],
  [
    "manhattan:1,misplaced:2.1",
    /h = 2\.1\*misplaced \+ manhattan, .* misplaced is .* manhattan is/,
  ],
  [
    "blank(dx) + additive(1 2)",
    /h = blank\(dx\) \+ additive\(1 2\), .* blank\(E\) .* dx is .* additive\(…\) is/,
  ],
])("a homework paper defines %s, and every word of it", (heuristic, definition) => {
  expect(ruleParagraphs(rulesInForce({ heuristic }), false, MESSAGES.en)[1]).toMatch(definition);
});

test("a tapped tile joins one pattern and leaves the other, and a second tap takes it out", () => {
  const patterns = patternsOf("max(pattern(1 2), pattern(3), manhattan)");
  expect(formulaOf(toggled(patterns, 1, 1))).toBe("max(pattern(2), pattern(1 3))");
  expect(formulaOf({ ...toggled(patterns, 3, 1), combine: "additive" })).toBe("additive(1 2)");
});
