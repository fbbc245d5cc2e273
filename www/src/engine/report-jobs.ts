// The lab's long work: series of searches, and the audit of a heuristic. Each export is a job.

import { Comparing } from "#wasm";
import { call } from "./core.js";
import type { Job } from "./jobs/turns.js";
import { PLANS, type Row, type Series } from "./report.js";

/** Reports each row as it is ready, together with those before it. */
export function* series({ start, goal, plan, rules }: Series): Job<Row[], Row[]> {
  const comparing = call(() => new Comparing(start, { ...rules, goal }, PLANS.indexOf(plan)));
  try {
    let rows: Row[] = [];
    for (;;) {
      const row: Row | undefined | null = call(() => comparing.advance());
      if (row === null) return rows;
      if (row) rows = [...rows, row];
      yield row && rows;
    }
  } finally {
    comparing.free();
  }
}

export { auditJob as audit } from "./audit.js";
