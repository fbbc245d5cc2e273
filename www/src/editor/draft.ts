// What the editor holds: two texts, and the boards that they were last read as.

import { decodeFile, type Note, parse } from "../engine/read.js";
import { type Puzzle, resolveGoal, resolvePuzzle, sizeOf } from "../engine/rules.js";
import type { Board, GoalName } from "../engine/types.js";
import type { Boards } from "./unsolvable.js";

export type Side = keyof Boards;

export const GOAL_NAMES: readonly GoalName[] = ["standard", "blank-first", "spiral"];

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
}

/** A field that shows a board in aligned rows. */
function fieldFor(board: Board): Field {
  const width = String(board.tiles.length - 1).length;
  const separator = (cell: number): string => (cell % board.cols ? " " : "\n");
  const cells = board.tiles.map((tile, cell) => separator(cell) + String(tile).padStart(width));
  return { board, text: cells.join("").slice(1), written: false, notes: [] };
}

function nameOf(goal: Board): GoalName | undefined {
  const size = sizeOf(goal);
  return GOAL_NAMES.find(
    (name) => `${resolveGoal({ goal: name, size }).tiles}` === `${goal.tiles}`,
  );
}

export class Draft {
  start: Field;
  goal: Field;
  /** The goal as last chosen. A name follows the start's size, and a board waits for its own. */
  #chosenGoal: GoalName | Board;
  /** A second board in the start's text. */
  #pairedGoal: Board | undefined;

  constructor({ start, goal }: Boards) {
    this.start = fieldFor(start);
    this.goal = fieldFor(goal);
    this.#chosenGoal = nameOf(goal) ?? goal;
  }

  /** Undefined while either text is wrong. */
  get puzzle(): Puzzle | undefined {
    if (this.start.error || this.goal.error) return undefined;
    return resolvePuzzle(this.start.board, { goal: this.goal.board });
  }

  get goalName(): GoalName | undefined {
    return this.goal.error ? undefined : nameOf(this.goal.board);
  }

  write(side: Side, text: string): void {
    this[side] = { ...this[side], text, written: true };
    if (side === "start") this.#readStart();
    else this.#releaseGoal();
    this.#readGoal();
  }

  /** A text that is over the limit is refused without being shown. */
  load(side: Side, input: string | Uint8Array): void {
    if (input.length > MAX_BYTES) this.#attempt(this[side], () => parse(input));
    else
      this.write(
        side,
        (typeof input === "string" ? input : decodeFile(input)).replace(/\r\n?/g, "\n"),
      );
  }

  set(side: Side, board: Board): void {
    if (side === "goal") {
      this.chooseGoal(nameOf(board) ?? board);
      return;
    }
    this.#chosenGoal = this.#pairedGoal ?? this.#chosenGoal;
    this.#pairedGoal = undefined;
    this.start = fieldFor(board);
    this.#readGoal();
  }

  chooseGoal(goal: GoalName | Board): void {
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
    const text = this.start.text;
    this.write("start", `${size.replace("x", " ")}\n${text}`);
  }

  /** Runs `read`, and keeps its error in the field. */
  #attempt(field: Field, read: () => void): void {
    field.notes = [];
    field.error = undefined;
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
        if (/\d/.test(text)) this.goal.notes = parse(text, { size }).notes;
      });
      return;
    }
    const goal = this.#pairedGoal ?? this.#chosenGoal;
    const fits = typeof goal === "string" || sizeOf(goal) === size;
    this.goal = fieldFor(resolveGoal({ goal: fits ? goal : "standard", size }));
  }

  /** Takes the goal out of the start's text, before it is edited by itself. */
  #releaseGoal(): void {
    if (this.#pairedGoal && !this.start.error) this.start = fieldFor(this.start.board);
    this.#pairedGoal = undefined;
  }
}
