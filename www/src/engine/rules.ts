// Moves, goals and scrambles.

import * as wasm from "#wasm";
import { call } from "./core.js";
import type { Board, BoardLike, GoalName } from "./types.js";

/** The board after one or more moves of the blank. */
export function step(board: BoardLike, moves: string): Board {
  return call(() => wasm.step(board, moves));
}

export interface GoalOptions {
  /** Rows first, such as `"3x4"`. The default is the goal's size, or 3×3. */
  size?: string;
  /** A board, or `standard` (the default), `blank-first` or `spiral`. */
  goal?: BoardLike;
}

export interface ScrambleOptions extends GoalOptions {
  /** From 0 to 2³² − 1. A seed gives the same board everywhere, in every release. */
  seed?: number;
  /** The exact length of the shortest solution, for boards of up to 10 cells. */
  distance?: number;
}

/** A board drawn uniformly from those that reach the goal. */
export function scramble(options?: ScrambleOptions): Board {
  return call(() => wasm.scramble(options));
}

export type Difficulty = wasm.Difficulty;

/** A board for a new game: solvable, and not already solved. */
export function deal(options: GoalOptions & { difficulty?: Difficulty; seed?: number }): Board {
  return call(() => wasm.deal(options));
}

/** The goal that these options describe. */
export function resolveGoal(options: GoalOptions): Board {
  return call(() => wasm.resolveGoal(options));
}

/** A start and a goal of one size. */
export interface Boards {
  start: Board;
  goal: Board;
}

export type Puzzle = wasm.CheckedPuzzle;

/** Reads and checks a start and its goal. */
export function resolvePuzzle(start: BoardLike, options?: GoalOptions): Puzzle {
  return call(() => wasm.resolvePuzzle(start, options));
}

export function sameBoard(one: Board, other: Board): boolean {
  return one.cols === other.cols && `${one.tiles}` === `${other.tiles}`;
}

export function samePuzzle(one: Boards, other: Boards): boolean {
  return sameBoard(one.start, other.start) && sameBoard(one.goal, other.goal);
}

/** A board's size as the `size` option takes it. */
export function sizeOf(board: Board): string {
  return `${board.rows}x${board.cols}`;
}

/** The shortest text that reads back as the board: `130425786` for a 3×3, and rows otherwise. */
export function boardText(board: Board): string {
  return call(() => wasm.boardText(board));
}

/** Each move turned round. That turns the blank's moves into the tiles', and back. */
export function opposite<Moves extends string>(moves: Moves): Moves {
  return call(() => wasm.oppositeMoves(moves)) as Moves;
}

export function goalNames(): GoalName[] {
  return call(wasm.goalNames);
}

/** The name of this goal, if it has one. */
export function goalName(goal: Board): GoalName | undefined {
  return call(() => wasm.goalName(goal));
}
