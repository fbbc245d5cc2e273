// The lab's search is saved when the person acts, and earlier searches stay.

import { expect, test } from "vitest";
import { readLink, writeLink } from "../../www/src/app/link.js";
import { Lab } from "../../www/src/lab/model/lab.js";
import { openTab } from "./browser.js";

const linkTo = (start, rest = "") =>
  `#v=1&view=search&size=3x3&start=${[...start]}&goal=1,2,3,4,5,6,7,8,0${rest}`;
const OWN = linkTo("413026758", "&algorithm=dfs&depthLimit=Infinity");
const FRIENDS = linkTo("130425786");
const text = (search) => writeLink({ ...search, page: "lab" });

/** A tab with the lab open at a link, joined to the store as the Lab page joins it. */
function openLab(texts, hash) {
  const { searches } = openTab(texts);
  if (hash) searches.open(readLink(hash));
  const lab = new Lab();
  lab.events.on("arrived", (byUser) => searches.arrived(lab.state, byUser));
  lab.show(searches.current);
  lab.timeline.open(false);
  return { lab, searches };
}

test("a first visit opens three steps into the classic search, and saves nothing", () => {
  const texts = new Map();
  const { start, step } = openLab(texts).searches.current;
  expect([start.tiles.join(""), step, texts.size]).toEqual(["283164705", 3, 0]);
});

test("the next visit opens the search at the step where it was left", () => {
  const texts = new Map();
  openLab(texts, OWN).lab.goTo(2);
  expect(text(openLab(texts).searches.current)).toBe(`${OWN}&step=2`);
});

test("a link that is only looked at saves nothing, even if its step is past the end", () => {
  const texts = new Map();
  openLab(texts, OWN).lab.step(1);
  const before = new Map(texts);
  expect(openLab(texts, `${FRIENDS}&step=9999`).searches.current.step).toBe(5);
  expect(texts).toEqual(before);
});

test("stepping a friend's search, or one's own in a second tab, keeps the earlier one", () => {
  const texts = new Map();
  const first = openLab(texts, OWN);
  first.lab.step(1);
  openLab(texts).lab.goTo(3);
  first.lab.step(1);
  openLab(texts, FRIENDS).lab.step(1);
  const { searches } = openLab(texts);
  expect([searches.current, ...searches.recent()].map(text)).toEqual([
    `${FRIENDS}&step=1`,
    `${OWN}&step=2`,
    `${OWN}&step=3`,
  ]);
});

test("other rules keep a search that was under way, and replace one that was only set up", () => {
  const { lab, searches } = openLab(new Map(), OWN);
  lab.step(1);
  for (const algorithm of ["bfs", "ucs"]) {
    lab.change({ options: { algorithm } });
    lab.timeline.open(false);
  }
  expect(searches.recent().map(text)).toEqual([`${OWN}&step=1`]);
});

test("rules that are tried one after another at a kept step do not crowd out the recent searches", () => {
  const { lab, searches } = openLab(new Map(), OWN);
  lab.step(1);
  lab.choose({ showsRules: true });
  for (const algorithm of ["bfs", "ucs", "greedy"]) {
    lab.change({ options: { algorithm } });
    lab.timeline.open(false);
  }
  expect(searches.recent().map(text)).toEqual([`${OWN}&step=1`]);
});

test("a reload goes on with the same saved search, and adds none", () => {
  const texts = new Map();
  openLab(texts, OWN).lab.step(1);
  const { lab, searches } = openLab(texts, `${OWN}&step=1`);
  lab.step(1);
  expect(searches.recent()).toEqual([]);
});

test("a link with a bad option is refused, and the search stays", () => {
  const { searches } = openLab(new Map(), OWN);
  expect(() => searches.open(readLink(`${FRIENDS}&weight=x`))).toThrow(/weight/);
  expect(text(searches.current)).toBe(OWN);
});
