// A solution as a strip of boards, with each move on the arrow between two.

import type { TemplateResult } from "lit";
import { step } from "../../../engine/rules.js";
import type { Board } from "../../../engine/types.js";
import { boardShapes, type Figure, PRINT, type Shape } from "../../../figure/figure.js";
import { textWidth } from "../../../figure/text.js";
import type { Timeline } from "../../../lab/model/timeline.js";
import { figureView } from "../../tools/figure-view.js";
import { fileName, puzzleCaption, searchCaption } from "../../tools/naming.js";
import type { LabPageMessages } from "./messages.js";

const CELL = 20;
const ARROW = 32;
const MARGIN = 10;
/** The room under a row of boards, which holds their numbers. */
const UNDER = 30;

/** About as many as a page holds. Depth-first search can return a path of 100,000 moves. */
const MAX_CELLS_DRAWN = 1000;
const MIN_BOARDS_DRAWN = 12;

/** The path that the timeline's search has found. */
export function solutionStrip(
  { setup, rules, moment }: Timeline,
  messages: LabPageMessages,
): TemplateResult {
  const { detailed } = messages.tools;
  const text = messages.labPage.strip;
  const moves = moment.result?.moves ?? "";
  const length = messages.common.moves(moves.length);
  const isWhole = positionsDrawn(setup.start, moves.length).length > moves.length;
  const key = text.key(isWhole ? length : detailed(length, text.shortened));
  return figureView({
    draw: (width) => stripFigure(setup.start, moves, key, width),
    fileName: fileName("solution", setup, rules),
    caption: [searchCaption(rules, messages), puzzleCaption(setup, messages)],
  });
}

/** The number of moves that lead to each board drawn: all of them, or both ends of a long path. */
function positionsDrawn(start: Board, length: number): number[] {
  const room = Math.max(Math.floor(MAX_CELLS_DRAWN / start.tiles.length), MIN_BOARDS_DRAWN);
  const skipped = Math.max(length + 1 - room, 0);
  return Array.from({ length: length + 1 - skipped }, (_, index) =>
    index < room / 2 ? index : index + skipped,
  );
}

export function stripFigure(start: Board, moves: string, key: string, widthLimit: number): Figure {
  const positions = positionsDrawn(start, moves.length);
  const [boardWidth, boardHeight] = [start.cols * CELL, start.rows * CELL];
  const fitting = Math.floor((widthLimit - 2 * MARGIN) / (boardWidth + ARROW));
  const perRow = Math.min(Math.max(fitting, 1), positions.length);
  const shapes: Shape[] = [];
  let [board, previous] = [start, 0];
  positions.forEach((position, index) => {
    const x = MARGIN + (index % perRow) * (boardWidth + ARROW);
    const y = MARGIN + Math.floor(index / perRow) * (boardHeight + UNDER);
    const blank = board.tiles.indexOf(0);
    if (position > 0) board = step(board, moves.slice(previous, position));
    // The tile that has just moved is where the blank was.
    const marked = position === previous + 1 ? board.tiles[blank] : undefined;
    shapes.push(...boardShapes(board, x, y, CELL, marked));
    shapes.push(smallText(`${position}`, x + boardWidth / 2, y + boardHeight + 11));
    previous = position;
    if (position === moves.length) return;
    const move = positions[index + 1] === position + 1 ? moves.charAt(position) : "…";
    shapes.push(...arrow(move, x + boardWidth + 5, y + boardHeight / 2 + 5));
  });
  const bottom = MARGIN + Math.ceil(positions.length / perRow) * (boardHeight + UNDER);
  shapes.push(smallText(key, MARGIN, bottom + 4, "start"));
  const width = 2 * MARGIN + Math.ceil(Math.max(perRow * (boardWidth + ARROW), textWidth(key)));
  return { title: key, width, height: bottom + 2 * MARGIN, shapes };
}

function smallText(text: string, x: number, y: number, anchor?: "start"): Shape {
  return { kind: "text", x, y, text, size: 11, anchor, fill: PRINT.muted };
}

function arrow(text: string, x: number, y: number): Shape[] {
  return [
    { kind: "path", d: `M${x} ${y}h${ARROW - 10}m-5 -3.5l5 3.5l-5 3.5`, stroke: PRINT.ink },
    { kind: "text", x: x + ARROW / 2 - 6, y: y - 12, text, size: 13, bold: true },
  ];
}
