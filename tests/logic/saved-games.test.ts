// Nothing that a player has done is lost: not by a reload, a link, a second tab or watching Solve.

import { afterEach, expect, test, vi } from "vitest";
import { puzzleKey } from "../../www/src/app/link.js";
import { dailyPuzzle, streak, today } from "../../www/src/app/pages/play/daily.js";
import { GAMES } from "../../www/src/app/pages/play/saved-games.js";
import { SEEN_SOLVED } from "../../www/src/app/seen.js";
import { List } from "../../www/src/app/store/list.js";
import { canMove, checkAnswer } from "../../www/src/engine/coach.js";
import { solve } from "../../www/src/engine/index.js";
import { openTab, play, puzzleOf, randomNumbers, SAMPLE, visit } from "./browser.js";
import { showSolution } from "./play-screen.js";

afterEach(() => vi.useRealTimers());

const unfinishedMoves = ({ player }) => player.unfinished().map(({ data }) => data.done.join(""));

async function win({ model }) {
  model.slide((await solve(model.game.board, { goal: model.game.puzzle.goal })).moves);
}

test("the next visit resumes the game with its undo history, and the settings", () => {
  const texts = new Map();
  const { model } = play(texts, SAMPLE, "DDL");
  model.undo();
  model.change({ timer: false });
  const later = visit(texts).model;
  expect([later.game.played, later.game.moves, later.settings.timer]).toEqual(["DD", "DDL", false]);
});

test("a link that is only looked at changes nothing that is saved", () => {
  const texts = new Map();
  play(texts, SAMPLE, "DD");
  const before = new Map(texts);
  const { player } = openTab(texts);
  player.open(puzzleOf("123405786"));
  player.open({ ...puzzleOf(SAMPLE), moves: "LD" });
  expect(player.place.link.moves).toBe("LD");
  player.open(puzzleOf(SAMPLE));
  expect(player.model.game.played).toBe("DD");
  expect(texts).toEqual(before);
});

test("a link with an illegal move is refused, and the game in hand stays", () => {
  const { player, model } = play(new Map(), SAMPLE, "DD");
  expect(() => player.open({ ...puzzleOf("123405786"), moves: "UU" })).toThrow();
  expect(model.game.played).toBe("DD");
});

test("playing on from a link's moves keeps one's own game of that puzzle, and sets no record", () => {
  const texts = new Map();
  const { player, model } = play(texts, SAMPLE, "DD");
  player.open({ ...puzzleOf(SAMPLE), moves: "LD" });
  model.slide("RD");
  expect([model.game.won, player.results, player.place.link.moves]).toEqual([true, [], undefined]);
  expect(unfinishedMoves(visit(texts))).toEqual(["DD"]);
});

test("when two tabs play on from one game, both games are kept", () => {
  const texts = new Map();
  const first = play(texts, SAMPLE, "D");
  play(texts, SAMPLE, "DL").model.change({ timer: false });
  first.model.slide("L");
  first.model.change({ count: false });
  const later = visit(texts);
  expect([later.model.game.played, unfinishedMoves(later)]).toEqual(["DL", ["DDL"]]);
  expect(later.model.settings).toMatchObject({ timer: false, count: false });
});

test("an idle tab that is left saves nothing over another's moves", () => {
  const texts = new Map();
  const idle = play(texts, SAMPLE);
  play(texts, SAMPLE, "L");
  idle.model.stop();
  expect(visit(texts).model.game.played).toBe("L");
});

test("watching any number of boards with Solve pushes out no unfinished game", async () => {
  const texts = new Map();
  const tab = play(texts, SAMPLE, "DD");
  for (let count = 0; count < 120; count++) {
    tab.model.shuffle();
    await showSolution(tab.model);
    // Half are watched to the end, and half are closed on the way, which keeps the solver's moves.
    tab.model.seek(count % 2 ? 99 : 2);
    if (count % 2 === 0) tab.model.returnToOwn();
  }
  expect(unfinishedMoves(visit(texts))).toEqual(["DD"]);
  expect(new List(tab.store, GAMES).all().length).toBeLessThan(40);
});

test("entering a board again brings back its moves, or starts it again if it was won", () => {
  const { model } = play(new Map(), SAMPLE, "DD");
  model.shuffle();
  model.enter(puzzleOf(SAMPLE), "entered");
  expect(model.game.played).toBe("DD");
  model.slide("UULDRD");
  model.shuffle();
  model.enter(puzzleOf(SAMPLE), "entered");
  expect([model.game.played, model.game.moves]).toEqual(["", "DDUULDRD"]);
});

