// What the lab's reports are made of: timed searches, inversions and tables.

import type { Column, Finished, Format, MeanCost, Parity, Sweep, Table } from "#wasm";
import * as wasm from "#wasm";
import { call } from "./core.js";
import type { Job } from "./jobs/turns.js";
import type { Rules } from "./search.js";
import type { Board } from "./types.js";

export type { Cell, Column, Finished, Format, MeanCost, Sweep, Table } from "#wasm";

/** One search or, with a `sweep`, the same search at each value of that option. */
export interface Series {
  start: Board;
  goal: Board;
  options: Rules;
  sweep?: Sweep;
}

/** Reports each search as it ends, together with those before it. */
export function* seriesJob({ start, goal, options, sweep }: Series): Job<Finished[], Finished[]> {
  const comparing = call(() => new wasm.Comparing(start, { ...options, goal }, sweep));
  try {
    let all: Finished[] = [];
    while (!comparing.done) {
      const finished = call(() => comparing.advance());
      if (finished) all = [...all, finished];
      yield finished && all;
    }
    return all;
  } finally {
    comparing.free();
  }
}

export interface ManyBoards {
  goal: Board;
  searches: Rules[];
  deepest: number;
  /** The most boards to take at each depth. */
  boards: number;
}

export interface DepthRow {
  depth: number;
  boards: number;
  /** One for each search. It is missing if the search failed on any board. */
  means: (MeanCost | undefined)[];
}

/** Reports each even depth as it ends, together with those before it. */
export function* manyBoardsJob(input: ManyBoards): Job<DepthRow[], DepthRow[]> {
  let rows: DepthRow[] = [];
  for (let depth = 2; depth <= input.deepest; depth += 2) {
    const sampling = call(() => new wasm.Sampling(input.goal, depth, input.boards));
    try {
      const row: DepthRow = { depth, boards: sampling.boards(), means: [] };
      if (row.boards === 0) break;
      for (const search of input.searches) row.means.push(yield* meanCost(sampling, search));
      rows = [...rows, row];
      yield rows;
    } finally {
      sampling.free();
    }
  }
  return rows;
}

function* meanCost(sampling: wasm.Sampling, search: Rules): Job<never, MeanCost | undefined> {
  call(() => sampling.choose(search));
  for (;;) {
    const progress = sampling.advance();
    if (progress !== "working") return progress === "failed" ? undefined : progress.done;
    yield;
  }
}

/** Gives the true distance of every board that can reach the goal, as CSV. */
export function* distancesJob(goal: Board): Job<never, string> {
  const listing = call(() => new wasm.ListingDistances(goal));
  try {
    let csv = "";
    for (let piece = listing.advance(); piece; piece = listing.advance()) {
      csv += piece;
      yield;
    }
    return csv;
  } finally {
    listing.free();
  }
}

/** The ten searches of the standard comparison, each as `NAME OPTION=VALUE …`. */
export function standardSearches(): string[] {
  return call(wasm.standardSearches);
}

/** The three searches in Russell and Norvig's table of search costs, in the same form. */
export function textbookSearches(): string[] {
  return call(wasm.textbookSearches);
}

/** The node limit of the standard searches, which is lower on a large board. */
export function standardNodeLimit(goal: Board): number {
  return call(() => wasm.standardNodeLimit(goal));
}

export function countInversions(board: Board): Parity {
  return call(() => wasm.countInversions(board));
}

/** Every column of the comparison's table, in order. */
export function comparisonColumns(): Column[] {
  return call(wasm.comparisonColumns);
}

export function writeTable({ headings, rows }: Table, format: Format): string {
  return call(() => wasm.writeTable(headings, rows, format));
}
