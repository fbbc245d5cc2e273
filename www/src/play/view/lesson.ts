// Teach me: the stage in hand, as a sentence and as marks on the board.

import { html } from "lit";
import { type Stage, writeMoves } from "../../engine/coach.js";
import type { Board } from "../../engine/types.js";
import { button } from "../../ui/button.js";
import type { Panel, Screen } from "./screen.js";
import { instruction } from "./wording.js";

/** Whether a pair of tiles has yet to reach the cells from which it slides in. */
function needsParking({ tiles, staging, moves }: Stage, board: Board): boolean {
  const parked = staging.every((cell, index) => board.tiles[cell] === tiles[index]);
  return !parked && moves.length > 1;
}

/** The stage's tiles, the cells that they must reach next, and the cells that are finished. */
export function lessonMarks(
  stage: Stage,
  board: Board,
): { marked: number[]; spots: Map<number, number>; locked: number[] } {
  const cells = needsParking(stage, board) ? stage.staging : stage.targets;
  return {
    marked: stage.tiles.map((tile) => board.tiles.indexOf(tile)),
    spots: new Map(cells.map((cell, index) => [cell, stage.tiles[index]])),
    locked: stage.finished,
  };
}

/** The sentence for the stage. A pair has three: park them, slide them in, and the last move. */
function trick({ model, messages }: Screen, stage: Stage): string {
  const { board } = model.game;
  const text = messages.play.lesson;
  const isPair = stage.staging.length > 0;
  if (!isPair || needsParking(stage, board)) return text.tricks[stage.kind](stage.tiles);
  if (stage.moves.length > 1) return text.slideIn(stage.tiles);
  return text.lastOfPair(writeMoves(board, stage.moves, "numbers")[0]);
}

/** The marks on the board, in words for a screen reader. */
function describeMarks({ model, messages }: Screen, stage: Stage): string {
  const { board } = model.game;
  const text = messages.play.lesson;
  const spots = [...lessonMarks(stage, board).spots].map(([cell, tile]) =>
    text.spot(tile, Math.floor(cell / board.cols) + 1, (cell % board.cols) + 1),
  );
  const locked = stage.finished.map((cell) => board.tiles[cell]);
  return [...spots, locked.length ? text.locked(locked) : ""].join(" ");
}

export function lessonPanel(screen: Screen, stage: Stage): Panel {
  const { model } = screen;
  const { coach, ticker } = model;
  const { hint } = coach;
  const text = screen.messages.play.lesson;
  // The first press points the move out, and each further one makes it and points out the next.
  const nextMove = (): void => {
    if (hint) model.slide(hint);
    if (coach.stage) model.askForHint();
  };
  const watch = ticker.playing
    ? button(screen.messages.play.stop, () => ticker.pause())
    : button(text.watch, () => model.watchStage());
  const task = text.tasks[stage.kind](stage.tiles.toSorted((a, b) => a - b));
  return {
    headline: text.headline(stage.number, stage.count, hint ? instruction(screen, hint) : task),
    details: [trick(screen, stage)],
    close: () => model.toggleLesson(),
    body: html`
      <p class="visually-hidden">${describeMarks(screen, stage)}</p>
      <div class="choices large even">${watch} ${button(text.nextMove, nextMove, { look: "primary" })}</div>`,
  };
}