test("a solution that is being followed, and a lesson, are open on the next visit", async () => {
  const texts = new Map();
  const { model } = visit(texts);
  model.enter(puzzleOf(SAMPLE), "entered");
  await showSolution(model);
  model.redo();
  const later = visit(texts).model;
  expect([later.playback?.stepwise, later.game.played]).toEqual([true, "L"]);
  later.toggleLesson();
  expect(later.coach.stage).toBeDefined();
  expect(visit(texts).model.coach.stage).toEqual(later.coach.stage);
});

test("every unaided win is kept, from every tab, with its fewest moves", async () => {
  const texts = new Map();
  const tabs = [visit(texts), visit(texts)];
  for (let count = 0; count < 12; count++) {
    const tab = tabs[count % 2];
    await win(tab);
    tab.model.startNeededSearches();
    await vi.waitUntil(() => tab.player.result?.fewest, { interval: 2 });
    tab.model.shuffle();
  }
  const { results } = visit(texts).player;
  expect(results.map(({ level, moves, fewest }) => [level, moves - fewest])).toEqual(
    Array(12).fill(["random", 0]),
  );
});

test("a solution that the lab has shown counts as help", async () => {
  const tab = play(new Map(), SAMPLE, "L");
  new List(tab.store, SEEN_SOLVED).put(puzzleKey(puzzleOf(SAMPLE)), true);
  await win(tab);
  expect([tab.model.game.assisted, tab.player.results]).toEqual([true, []]);
});

test("today's board is today's puzzle when a link brings it, and a streak ends with a missed day", async () => {
  const texts = new Map();
  const streakOn = (day) => {
    vi.useFakeTimers({ toFake: ["Date"], now: new Date(`${day}T12:00:00`) });
    return streak(visit(texts).player.results);
  };
  for (const [before, day] of ["2026-02-28", "2026-03-01"].entries()) {
    expect(streakOn(day)).toBe(before);
    const tab = openTab(texts);
    tab.player.open(dailyPuzzle(today()));
    await win(tab);
  }
  expect(["2026-03-01", "2026-03-02", "2026-03-03"].map(streakOn)).toEqual([2, 2, 0]);
});

test.each([20_261, 77_003, 5])(
  "whatever two tabs do, the player's moves can be had back (seed %i)",
  async (seed) => {
    const random = randomNumbers(seed);
    const texts = new Map();
    const tabs = [play(texts, SAMPLE, "DDLLU"), visit(texts)];
    const sample = puzzleOf(SAMPLE);
    const actions = {
      shuffle: ({ model }) => model.shuffle(),
      hint: ({ model }) => model.askForHint(),
      teach: ({ model }) => model.toggleLesson(),
      solve: ({ model }) => model.game.atGoal || showSolution(model),
      close: ({ model }) => model.returnToOwn(),
      replay: ({ model }) => model.replay(),
      check: ({ model }) =>
        model.showAnswer(checkAnswer(model.game.puzzle.start, sample.goal, "", "blank"), "blank"),
      move: ({ model }) => {
        const move = "LURD"[random(4)];
        if (canMove(model.game.board, move)) model.slide(move);
      },
      enter: ({ model }) => model.enter(sample, "entered"),
      daily: ({ player }) => player.playToday(),
      link: ({ player }) => player.open(sample),
      linkWithMoves: ({ player }) => player.open({ ...sample, moves: "LD" }),
      resume: ({ player }) =>
        player
          .unfinished()
          .slice(0, 1)
          .map((saved) => player.resume(saved)),
      reload: (tab) => Object.assign(tab, visit(texts)),
    };
    const names = Object.keys(actions);
    const log: string[] = [];
    for (let turn = 0; turn < 200; turn++) {
      const tab = tabs[random(2)];
      log.push(names[random(names.length)]);
      await actions[log[turn]](tab);
      tab.model.ticker.pause();
      const games = new List(tab.store, GAMES).all().map(({ data }) => data);
      const paths = games.map(({ done, undone }) => [...done, ...undone].join(""));
      expect(
        paths.some((path) => path.startsWith("DDLLU")),
        log.join(" "),
      ).toBe(true);
      expect(tab.notices).toEqual([]);
    }
  },
);
