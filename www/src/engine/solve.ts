// The shortest solution, or the best that the time allows.

import { type Solved, type SolveStart, startSolve, type Unsolvable } from "#wasm";
import { call } from "./core.js";
import { isBudgetSpent } from "./jobs/event-loop.js";
import { runJob, runJobHere } from "./run.js";
import type { BoardLike } from "./types.js";

export type { Solved, Unsolvable };

export interface SolveOptions {
  /** A board, or `standard` (the default), `blank-first` or `spiral`. */
  goal?: BoardLike;
  /**
   * Counted by the clock from the call, so time spent waiting behind other solves counts too.
   * 10,000 by default. `Infinity` waits for the proof, as boards of up to 10 cells always do.
   */
  timeLimitMs?: number;
  /** Rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called with each shorter answer or higher bound. */
  onProgress?: (best: Solved) => void;
}

const DEFAULT_TIME_LIMIT_MS = 10_000;

/** Long enough to build the 15-puzzle's small tables and then prove most boards. */
const PROOF_HEAD_START_MS = 500;

type OnTables = (percent: number | undefined) => void;

/** Finds a shortest solution or, if time runs out first, a valid one and a lower bound. */
export async function solve(
  start: BoardLike,
  options?: SolveOptions,
): Promise<Solved | Unsolvable> {
  // A small board is looked up at once, unless this thread is due to yield to the event loop. Then
  // it waits its turn here, since a trip to the worker would take far longer than the look-up.
  const started = call(() => startSolve(start, options, !isBudgetSpent()));
  const isSmall = "effort" in started && started.effort === "look-up";
  return await finish(started, isSmall ? runJobHere : runJob, options);
}

/**
 * `solve` for a page that shows how far the tables are built: `undefined` when none is building.
 * It always works in the worker.
 */
export async function solveShowingTables(
  start: BoardLike,
  options: SolveOptions,
  onTables?: OnTables,
): Promise<Solved | Unsolvable> {
  const started = call(() => startSolve(start, options, false));
  return await finish(started, runJob, options, onTables);
}

async function finish(
  started: SolveStart,
  run: typeof runJob,
  { timeLimitMs = DEFAULT_TIME_LIMIT_MS, signal, onProgress }: SolveOptions = {},
  onTables?: OnTables,
): Promise<Solved | Unsolvable> {
  if ("status" in started) {
    // Even an answer that is ready comes after the call has returned, and can be aborted till then.
    await undefined;
    signal?.throwIfAborted();
    if (started.status === "solved") onProgress?.({ ...started });
    return started;
  }

  let best: Solved | undefined;
  const record = (found: Solved): Solved => {
    const improved = best ? combine(best, found) : found;
    if (improved !== best) onProgress?.({ ...improved });
    best = improved;
    return best;
  };
  const deadline = Date.now() + timeLimitMs;
  const input = { start: started.start, goal: started.goal, deadline };
  const last = await run("solve", input, {
    signal,
    deadline,
    headStartMs: started.effort === "open-ended" ? 0 : PROOF_HEAD_START_MS,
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
