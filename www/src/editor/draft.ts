// What the editor holds: two texts, and the boards that they were last read as.

import { PuzzleError } from "../engine/error.js";
import { labelledSide, type Note, parse } from "../engine/read.js";
import { type Boards, type Puzzle, resolvePuzzle, sizeOf } from "../engine/rules.js";
import type { Board } from "../engine/types.js";
import { choiceOf, type GoalChoice, goalAt } from "./goals.js";
import { isHalfTyped } from "./half-typed.js";

export type Side = keyof Boards;

export const SIDES: readonly Side[] = ["start", "goal"];

/** The core's limit on a text. */
export const MAX_BYTES = 2 ** 20;

interface Field {
  /** The last good reading, which stays on show while the text is wrong. */
  board: Board;
  text: string;
  /** Whether the user wrote the text, which is then never replaced unasked. */
  written: boolean;
  notes: Note[];
  error?: unknown;
  /** Whether the error is only that the user has not finished typing. */
  halfTyped?: boolean;
}

/** A field that shows a board in aligned rows. */
function fieldFor(board: Board): Field {
  const width = String(board.tiles.length - 1).length;
  const separator = (cell: number): string => (cell % board.cols ? " " : "\n");
  const cells = board.tiles.map((tile, cell) => separator(cell) + String(tile).padStart(width));
  return { board, text: cells.join("").slice(1), written: false, notes: [] };
}

/** The side that a pasted text belongs to, if it says so. A pair of boards is read from the start's box. */
function sideNamedBy(text: string): Side | undefined {
  try {
    return labelledSide(text) ?? (parse(text).goal ? "start" : undefined);
  } catch {
    return undefined;
  }
}

export class Draft {
  start: Field;
  goal: Field;
  /** The goal as last chosen, which follows the size of the start. */
  #chosenGoal: GoalChoice | Board;
  /** A second board in the start's text. */
  #pairedGoal: Board | undefined;

  constructor({ start, goal }: Boards) {
    this.start = fieldFor(start);
    this.goal = fieldFor(goal);
    this.#chosenGoal = choiceOf(goal);
  }

  /** Undefined while either text is wrong. */
  get puzzle(): Puzzle | undefined {
    return this.faultySide ? undefined : resolvePuzzle(this.start.board, { goal: this.goal.board });
  }

  get faultySide(): Side | undefined {
    return SIDES.find((side) => this[side].error);
  }

  /** The sizes that a text could have, if its error is that there are several. */
  shapesOf(side: Side): string[] {
    const { error } = this[side];
    return error instanceof PuzzleError && error.is("ambiguous-shape") ? error.shapes : [];
  }

  type(side: Side, text: string): void {
    this.#write(side, text);
    this[side].halfTyped = isHalfTyped(text, this[side].error);
  }

  /** The user says that the texts are complete, so whatever they lack is now an error. */
  finishTyping(): void {
    for (const side of SIDES) this[side].halfTyped = false;
  }

  /** Takes a whole text. One that is over the limit is refused without being shown. */
  load(side: Side, input: string): void {
    if (input.length > MAX_BYTES) {
      this.#attempt(this[side], () => parse(input));
      return;
    }
    const text = input.replace(/\r\n?/g, "\n");
    this.#write(sideNamedBy(text) ?? side, text);
  }

  /** Shows an error that does not come from the text, such as a file that cannot be opened. */
  refuse(side: Side, error: unknown): void {
    Object.assign(this[side], { error, halfTyped: false });
  }

  /** Replaces a side's text with this board. A goal that came in the start's text stays the goal. */
  set(side: Side, board: Board): void {
    if (side === "goal") {
      this.chooseGoal(choiceOf(board));
      return;
    }
    this.#chosenGoal = this.#pairedGoal ?? this.#chosenGoal;
    this.#pairedGoal = undefined;
    this.start = fieldFor(board);
    this.#readGoal();
  }

  chooseGoal(goal: GoalChoice | Board): void {
    this.#releaseGoal();
    this.#chosenGoal = goal;
    this.goal.written = false;
    this.#readGoal();
  }

  swap(side: Side, first: number, second: number): void {
    const { board } = this[side];
    const tiles = [...board.tiles];
    [tiles[first], tiles[second]] = [tiles[second], tiles[first]];
    this.set(side, { ...board, tiles });
  }

  /** Settles an ambiguous start by writing its size above it. */
  chooseShape(size: string): void {
    this.#write("start", `${size.replace("x", " ")}\n${this.start.text}`);
  }

  #write(side: Side, text: string): void {
    this[side] = { ...this[side], text, written: true };
    if (side === "start") this.#readStart();
    else this.#releaseGoal();
    this.#readGoal();
  }

  /** Runs `read`, and keeps its error in the field. */
  #attempt(field: Field, read: () => void): void {
    field.notes = [];
    field.error = undefined;
    field.halfTyped = false;
    try {
      read();
    } catch (error) {
      field.error = error;
    }
  }

  #readStart(): void {
    this.#attempt(this.start, () => {
      const { start, goal, notes } = parse(this.start.text);
      Object.assign(this.start, { board: start, notes });
      this.#pairedGoal = goal;
    });
  }

  #readGoal(): void {
    const { board: start } = this.start;
    const size = sizeOf(start);
    const { text, written } = this.goal;
    if (written && !this.#pairedGoal) {
      this.#attempt(this.goal, () => {
        this.goal.board = resolvePuzzle(start, { goal: text }).goal;
        // A goal's name, such as "spiral", is no board, and has no notes.
        if (/\d/.test(text)) this.goal.notes = parse(text, { size }).notes;
      });
      return;
    }
    this.goal = fieldFor(goalAt(this.#pairedGoal ?? this.#chosenGoal, start));
  }

  /** Takes the goal out of the start's text, before it is edited by itself. */
  #releaseGoal(): void {
    if (this.#pairedGoal && !this.start.error) this.start = fieldFor(this.start.board);
    this.#pairedGoal = undefined;
  }
}
