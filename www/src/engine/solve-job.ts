// Drives the solver until it has a proof or its time is up.

import { Solving } from "#wasm";
import { call } from "./core.js";
import type { Job } from "./jobs/turns.js";
import type { Board } from "./types.js";

export interface Solved {
  status: "solved";
  /** Moves of the blank, such as `"LDRD"`. */
  moves: string;
  /** Whether it is proven that nothing is shorter. */
  optimal: boolean;
  /** No solution has fewer moves than this. */
  lowerBound: number;
}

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
    for (;;) {
      const better: Solved | undefined = solving.advance();
      best = better ?? best;
      if (best && (best.optimal || Date.now() >= deadline)) return best;
      yield better && { best: better };
      if (tablePercent !== solving.tablePercent()) {
        tablePercent = solving.tablePercent();
        yield { tablePercent };
      }
    }
  } finally {
    solving.free();
  }
}
