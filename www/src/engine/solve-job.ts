// Drives the solver until it has a proof or its time is up.

import { type Solved, Solving } from "#wasm";
import { call } from "./core.js";
import type { Job } from "./jobs/turns.js";
import type { Board } from "./types.js";

interface SolveInput {
  start: Board;
  goal: Board;
  /** By `Date.now()`, which the page and the worker share. */
  deadline: number;
}

type SolveProgress = { best: Solved } | { tablePercent: number | undefined };

export function* solveJob({ start, goal, deadline }: SolveInput): Job<SolveProgress, Solved> {
  const solving = call(() => new Solving(start, goal));
  try {
    let best: Solved | undefined;
    let tablePercent: number | undefined;
    while (!best || Date.now() < deadline) {
      const better = solving.advance();
      if (better?.optimal) return better;
      best = better ?? best;
      yield better && { best: better };
      if (tablePercent !== solving.tablePercent()) {
        tablePercent = solving.tablePercent();
        yield { tablePercent };
      }
    }
    return best;
  } finally {
    solving.free();
  }
}
