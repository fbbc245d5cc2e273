// The shortest solution, or the best that the time allows.

import { checkSolve } from "#wasm";
import { call } from "./core.js";
import type { Puzzle } from "./rules.js";
import { runJob } from "./run.js";
import type { Solved } from "./solve-job.js";
import type { BoardLike } from "./types.js";

export type { Solved };

export interface Unsolvable {
  status: "unsolvable";
  /** Swap these two tiles in the start to make it solvable. */
  swap: [number, number];
}

export interface SolveOptions {
  /** A board, or `standard` (the default), `blank-first` or `spiral`. */
  goal?: BoardLike;
  /** 10,000 by default. `Infinity` waits for the proof, as boards of up to 10 cells always do. */
  timeLimitMs?: number;
  /** Rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called with each shorter answer or higher bound. */
  onProgress?: (best: Solved) => void;
}

const DEFAULT_TIME_LIMIT_MS = 10_000;

/** Finds a shortest solution or, if time runs out first, a valid one and a lower bound. */
export function solve(start: BoardLike, options?: SolveOptions): Promise<Solved | Unsolvable> {
  return solveShowingTables(start, options);
}

/** `solve` for a page that shows how far the tables are built: `undefined` when none is building. */
export async function solveShowingTables(
  start: BoardLike,
  options: SolveOptions = {},
  onTables?: (percent: number | undefined) => void,
): Promise<Solved | Unsolvable> {
  const { unsolvable, ...boards }: Puzzle = call(() => checkSolve(start, options));
  const { timeLimitMs = DEFAULT_TIME_LIMIT_MS, signal, onProgress } = options;
  signal?.throwIfAborted();
  if (unsolvable) return { status: "unsolvable", swap: unsolvable.swap };

  let best: Solved | undefined;
  const record = (found: Solved): Solved => {
    const improved = best ? combine(best, found) : found;
    if (improved !== best) onProgress?.({ ...improved });
    best = improved;
    return best;
  };
  const input = { ...boards, deadline: Date.now() + timeLimitMs };
  const last = await runJob("solve", input, {
    signal,
    onProgress: (news) => ("best" in news ? record(news.best) : onTables?.(news.tablePercent)),
  });
  return record(last);
}

/** The shorter path and the higher bound, so that a search begun afresh never worsens an answer. */
export function combine(best: Solved, found: Solved): Solved {
  const moves = found.moves.length < best.moves.length ? found.moves : best.moves;
  const lowerBound = Math.max(best.lowerBound, found.lowerBound);
  if (moves === best.moves && lowerBound === best.lowerBound) return best;
  return { status: "solved", moves, optimal: moves.length === lowerBound, lowerBound };
}
