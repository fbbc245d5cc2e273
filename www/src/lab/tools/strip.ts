// A solution as a strip of boards, with each move on the arrow between two.

import { css, html, type TemplateResult } from "lit";
import { step } from "../../engine/rules.js";
import type { Board } from "../../engine/types.js";
import { boardShapes, type Figure, PRINT, type Shape } from "../../figure/figure.js";
import { Component } from "../../ui/component.js";
import { controls } from "../../ui/controls.js";
import { define } from "../../ui/define.js";
import { textWidth } from "./chart.js";

const CELL = 20;
const ARROW = 32;
const MARGIN = 10;
const CAPTION = 30;

/** About as many as a page holds. Depth-first search can return a path of 100,000 moves. */
const MAX_CELLS_DRAWN = 1000;
const MIN_BOARDS_DRAWN = 12;

/** The number of moves that lead to each board drawn: all of them, or both ends of a long path. */
function positionsDrawn(start: Board, length: number): number[] {
  const room = Math.max(Math.floor(MAX_CELLS_DRAWN / start.tiles.length), MIN_BOARDS_DRAWN);
  const skipped = Math.max(length + 1 - room, 0);
  return Array.from({ length: length + 1 - skipped }, (_, index) =>
    index < room / 2 ? index : index + skipped,
  );
}

function stripFigure(start: Board, moves: string, caption: string, widthLimit: number): Figure {
  const positions = positionsDrawn(start, moves.length);
  const [boardWidth, boardHeight] = [start.cols * CELL, start.rows * CELL];
  const fitting = Math.floor((widthLimit - 2 * MARGIN) / (boardWidth + ARROW));
  const perRow = Math.min(Math.max(fitting, 1), positions.length);
  const shapes: Shape[] = [];
  let [board, previous, bottom] = [start, 0, 0];
  positions.forEach((position, index) => {
    const x = MARGIN + (index % perRow) * (boardWidth + ARROW);
    const y = MARGIN + Math.floor(index / perRow) * (boardHeight + CAPTION);
    const blank = board.tiles.indexOf(0);
    if (position > 0) board = step(board, moves.slice(previous, position));
    const marked = position === previous + 1 ? board.tiles[blank] : undefined;
    shapes.push(...boardShapes(board, x, y, CELL, { marked }));
    shapes.push({
      kind: "text",
      x: x + boardWidth / 2,
      y: y + boardHeight + 11,
      text: `${position}`,
      size: 11,
      fill: PRINT.muted,
    });
    [previous, bottom] = [position, y + boardHeight + CAPTION];
    if (position === moves.length) return;
    const [left, middle] = [x + boardWidth + 5, y + boardHeight / 2 + 5];
    const text = positions[index + 1] === position + 1 ? moves.charAt(position) : "…";
    shapes.push({
      kind: "path",
      d: `M${left} ${middle}h${ARROW - 10}m-5 -3.5l5 3.5l-5 3.5`,
      stroke: PRINT.ink,
    });
    shapes.push({
      kind: "text",
      x: left + ARROW / 2 - 6,
      y: middle - 12,
      text,
      size: 13,
      bold: true,
    });
  });
  shapes.push({
    kind: "text",
    x: MARGIN,
    y: bottom + 4,
    text: caption,
    size: 11,
    anchor: "start",
    fill: PRINT.muted,
  });
  const width = Math.ceil(
    Math.max(2 * MARGIN + perRow * (boardWidth + ARROW), 2 * MARGIN + textWidth(caption)),
  );
  return { title: caption, width, height: bottom + 2 * MARGIN, shapes };
}

class Strip extends Component {
  static override properties = { start: { attribute: false }, moves: {} };
  static override styles = [controls, css`:host { display: block; }`];

  declare start: Board;
  declare moves: string;

  protected override render(): TemplateResult {
    const { start, moves, messages } = this;
    const { detailed } = messages.report;
    const { stripCaption, shortened } = this.messages.desk;
    const length = messages.common.moves(moves.length);
    const isWhole = positionsDrawn(start, moves.length).length > moves.length;
    const caption = stripCaption(isWhole ? length : detailed(length, shortened));
    const draw = (width: number): Figure => stripFigure(start, moves, caption, width);
    return html`<tilepath-figure name="solution" .draw=${draw} .locale=${this.locale}></tilepath-figure>`;
  }
}

define("tilepath-strip", Strip);
