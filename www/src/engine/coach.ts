// What a game needs to know about a player's moves.

import * as wasm from "#wasm";
import { call } from "./core.js";
import type { Job } from "./jobs/turns.js";
import { step } from "./rules.js";
import type { Board, Move } from "./types.js";

/** Whose way a move's letter names. */
export type Notation = "blank" | "tile";

/** The moves that slide the tile in `cell`: none unless it is in the blank's row or column. */
export function runTo(board: Board, cell: number): string {
  return call(() => wasm.runTo(board, cell));
}

export function canMove(board: Board, move: Move): boolean {
  try {
    step(board, move);
    return true;
  } catch {
    return false;
  }
}

/** Turns each letter round, which also turns one notation into the other. */
export function opposite<Moves extends string>(moves: Moves): Moves {
  return moves.replace(/./g, (move) => "DURL"["UDLR".indexOf(move)]) as Moves;
}

export interface Verdict {
  /** The moves of the blank, up to the first that is illegal. */
  played: string;
  /** That move and the rest, as they were written. */
  unplayed: string;
  solves: boolean;
  /** How the answer was read: as asked, unless only the other notation solves the puzzle. */
  notation: Notation;
}

export function checkAnswer(start: Board, goal: Board, text: string, notation: Notation): Verdict {
  return call(() => wasm.checkAnswer(start, goal, text, notation === "tile"));
}

export interface Review {
  /** For each move, 1 if it is known to be wasted. */
  wasted: Uint8Array;
  /** Whether every move has been judged. */
  complete: boolean;
}

interface ReviewInput {
  start: Board;
  goal: Board;
  moves: string;
  /** By `Date.now()`. */
  deadline: number;
}

const REPORT_EVERY_MS = 200;

/** Finds the wasted moves of a finished game, as many as the time allows. */
export function* reviewJob({ start, goal, moves, deadline }: ReviewInput): Job<Review, Review> {
  const reviewing = call(() => new wasm.Reviewing(start, goal, moves));
  try {
    let reported = Date.now();
    for (;;) {
      const complete = reviewing.advance() === 0;
      const now = Date.now();
      if (complete || now >= deadline) return { wasted: reviewing.wasted(), complete };
      const due = now - reported >= REPORT_EVERY_MS;
      if (due) reported = now;
      yield due ? { wasted: reviewing.wasted(), complete } : undefined;
    }
  } finally {
    reviewing.free();
  }
}
