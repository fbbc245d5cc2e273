// A link holds the puzzle, the rules, the step and its own page's data, and version 1 opens for good.

import { expect, test } from "vitest";
import { NewerLink, readLink, writeLink } from "../../www/src/app/link.js";
import stored from "../fixtures/stored-v1.json";
import whole from "../fixtures/stored-v1-whole.json";

test.each(["playLink", "movesLink", "searchLink", "heuristicLink", "depthLink"])(
  "the pinned %s is written back as it was",
  (name) => {
    expect(writeLink(readLink(stored[name]))).toBe(stored[name]);
  },
);

test("a link shows a homework set only if it opens Homework", () => {
  expect(whole.labLinkWithSet).toContain("data.homework");
  for (const tool of ["", "&tool=compare", "&tool=export", "&tool=nothing"]) {
    expect(readLink(whole.labLinkWithSet + tool).data?.homework).toBeUndefined();
  }
  expect(readLink(whole.homeworkLink)).toMatchObject({
    page: "homework",
    data: { homework: whole.save.lab.data.homework },
  });
});

test("a link is written with the data of its own page, and of no other", () => {
  const link = { ...readLink(stored.searchLink), data: whole.save.lab.data };
  const fields = (page) =>
    [...new URLSearchParams(writeLink({ ...link, page })).keys()].filter((name) =>
      name.startsWith("data."),
    );
  expect(["play", "lab", "heuristics", "homework"].map(fields)).toEqual([
    [],
    [],
    [],
    ["data.homework"],
  ]);
  expect(fields("compare")).toEqual(["data.compare", "data.chart"]);
});

test("an earlier link to the lab still brings Compare's rows, and unknown data is dropped", () => {
  const { page, data } = readLink(`${stored.compareLink}&data.other=1&utm_source=x`);
  expect([page, data]).toEqual(["lab", { compare: "bfs;astar weight=2" }]);
});

test("a link whose form is wrong is refused, and a later version is told apart", () => {
  for (const hash of [
    "#%",
    stored.playLink.slice(0, -1),
    `${stored.playLink}&moves=LX`,
    stored.searchLink.replace("step=4", "step=-1"),
  ]) {
    expect(() => readLink(hash), hash).toThrow(SyntaxError);
  }
  expect(() => readLink(stored.playLink.replace("v=1", "v=2"))).toThrow(NewerLink);
});
