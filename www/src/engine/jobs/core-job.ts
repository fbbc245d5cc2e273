// Long work that is written in Rust, as a job for the scheduler. Its other end is src/wasm/job.rs.

import type { CoreJob } from "#wasm";
import { call } from "../core.js";
import type { Job } from "./turns.js";

/** `start` calls one of the core's `start…` functions. It is not called until the job's first turn. */
export function* coreJob<Progress, Result>(
  start: () => CoreJob<Progress, Result>,
): Job<Progress, Result> {
  const job = call(start);
  try {
    for (;;) {
      const result = call(() => job.advance());
      const reports = job.takeReports();
      yield* reports;
      if (job.done) return result;
      if (reports.length === 0) yield;
    }
  } finally {
    job.free();
  }
}
