// Each figure that the Examples menu states is true, in both languages.

import { expect, test } from "vitest";
import { LESSONS } from "../../www/src/app/pages/lab/lessons.js";
import { MESSAGES } from "../../www/src/app/pages/lab/messages.js";
import { search, solve } from "../../www/src/engine/index.js";
import { Lab } from "../../www/src/lab/model/lab.js";
import { readSetup } from "../../www/src/lab/model/setup.js";

const run = ({ start, goal, options }, changes) =>
  search(start, { ...options, goal, ...changes }).run();
const fewest = async ({ start, goal }) => (await solve(start, { goal })).moves.length;
const longWay = async (setup) => [run(setup).moves.length, await fewest(setup)];

const FACTS = {
  textbook: async (setup) => [
    await fewest(setup),
    run(setup).expanded,
    run(setup, { algorithm: "bfs" }).expanded,
  ],
  norvig: async (setup) => [await fewest(setup), run(setup).expanded],
  versus: async (setup, rival) => [
    await fewest(setup),
    run(setup).expanded,
    run(setup, rival).expanded,
  ],
  rounds: (setup) => {
    const lab = new Lab();
    lab.show({ ...setup, step: 0, stepSize: "expansion" });
    lab.timeline.open(false);
    const bounds = new Set();
    for (; !lab.timeline.moment.result; lab.step(1)) bounds.add(lab.timeline.moment.bound);
    return [...bounds];
  },
  hardest: async (setup) => [await fewest(setup), run(setup).generated + 1],
  unsolvable: async ({ start, goal }) => (await solve(start, { goal })).swap,
  missed: async (setup) => {
    expect([run(setup).status, run(setup, { duplicates: "path" }).status]).toEqual([
      "cutoff",
      "solved",
    ]);
    return [await fewest(setup), setup.options.depthLimit];
  },
  greedy: longWay,
  inadmissible: longWay,
};

test.each(LESSONS)("the lesson %s is true", async (name, start, goal, options, rival) => {
  const found = await FACTS[name](readSetup(start, goal, options), rival);
  for (const { labPage } of Object.values(MESSAGES)) {
    const stated = labPage.lessons[name].lesson.match(/\d+(,\d{3})*/g);
    expect(stated.map((number) => Number(number.replace(",", "")))).toEqual(found);
  }
});
