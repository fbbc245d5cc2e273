// Checks a heuristic on every board that can reach a goal.

import { type Findings, startAudit } from "#wasm";
import { coreJob } from "./jobs/core-job.js";
import type { Job } from "./jobs/turns.js";
import type { GoalOptions } from "./rules.js";
import type { SearchOptions } from "./search.js";
import type { Board } from "./types.js";

export type { Findings as Audit } from "#wasm";

interface AuditOptions extends GoalOptions {
  heuristic: SearchOptions["heuristic"];
  /** A second heuristic, to compare the first with. */
  against?: SearchOptions["heuristic"];
}

interface AuditResult {
  /** Whether no estimate is above the true distance. */
  admissible: boolean;
  /** Whether the goal's estimate is 0, and no move lowers an estimate by more than 1. */
  consistent: boolean;
  mean: number;
  /** The board most overestimated or, if there is none, one from which h drops by more than 1. */
  counterexample?: Board;
  /** With `against`, the number of boards on which `heuristic` is higher than it. */
  higher?: number;
  /** With `against`, the number of boards on which `heuristic` is lower than it. */
  lower?: number;
}

/** Checks a heuristic against the true distance of every board, for a goal of up to 10 cells. */
export function audit(options: AuditOptions): AuditResult {
  const job = auditJob(options, false);
  let next = job.next();
  while (!next.done) next = job.next();
  const { mean, overestimate, drop, higher, lower } = next.value;
  const counterexample = (overestimate ?? drop?.before)?.board;
  return {
    admissible: !overestimate,
    consistent: !counterexample,
    mean,
    ...(counterexample && { counterexample }),
    ...(options?.against !== undefined && { higher: higher.boards, lower: lower.boards }),
  };
}

/** Reports each whole percent that is done. With `maySample`, a goal may have over 10 cells. */
export function auditJob(options: AuditOptions, maySample = true): Job<number, Findings> {
  return coreJob(() => startAudit(options, maySample));
}
