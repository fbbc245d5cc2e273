// A list of searches, run on a set of boards.

import type { Compared } from "#tools";
import * as wasm from "#tools";
import { call } from "./core.js";
import { coreJob } from "./jobs/core-job.js";
import type { Job } from "./jobs/turns.js";
import type { Rules } from "./search.js";
import type { Board, BoardLike } from "./types.js";

export type { Compared, ComparedMean, ComparedRow, Figures, Shortest } from "#tools";

/** The option that a sweep varies: A*'s weight, or the depth limit of depth-first search. */
export type Sweep = "weight" | "depthLimit";

/** A listed search with no `nodeLimit` gets the standard one. A sweep never goes above that. */
type Searches = { searches: Rules[] } | { sweep: Sweep; rules: Rules };

/** A sample has the same boards for everyone. It needs a goal of up to 10 cells. */
type Boards =
  | { boards: { start: BoardLike; goal?: BoardLike }[] }
  | { samples: { goal: Board; depths: number[]; boards: number } };

/** With `rows: false` only the means are sent, which suits thousands of boards. */
export type Comparison = Searches & Boards & { rows?: boolean };

/** Each report has only the rows and means that are new. The result has them all. */
export function* compareJob(comparison: Comparison): Job<Compared, Compared> {
  const all: Compared = { share: 1, rows: [], means: [] };
  for (const news of coreJob(() => wasm.startCompare(comparison))) {
    all.rows.push(...(news?.rows ?? []));
    all.means.push(...(news?.means ?? []));
    yield news;
  }
  return all;
}

/** The ten searches of the standard comparison, each as `NAME OPTION=VALUE …`. */
export function standardSearches(): string[] {
  return call(wasm.standardSearches);
}

/** The three searches in Russell and Norvig's table of search costs, in the same form. */
export function textbookSearches(): string[] {
  return call(wasm.textbookSearches);
}

/** The node limit of a search that has none of its own. It is lower on a large board. */
export function standardNodeLimit(goal: Board): number {
  return call(() => wasm.standardNodeLimit(goal));
}
