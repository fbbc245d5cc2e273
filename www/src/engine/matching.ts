// Finds the rules that give the count which someone's own program has printed.

import { Matcher, type MatchReport } from "#wasm";
import { call } from "./core.js";
import type { Job } from "./jobs/turns.js";
import type { Rules } from "./search.js";
import type { Board } from "./types.js";

export type { CountRange, Match, MatchReport, Quantity } from "#wasm";

interface MatchInput {
  start: Board;
  goal: Board;
  /** The algorithm, the heuristic and the numbers are kept. The other options are varied. */
  options: Rules;
  count: number;
}

/** Reports each whole percent that is done. */
export function* matchJob({ start, goal, options, count }: MatchInput): Job<number, MatchReport> {
  const matcher = call(() => new Matcher(start, { ...options, goal }, count));
  try {
    for (let percent = 0; ; ) {
      const report = matcher.advance();
      if (report) return report;
      const before = percent;
      percent = matcher.percent();
      yield percent === before ? undefined : percent;
    }
  } finally {
    matcher.free();
  }
}
