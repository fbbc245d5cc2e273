// Judges and teaches a player's moves.

import type { Notation, Stage, Verdict } from "#wasm";
import * as wasm from "#wasm";
import { call } from "./core.js";
import { coreJob } from "./jobs/core-job.js";
import type { Job } from "./jobs/turns.js";
import { step } from "./rules.js";
import type { Board, Move } from "./types.js";

export type { Notation, Stage, Verdict };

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

/** The blank's letters for moves in any form that `step` takes. It throws as `step` does. */
export function readMoves(start: Board, text: string): string {
  return call(() => wasm.readMoves(start, text));
}

/** A word for each of the blank's moves, such as `"L"` or `"7"`. They must be legal from `start`. */
export function writeMoves(start: Board, moves: string, notation: Notation): string[] {
  return call(() => wasm.writeMoves(start, moves, notation));
}

/** Plays an answer. Its letters are read in `notation`, unless only the other reading solves. */
export function checkAnswer(start: Board, goal: Board, text: string, notation: Notation): Verdict {
  return call(() => wasm.checkAnswer(start, goal, text, notation));
}

/**
 * The first stage that still needs moves, unless the board is solved or cannot be. A pair of tiles
 * can go in from two sides, and keeps to the side that it has in `shown`.
 */
export function stageInHand(board: Board, goal: Board, shown?: Stage): Stage | undefined {
  return call(() => wasm.stageInHand(board, goal, shown?.tiles[0] ?? 0));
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
  const wasted = new Uint8Array(moves.length);
  let reported = Date.now();
  for (const mark of coreJob(() => wasm.startReview(start, goal, moves))) {
    if (mark) {
      wasted[mark[0]] = Number(mark[1]);
      continue;
    }
    const now = Date.now();
    if (now >= deadline) return { wasted, complete: false };
    const due = now - reported >= REPORT_EVERY_MS;
    if (due) reported = now;
    yield due ? { wasted: wasted.slice(), complete: false } : undefined;
  }
  return { wasted, complete: true };
}
