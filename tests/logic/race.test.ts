// Versus steps two searches together, and is part of the link.

import { expect, onTestFinished, test, vi } from "vitest";
import { readLink, writeLink } from "../../www/src/app/link.js";
import { Race } from "../../www/src/app/pages/lab/versus/race.js";
import { readSetup } from "../../www/src/lab/model/setup.js";
import { openTab } from "./browser.js";

const LINK = "#v=1&view=search&size=3x3&start=2,8,3,1,6,4,7,0,5&goal=1,2,3,8,0,4,7,6,5";

function openRace(step) {
  const first = { ...readSetup("283164705", "spiral", { algorithm: "bfs" }), step };
  const race = new Race(first, {}, () => {});
  race.open();
  onTestFinished(() => race.close());
  return race;
}

const steps = (race) => race.timelines.map(({ step }) => step);

test("a search that has ended waits for the other, and both go back together", () => {
  const race = openRace(10);
  expect([steps(race), race.hasEnded]).toEqual([[10, 6], false]);
  race.goTo(4);
  expect(steps(race)).toEqual([4, 4]);
  race.goTo(Infinity);
  expect([steps(race), race.hasEnded]).toEqual([[26, 6], true]);
});

test("a search with new rules catches up with the race", () => {
  const race = openRace(10);
  race.labs[1].change({ options: { algorithm: "ucs" } });
  race.open();
  expect(steps(race)).toEqual([10, 10]);
});

test("a race that has ended plays again from its start, and stops at its end", async () => {
  const race = openRace(Infinity);
  race.play();
  expect(steps(race)).toEqual([0, 0]);
  race.ticker.speed = 60;
  await vi.waitUntil(() => !race.ticker.playing, { timeout: 20_000 });
  expect(steps(race)).toEqual([26, 6]);
});

test("a link holds the second search and the view, and a bad one is refused", () => {
  const link = writeLink({ ...openRace(10).link, view: "map", page: "lab" });
  expect(link).toBe(`${LINK}&algorithm=bfs&step=10&show=map&versus.algorithm=astar`);
  expect(writeLink(readLink(link))).toBe(link);
  expect(() => readLink(`${LINK}&show=chart`)).toThrow(/show/);
  const { searches } = openTab(new Map());
  expect(() => searches.open(readLink(`${LINK}&versus.weight=x`))).toThrow(/weight/);
});
