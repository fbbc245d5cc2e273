// The lab's model, and what it says of each step.

import { expect, test, vi } from "vitest";
import { algorithms, search } from "../../www/src/engine/search.js";
import { narrate } from "../../www/src/lab/model/narration.js";
import { readStep } from "../../www/src/lab/model/setup.js";
import { LAB_MESSAGES } from "../../www/src/messages/lab.js";
import { showLab } from "./lab.js";

const sentence = ({ timeline }, locale = "en") =>
  narrate(timeline, timeline.replay, timeline.moment, timeline.stepSize, LAB_MESSAGES[locale]);

test.each(algorithms().map(({ name }) => name))(
  "%s has a sentence for every action in both languages, and reaches the library's counts",
  (algorithm) => {
    const lab = showLab({ algorithm, nodeLimit: 150 }, { stepSize: "action" });
    while (!lab.timeline.moment.result) {
      lab.step(1);
      expect(sentence(lab) + sentence(lab, "zh-CN")).not.toMatch(/undefined|NaN/);
    }
    const options = { goal: "spiral", algorithm, nodeLimit: 150 };
    expect(lab.timeline.moment.result).toEqual(search("283164705", options).run());
  },
);

test.each([
  [{ algorithm: "ucs" }, 2, /least g \(1\) and is the oldest of those that tie/],
  [{ algorithm: "ucs", ties: "newest" }, 2, /^Expanded S3.* newest of those that tie/],
  [{ heuristic: "zero" }, 2, /least f \(1\) and wins the tie by h and then by age/],
  [{ algorithm: "beam" }, 4, /keeps the best 3 and drops 2/],
  [{ algorithm: "hill-climbing" }, 1, /Only S2 stays, with the least h \(4\)/],
  [{ algorithm: "hill-climbing", board: "812406753" }, Infinity, /climb is stuck/],
  [{ algorithm: "rbfs", board: "812406753" }, 6, /best f under S8 is 12/],
  [
    { algorithm: "bfs", duplicates: "closed", goalTest: "expand", board: "812406753" },
    86,
    /already on CLOSED/,
  ],
  [{ algorithm: "bfs" }, Infinity, /^Expanded S25\. S45 is the goal/],
  [{ board: "123456780" }, Infinity, /^Unsolvable: parity/],
  [{ nodeLimit: 4 }, Infinity, /has a solution: raise the node limit/],
  [{ algorithm: "dfs", depthLimit: 3 }, Infinity, /has a solution, so raise the depth limit/],
  [
    { algorithm: "dfs", duplicates: "all", depthLimit: 8, board: "204138765" },
    Infinity,
    /discard fewer duplicates/,
  ],
])("the sentence says what is particular to %j", (options, step, said) => {
  expect(sentence(showLab(options, { step }))).toMatch(said);
});

test("beside the rules a change keeps the step, or the end, and another board starts again", () => {
  const lab = showLab({}, { step: 3 });
  const stepAfter = (change) => {
    lab.change(change);
    lab.timeline.open(false);
    return lab.timeline.step;
  };
  lab.choose({ showsRules: true });
  expect(stepAfter({ options: { heuristic: "misplaced" } })).toBe(3);
  lab.goTo(Infinity);
  expect(stepAfter({ options: { algorithm: "bfs" } })).toBe(26);
  expect(stepAfter({ start: "123084765" })).toBe(0);
});

test("a long way to a link's step shows its counts, and can be stopped", async () => {
  const options = { board: "567408321", algorithm: "iddfs", nodeLimit: Infinity };
  const lab = showLab(options, { step: 1e9 });
  lab.timeline.open(true);
  await vi.waitUntil(() => lab.timeline.moment.counts.expanded > 0, 20_000);
  lab.halt();
  await vi.waitUntil(() => !lab.timeline.seeking, 20_000);
  expect(lab.timeline.step).toBeGreaterThan(0);
  expect(lab.timeline.moment.result).toBeUndefined();
  lab.stop();
});

test("a step before the first is the first", () => {
  expect(readStep(-1)).toBe(0);
});
