// Check my program: explains the boards, or the count, that someone's own program has printed.

import { type Diagnosis, type MatchReport, matchedOptions, startExplain, startMatch } from "#tools";
import { call } from "./core.js";
import { coreJob } from "./jobs/core-job.js";
import type { Job } from "./jobs/turns.js";
import type { Rules } from "./search.js";
import type { Board } from "./types.js";

export type { Cause, Match, WrongStep } from "#tools";
export type { Diagnosis, MatchReport };

interface TraceInput {
  text: string;
  /** A goal's name, which suits boards of any size, or a board as text. */
  goal: string;
  /** The shape of a flat list that is not square. */
  size?: string;
  options: Rules;
}

/** Reports each whole percent that is done. */
export function explainJob({ text, goal, size, options }: TraceInput): Job<number, Diagnosis> {
  return coreJob(() => startExplain(text, goal, { ...options, size }));
}

export interface MatchInput {
  start: Board;
  goal: Board;
  /** The options that are held fixed. */
  options: Rules;
  count: number;
}

/** Drops the options that a match should vary, such as the move order. Those left are held fixed. */
export function withoutDetails(options: Rules): Rules {
  const varied: string[] = call(matchedOptions);
  return Object.fromEntries(Object.entries(options).filter(([name]) => !varied.includes(name)));
}

/** Reports each whole percent that is done. */
export function matchJob({ start, goal, options, count }: MatchInput): Job<number, MatchReport> {
  return coreJob(() => startMatch(start, { ...options, goal }, count));
}
