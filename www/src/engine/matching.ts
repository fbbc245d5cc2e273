// Finds the rules that give the count which someone's own program has printed.

import { type MatchReport, matchedOptions, startMatch } from "#tools";
import { call } from "./core.js";
import { coreJob } from "./jobs/core-job.js";
import type { Job } from "./jobs/turns.js";
import type { Rules, SearchOptions } from "./search.js";
import type { Board } from "./types.js";

export type { Match, MatchReport } from "#tools";

export interface MatchInput {
  start: Board;
  goal: Board;
  /** The options that stay as they are, from `withoutDetails`. */
  options: Rules;
  count: number;
}

/** Leaves the algorithm, a named heuristic and the numbers. The other options are the ones varied. */
export function withoutDetails(options: SearchOptions): Rules {
  const varied: string[] = call(matchedOptions);
  const stays = ([name, value]: [string, unknown]): boolean =>
    !varied.includes(name) && typeof value !== "function";
  return Object.fromEntries(Object.entries(options).filter(stays));
}

/** Reports each whole percent that is done. */
export function matchJob({ start, goal, options, count }: MatchInput): Job<number, MatchReport> {
  return coreJob(() => startMatch(start, { ...options, goal }, count));
}
