// The board editor: its texts, its remarks, the goals on offer and the pad.

import { expect, test } from "vitest";
import { Draft } from "../../www/src/editor/draft.js";
import { goalsOnOffer } from "../../www/src/editor/goals.js";
import { renderPad } from "../../www/src/editor/pad.js";
import { remarks } from "../../www/src/editor/remarks.js";
import { COMMON_MESSAGES } from "../../www/src/messages/common.js";
import { puzzleOf } from "./browser.js";
import { press, textOf } from "./play-screen.js";

function typed(text: string, goal?: string) {
  const draft = new Draft(puzzleOf("123405786", goal));
  draft.type("start", text);
  return draft;
}

const remarksOn = (draft, locale = "en") =>
  remarks(
    { draft, messages: COMMON_MESSAGES[locale], edit: (change) => change() },
    draft.start.halfTyped,
  );
const boardsOf = ({ start, goal }) => [start, goal].map(({ board }) => board.tiles.join(""));

test.each([
  "",
  "5",
  "5 1 2 3 0 6 7",
  "5 1 2 3\n0 6",
  "5 1 2 3\n0 6 7 9",
  "5 1 2 3 6 7 4 9 10 11 8 13 14 15 12",
])("half a board, %j, is no error until the typing is finished", (text) => {
  const draft = typed(text);
  expect(textOf(remarksOn(draft))).toMatch(/^Keep going/);
  draft.finishTyping();
  expect(textOf(remarksOn(draft))).not.toMatch(/Keep going|Solvable/);
});

test("errors and notes are in the page's language", () => {
  const draft = typed("1 3 9/4 2 5/7 8 6");
  expect(textOf(remarksOn(draft, "zh-CN"))).toMatch("第 1 行：已将 9 视为空格。");
  draft.type("goal", "123456788");
  expect(textOf(remarksOn(draft, "zh-CN"))).toMatch(
    "目标状态 · 第 1 行第 9 个字符：8 重复出现，缺少空格。",
  );
});

test.each([
  ["start", "goal: 123804765\nstart: 283164705"],
  ["goal", "283164705\n123804765"],
])("a pair of boards that is pasted on the %s brings both", (side, text) => {
  const draft = typed("130425786");
  draft.load(side, text);
  expect(boardsOf(draft)).toEqual(["283164705", "123804765"]);
});

test("an ambiguous shape is offered as a choice, and the named goal follows it", () => {
  const draft = typed("412503");
  expect(textOf(remarksOn(draft))).toMatch("The board could be 2×3 or 3×2");
  press(remarksOn(draft), "3 rows of 2");
  expect(draft.puzzle.goal).toEqual({ rows: 3, cols: 2, tiles: [1, 2, 3, 4, 5, 0] });
});

test("a goal of one's own outlasts a start that is half typed", () => {
  const draft = typed("1 3 0\n4 2 5", "123450786");
  expect(boardsOf(draft)[1]).toBe("123450");
  draft.type("start", "1 3 0\n4 2 5\n7 8 6");
  expect(boardsOf(draft)[1]).toBe("123450786");
});

test("an unsolvable pair asks for a check before any prising, and each way out makes it solvable", () => {
  const [advice, folded] = textOf(remarksOn(typed("812043765"))).split("Both are right");
  expect(advice).toMatch(/^This board is unsolvable. First check the entry and the goal/);
  expect(advice).not.toMatch(/prise/i);
  const [swap, tiles] = advice.match(/Swap (\d and \d)/);
  expect(folded).toMatch(`Prise out ${tiles}`);
  for (const [label, side, kept] of [
    ["Use spiral goal", 0, "812043765"],
    [swap, 1, "123456780"],
  ]) {
    const draft = typed("812043765");
    press(remarksOn(draft), label);
    expect([textOf(remarksOn(draft)), boardsOf(draft)[side]]).toEqual(["Solvable.", kept]);
  }
});

test("the blank in each corner is a goal on offer, and is kept when the size changes", () => {
  const blanks = (rows, cols) =>
    goalsOnOffer({ rows, cols }).map(({ goal }) => goal.tiles.indexOf(0));
  expect([blanks(3, 4), blanks(2, 2)]).toEqual([
    [11, 0, 6, 3, 8],
    [3, 0, 2, 1],
  ]);
  const draft = typed("1 2 0 3/4 5 6 7/8 9 10 11/12 13 14 15");
  expect(press(remarksOn(draft), "Use blank top right goal")).toBe(true);
  draft.type("start", "102345678");
  expect(boardsOf(draft)[1]).toBe("120345678");
});

test.each([15, 16, 17])(
  "the pad stays open after %i taps, and Done gives the whole board",
  (taps) => {
    const tiles = [5, 1, 2, 3, 0, 6, 7, 4, 9, 10, 11, 8, 13, 14, 15, 12];
    const closed = [];
    const pad = {
      entry: { rows: 4, cols: 4, tiles: [], goal: "standard" },
      messages: COMMON_MESSAGES.en,
      change: (entry) => Object.assign(pad, { entry }),
      close: (board) => closed.push(board),
    };
    for (const label of [5, 9, "4×4", "Erase", "Done"]) press(renderPad(pad), label);
    for (const tile of [...tiles, 7].slice(1, taps)) press(renderPad(pad), tile || "Blank");
    expect(closed).toEqual([]);
    press(renderPad(pad), "Done");
    expect(closed).toEqual([{ rows: 4, cols: 4, tiles }]);
  },
);
