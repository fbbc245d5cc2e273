// Teach me.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GOAL, puzzle } from "./play-helpers.mjs";

/**
 * Runs in the page, and does what the lesson's sentences say with the marks on the board. It knows
 * nothing of the goal or the stages. Returns whether it was told that the puzzle is solved.
 */
async function followTheSentences(element) {
  const root = element.shadowRoot;
  const view = root.querySelector(".board");
  const { cols } = element.current;
  const cells = () => [...view.shadowRoot.querySelectorAll(".cell")];
  const cellOf = (tile) => element.current.tiles.indexOf(tile);
  const spotOf = (tile) =>
    cells().findIndex((cell) => cell.querySelector(`[data-number="${tile}"]`));
  const place = (cell) => [Math.floor(cell / cols), cell % cols];
  const apart = (a, b) => place(a).map((value, axis) => Math.abs(value - place(b)[axis]));
  const touch = (a, b) => apart(a, b)[0] + apart(a, b)[1] === 1;
  const slide = (cell) => element.move(`${element.current.tiles[cell]}`);

  /** The cells on a shortest way to one that is wanted, past no locked tile and none to `avoid`. */
  const way = (from, isWanted, avoid) => {
    const free = cells().flatMap((cell, index) => (cell.querySelector(".home") ? [] : index));
    const ways = new Map([[from, []]]);
    for (const [cell, path] of ways) {
      if (isWanted(cell)) return path;
      for (const next of free.filter((next) => touch(cell, next) && !avoid.includes(next)))
        if (!ways.has(next)) ways.set(next, [...path, next]);
    }
  };
  const leadGap = (target, ...tiles) => {
    const path = way(cellOf(0), (cell) => cell === target, tiles.map(cellOf));
    path?.forEach(slide);
    return Boolean(path);
  };
  const bring = (tile, isWanted, ...parked) =>
    way(cellOf(tile), isWanted, parked.map(cellOf))?.every((next) => {
      if (!leadGap(next, tile, ...parked)) return false;
      slide(cellOf(tile));
      return true;
    });
  const park = (tile, ...parked) => bring(tile, (cell) => cell === spotOf(tile), ...parked);

  let previous;
  for (let sentences = 0; sentences < 60; sentences++) {
    await element.updateComplete;
    await view.updateComplete;
    if (root.querySelector(".headline").textContent.startsWith("Solved")) return true;
    const sentence = root.querySelector(".detail").textContent;
    const [first, second] = new Set(sentence.match(/\d+/g)?.map(Number));
    if (sentence.startsWith("Lead")) {
      park(first);
    } else if (sentence.startsWith("Park")) {
      const axis = sentence.includes("two rows") ? 0 : 1;
      const trapped = !(park(first) && park(second, first));
      if (trapped) bring(second, (cell) => apart(cell, spotOf(first))[axis] >= 2);
    } else if (sentence.startsWith("Both")) {
      leadGap(spotOf(first), first, second);
      for (const tile of [first, second]) slide(cellOf(tile));
    } else if (sentence.startsWith("Now")) {
      slide(cellOf(first));
    } else {
      const gap = cellOf(0);
      slide(way(gap, (cell) => touch(cell, gap), [previous])[0]);
      previous = gap;
    }
  }
  return false;
}

test("someone who follows only the sentences gets through a 4×4", async (t) => {
  const game = await puzzle(t, "size=4x4", { reducedMotion: "reduce" });
  for (let seed = 0; seed < 8; seed++) {
    await game.set("goal", seed % 2 ? "standard" : "blank-first");
    await game.set("seed", seed);
    await game.press("Teach me");
    assert.ok(await game.element.evaluate(followTheSentences), `seed ${seed}`);
  }
});

test("a lesson shows the next move, plays a stage, and carries on after a stray move", async (t) => {
  const game = await puzzle(t, "board=413025786");
  await game.press("Teach me");
  await game.sees("1/4 · Bring 1 home");
  await game.press("Next move");
  await game.sees("Slide 4 down.");
  await game.shows("413025786");
  await game.press("Next move");
  await game.sees("Slide 1 left.");
  await game.press("Watch this stage");
  await game.sees("2/4 · End the row: 2 and 3");
  assert.deepEqual(await game.grid.locator(".home").allTextContents(), ["1"]);
  await game.sees(/The dashed cell of \d is in row 1, column \d\..* Locked: 1\./);

  await game.slide(1);
  await game.sees("1/4 · Bring 1 home");
  await game.slide(1);
  await game.sees("Now slide 2 in");
  await game.slide(2);
  await game.sees("4/4 · Turn the last three");
  await game.press("Watch this stage");
  await game.reaches(GOAL);
  await game.sees("with help");
});
