// What the lab's reports are made of: timed searches and tables.

import type { Cell, Format, SearchResult, Table } from "#tools";
import * as wasm from "#tools";
import { type ComparedRow, compareJob, type Shortest, type Sweep } from "./compare.js";
import { call } from "./core.js";
import { toPuzzleError } from "./error.js";
import { coreJob } from "./jobs/core-job.js";
import type { Job } from "./jobs/turns.js";
import type { Rules } from "./search.js";
import type { Board } from "./types.js";

export { standardNodeLimit, standardSearches, textbookSearches } from "./compare.js";
export type { Cell, Format, Sweep, Table };

const COLUMNS = [
  ...(["search", "rules", "start", "goal", "result", "moves", "operators"] as const),
  ...(["generated", "expanded", "open", "closed", "peakOpen", "maxDepth", "time"] as const),
  ...(["shortest", "discarded", "branchingFactor"] as const),
];

export type Column = (typeof COLUMNS)[number];

/** One search or, with a `sweep`, the same search at each value of that option. */
export interface Series {
  start: Board;
  goal: Board;
  options: Rules;
  sweep?: Sweep;
}

export interface Finished {
  /** In a sweep, this search's weight or depth limit. */
  setting: number;
  result: SearchResult;
  shortest?: Shortest;
  /** The search's numbers and path, as cells of a table. */
  cells: [string, Cell][];
}

/** Reports each search as it ends, together with those before it. */
export function* seriesJob({ start, goal, options, sweep }: Series): Job<Finished[], Finished[]> {
  const searches = sweep ? { sweep, rules: options } : { searches: [options] };
  let all: Finished[] = [];
  for (const news of compareJob({ boards: [{ start, goal }], ...searches })) {
    const row = news?.rows.at(0);
    if (row) all = [...all, finished(row)];
    yield row && all;
  }
  return all;
}

function finished({ rules, run, error }: ComparedRow): Finished {
  if (!run) throw toPuzzleError(error);
  const { status, path, shortest, figures } = run;
  const places: Record<string, number> = { time: 3, branchingFactor: 2 };
  const cells = Object.entries(figures)
    .filter(([, number]) => number !== undefined)
    .map(([name, number]): [string, Cell] => [
      name,
      name in places ? { decimal: [number, places[name]] } : { number },
    ]);
  if (path !== undefined) cells.push(["operators", { moves: path }]);
  const setting = rules.depthLimit ?? rules.weight ?? 1;
  return { setting, result: { ...figures, status, moves: path }, shortest, cells };
}

export interface MeanCost {
  nodes: number;
  branchingFactor: number;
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
  const { goal, searches, deepest, boards } = input;
  const depths = Array.from({ length: deepest / 2 }, (_, index) => 2 * index + 2);
  let rows: DepthRow[] = [];
  for (const news of compareJob({ samples: { goal, depths, boards }, searches, rows: false })) {
    const first = news?.means.at(0);
    const cost = (search: number): MeanCost | undefined => {
      const mean = news?.means.find((mean) => mean.search === search);
      if (!mean || mean.statuses.solved !== mean.total) return undefined;
      return { nodes: mean.figures.successors, branchingFactor: mean.figures.branchingFactor ?? 0 };
    };
    const means = [...searches.keys()].map(cost);
    if (first) rows = [...rows, { depth: first.depth ?? 0, boards: first.total, means }];
    yield first && rows;
  }
  return rows;
}

/** Gives the true distance of every board that can reach the goal, as CSV. */
export function distancesJob(goal: Board): Job<never, string> {
  return coreJob(() => wasm.startDistances(goal));
}

/** Every column of the comparison's table, in order. */
export function comparisonColumns(): Column[] {
  return COLUMNS;
}

export function writeTable({ headings, rows }: Table, format: Format): string {
  return call(() => wasm.writeTable(headings, rows, format));
}
