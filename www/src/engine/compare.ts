// A search run on a set of boards, and the texts that name searches and boards.

import type { BoardList, Compared } from "#tools";
import * as wasm from "#tools";
import { call } from "./core.js";
import { coreJob } from "./jobs/core-job.js";
import type { Job } from "./jobs/turns.js";
import type { Boards } from "./rules.js";
import type { Rules } from "./search.js";
import type { Board } from "./types.js";

export type { BoardList, Compared, Line } from "#tools";

/** The page draws again after each report, so the rows of this long a time are sent together. */
const REPORT_MS = 250;

/** The option that a sweep varies: A*'s weight, or the depth limit of depth-first search. */
export type Sweep = "weight" | "depthLimit";

/** Given boards, or seeded samples at each depth. Samples need a goal of up to 10 cells. */
export type BoardSet =
  { boards: Boards[] } | { samples: { goal: Board; depths: number[]; boards: number } };

/** A search with no `nodeLimit` gets the standard one. A sweep never goes above that. */
type Input = BoardSet & { options: Rules; sweep?: Sweep };

/** Runs one search on a set of boards. The first report is empty, and each later one has what is new. */
export function* compareJob(input: Input): Job<Compared, void> {
  yield { share: 0, rows: [], means: [] };
  let waiting: Compared[] = [];
  let reportedAt = performance.now();
  const report = (): Compared => ({
    share: waiting.at(-1)?.share ?? 1,
    rows: waiting.flatMap(({ rows }) => rows),
    means: waiting.flatMap(({ means }) => means),
  });
  for (const news of coreJob(() => wasm.startCompare(input))) {
    if (news) waiting.push(news);
    const isDue = waiting.length > 0 && performance.now() - reportedAt > REPORT_MS;
    yield isDue ? report() : undefined;
    if (isDue) [waiting, reportedAt] = [[], performance.now()];
  }
  yield report();
}

/** Reads any number of boards. `goal` is for each one that has none written beside it. */
export function boardListJob({
  text,
  goal,
}: {
  text: string;
  goal: string;
}): Job<never, BoardList> {
  return coreJob(() => wasm.startBoardList(text, goal));
}

/** Reads `NAME OPTION=VALUE …`, as the command line's `--search` does. */
export function readSearch(text: string): Rules {
  return call(() => wasm.readSearch(text));
}

/** The texts of the ten searches of the standard comparison. */
export function standardSearches(): string[] {
  return call(wasm.standardSearches);
}

/** The texts of the three searches in Russell and Norvig's table of search costs. */
export function textbookSearches(): string[] {
  return call(wasm.textbookSearches);
}

/** The node limit of a search that has none of its own. It is lower on a large board. */
export function standardNodeLimit(goal: Board): number {
  return call(() => wasm.standardNodeLimit(goal));
}
