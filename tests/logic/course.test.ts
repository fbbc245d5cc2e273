// The links of docs/classroom.md open, and lead to the counts that the course gives.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readLink } from "../../www/src/app/link.js";
import { search } from "../../www/src/engine/index.js";
import { readSetup } from "../../www/src/lab/model/setup.js";

const course = readFileSync(new URL("../../docs/classroom.md", import.meta.url), "utf8");
const links = [...course.matchAll(/^\[(\w+)\]: http[^#]*(#.*)$/gm)].map((match) => match.slice(1));
const COUNTED = ["bfs", "flood", "deepening", "race", "patterns", "idastar"];

test.each(links)("the course's link %s opens its searches", (name, hash) => {
  const { start, goal, options, versus } = readLink(hash);
  const line = course.split("\n").find((text) => text.includes(`][${name}]`));
  expect(line).toBeDefined();
  for (const given of versus ? [options, versus] : [options]) {
    const setup = readSetup(start, goal, given);
    if (!COUNTED.includes(name)) continue;
    const { expanded } = search(start, { ...setup.options, goal }).run();
    expect(line).toContain(` ${expanded.toLocaleString("en")}`);
  }
});
