// A formula's pattern databases, and how its value comes about.

import { type Explanation, explainEstimate, startTables } from "#wasm";
import { call } from "./core.js";
import { coreJob } from "./jobs/core-job.js";
import type { Job } from "./jobs/turns.js";
import type { Board } from "./types.js";

export type { ExplainedTerm, Explanation, Fault, Lookup } from "#wasm";

/** `hasTables` builds for this many slices, which is enough for the 8-puzzle's usual patterns. */
const SLICES_AT_ONCE = 16;

/** How a board's h adds up, term by term. A missing table may take seconds: ask `hasTables` first. */
export function explain(board: Board, goal: Board, heuristic: string): Explanation {
  return call(() => explainEstimate(board, { goal, heuristic }));
}

/** Builds the tables on the thread that runs it. Reports each whole percent that is done. */
export function tablesJob(goal: Board, heuristic: string): Job<number, void> {
  return coreJob(() => startTables(goal, { goal, heuristic }));
}

/** Whether a search with this formula can start at once. Small tables are built to make it so. */
export function hasTables(goal: Board, heuristic: string): boolean {
  const job = call(() => startTables(goal, { goal, heuristic }));
  try {
    for (let slice = 0; slice < SLICES_AT_ONCE && !job.done; slice++) job.advance();
    return job.done;
  } catch {
    // There is no memory for them, which `tablesJob` reports.
    return false;
  } finally {
    job.free();
  }
}

/** Throws a `PuzzleError`, with its column, unless the formula can be read and suits the goal. */
export function checkFormula(goal: Board, heuristic: string): void {
  call(() => startTables(goal, { goal, heuristic })).free();
}
