// What counts as help, the records, and today's puzzle.

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { dailyPuzzle, streak, today } from "../../www/src/app/pages/play/daily.js";
import { dailyNotes } from "../../www/src/app/pages/play/daily-view.js";
import { MESSAGES } from "../../www/src/app/pages/play/messages.js";
import { recordsView, recordWin } from "../../www/src/app/pages/play/records-view.js";
import { solve } from "../../www/src/engine/index.js";
import { scramble } from "../../www/src/engine/rules.js";
import { play, SAMPLE, visit } from "./browser.js";
import { check, says, settled, showSolution, textOf } from "./play-screen.js";

beforeEach(() =>
  vi.useFakeTimers({
    toFake: ["Date", "setTimeout", "performance"],
    now: new Date("2026-02-28T23:58:00"),
  }),
);
afterEach(() => vi.useRealTimers());

const pageOf = ({ player }) => ({ player, messages: MESSAGES.en });
const notesOf = (tab) => textOf(dailyNotes(pageOf(tab), tab.player.day));

/** Wins the game on show in the fewest moves, and takes `ms` over it. Returns how many they are. */
async function win({ model }, ms = 1000) {
  const { moves } = await solve(model.game.board);
  model.slide(moves[0]);
  vi.advanceTimersByTime(ms);
  model.slide(moves.slice(1));
  await settled(model);
  return moves.length;
}

const HELPS = {
  "a hint": (model) => model.askForHint(),
  "a solution": showSolution,
  "a lesson": (model) => [model.toggleLesson(), model.toggleLesson()],
  "the moves left": (model) => [model.change({ meter: true }), model.change({ meter: false })],
  "a rehearsal on a checked copy": (model) => [check(model, "L"), model.slide("LDRD")],
};

test.each(Object.entries(HELPS))("%s is help, even after a restart", async (_, help) => {
  const { model, player } = play(new Map(), SAMPLE);
  await help(model);
  model.returnToOwn();
  model.slide("D");
  model.restart();
  model.slide("LDRD");
  expect(says(model)).toMatch("Solved in 4 moves, with help.");
  expect(player.results).toEqual([]);
});

test.each(Object.entries(HELPS))(
  "%s after a win leaves it unaided, but helps the next",
  async (_, help) => {
    const texts = new Map();
    const { model } = play(texts, SAMPLE, "LRLDRD");
    model.undo();
    await help(model);
    model.returnToOwn();
    model.redo();
    for (const shown of [model, visit(texts).model])
      expect(says(shown)).toMatch("Solved in 6 moves!");
    for (let turn = 0; turn < 6; turn++) model.undo();
    model.slide("LDRD");
    expect(says(model)).toMatch("Solved in 4 moves, with help.");
  },
);

test("a won game that is restarted is helped by a hint, even along the same moves", () => {
  const { model } = play(new Map(), SAMPLE, "LDRD");
  model.restart();
  model.askForHint();
  model.slide("LDRD");
  expect(model.game.helped).toBe(true);
});

test("records count each unaided win once, and show the recent ones with their trend", async () => {
  const texts = new Map();
  const tab = visit(texts);
  tab.model.change({ difficulty: "hard" });
  tab.model.shuffle();
  tab.model.askForHint();
  await win(tab);
  const paces = [];
  const beside = [];
  for (const seconds of [30, 10, 90, 20, 40]) {
    tab.model.shuffle();
    paces.push((await win(tab, seconds * 1000)) / seconds);
    beside.push(textOf(recordWin(pageOf(tab))).replace(" Records", ""));
  }
  expect(beside).toEqual(["First win", "New best!", ...Array(3).fill("Best 0:10.0")]);
  tab.model.undo();
  await win(tab, 0);

  const text = textOf(recordsView(pageOf(visit(texts))));
  expect(text).toMatch(
    "3×3 · Hard Best time 0:10.0 Average of five 0:30.0 Moves over the shortest +0",
  );
  expect(text).toMatch(`a second ${Math.max(...paces).toFixed(1)} 5 wins. Lately 40% faster.`);
  const latestFirst = text.match(/(?<=\(\+0\) )[\d:.]+/g);
  expect(latestFirst).toEqual(["0:40.0", "0:20.0", "1:30.0", "0:10.0", "0:30.0"]);
});

test("the first board of a first visit counts as a random one", async () => {
  const tab = visit(new Map());
  await win(tab);
  expect(tab.player.results).toMatchObject([{ size: "3x3", level: "random" }]);
});

test("today's puzzle changes at midnight, and its line outlasts Restart and a reload", async () => {
  const texts = new Map();
  const tab = visit(texts);
  tab.player.playToday();
  expect(tab.model.game.board).toEqual(scramble({ seed: 20260228 }));
  await settled(tab.model);
  expect(notesOf(tab)).toMatch(
    `February 28 · Par ${(await solve(tab.model.game.board)).moves.length}`,
  );
  await win(tab, 30_000);

  vi.advanceTimersByTime(120_000);
  tab.player.playToday();
  expect(tab.model.game.board).toEqual(scramble({ seed: 20260301 }));
  const moves = await win(tab, 61_500);
  const line = `Tilepath 2026-03-01: ${moves} moves (par ${moves}) in 1:01.5, 2-day streak`;
  expect(notesOf(tab)).toBe(line);
  tab.model.restart();
  expect([notesOf(tab), notesOf(visit(texts))]).toEqual([line, line]);
});

test.each(
  Object.entries({
    Back: ({ player, model }) => {
      player.playToday();
      const { link, savedId } = player.place;
      model.shuffle();
      player.open(link, savedId);
    },
    "the editor": ({ model }) => model.enter(dailyPuzzle(today()), "entered"),
  }),
)("today's board earns the streak when %s brings it", async (_, reach) => {
  const tab = visit(new Map());
  reach(tab);
  await win(tab);
  expect(streak(tab.player.results)).toBe(1);
});

test("the moves left are off in today's puzzle until they are asked for there", async () => {
  for (const asks of [false, true]) {
    const tab = visit(new Map());
    tab.model.change({ meter: true });
    tab.player.playToday();
    if (asks) tab.model.change({ meter: true });
    expect(tab.model.showsMeter).toBe(asks);
    await win(tab);
    expect(streak(tab.player.results)).toBe(asks ? 0 : 1);
    tab.model.shuffle();
    expect(tab.model.showsMeter).toBe(true);
  }
});
