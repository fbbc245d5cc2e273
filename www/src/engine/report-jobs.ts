// The lab's long work: series of searches, and the audit of a heuristic. Each export is a job.

import { Auditing, Comparing } from "#wasm";
import { call } from "./core.js";
import type { Job } from "./jobs/turns.js";
import { type Audit, PLANS, type Row, type Series } from "./report.js";
import type { Board } from "./types.js";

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

/** Reports each whole percent that is done. */
export function* audit(input: { goal: Board; heuristic?: string }): Job<number, Audit> {
  const auditing = call(() => new Auditing(input.goal, input));
  try {
    for (let percent = 0; percent < 100; ) {
      const before = percent;
      percent = Math.floor(call(() => auditing.advance()) * 100);
      yield percent > before ? percent : undefined;
    }
    return auditing.findings();
  } finally {
    auditing.free();
  }
}
