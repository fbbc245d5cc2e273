// Checks a heuristic on every board that can reach a goal.

import { type Findings, startAudit } from "#wasm";
import { coreJob } from "./jobs/core-job.js";
import type { Job } from "./jobs/turns.js";
import type { GoalOptions } from "./rules.js";
import type { SearchOptions } from "./search.js";
import type { Board } from "./types.js";

export type { Example, Findings as Audit } from "#wasm";

type AuditOptions = GoalOptions & { heuristic: SearchOptions["heuristic"] };

interface AuditResult {
  /** Whether no estimate is above the true distance. */
  admissible: boolean;
  /** Whether the goal's estimate is 0, and no move lowers an estimate by more than 1. */
  consistent: boolean;
  mean: number;
  /** The board most overestimated or, if there is none, one from which h drops by more than 1. */
  counterexample?: Board;
}

/** Checks a heuristic against the true distance of every board, for a goal of up to 10 cells. */
export function audit(options: AuditOptions): AuditResult {
  const job = auditJob(options);
  let next = job.next();
  while (!next.done) next = job.next();
  const { mean, overestimate, drop } = next.value;
  const counterexample = (overestimate ?? drop?.before)?.board;
  const verdict = { admissible: !overestimate, consistent: !counterexample, mean };
  return counterexample ? { ...verdict, counterexample } : verdict;
}

/** Reports each whole percent that is done. */
export function auditJob(options: Partial<AuditOptions>): Job<number, Findings> {
  return coreJob(() => startAudit(options));
}
