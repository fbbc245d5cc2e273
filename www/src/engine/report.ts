// What the lab's reports are made of: rows of searches, audits, inversions and tables.

import * as wasm from "#wasm";
import { call } from "./core.js";
import type { Rules, RulesInForce, SearchResult } from "./search.js";
import type { Board, Move } from "./types.js";

/** Searches to run on one puzzle. The sweeps vary one of the `rules` and keep the rest. */
export interface Series {
  start: Board;
  goal: Board;
  plan: "standard" | "single" | "depthLimits" | "weights";
  rules?: Rules;
}

/** One finished search. */
export interface Row {
  rules: RulesInForce;
  result: SearchResult;
  milliseconds: number;
  /** Absent if there is no path, or no proof either way. */
  shortest?: boolean;
}

export interface Example {
  board: Board;
  distance: number;
  h: number;
}

/** A heuristic over every solvable board. */
export interface Audit {
  boards: number;
  mean: number;
  /** The values of h at each true distance. */
  byDistance: { least: number; mean: number; most: number }[];
  overestimated: number;
  /** The worst overestimate. Absent if the heuristic is admissible. */
  overestimate?: Example;
  /** A move on which h drops by more than 1. Absent if the heuristic is consistent. */
  drop?: { before: Example; move: Move; after: number };
}

export interface Inversions {
  /** For each cell, how many smaller tiles come after its tile. */
  smallerAfter: number[];
  inversions: number;
  /** From 1 at the top, on the even widths where it counts. */
  blankRow?: number;
  /** The number whose parity no move can change. */
  total: number;
}

export function countInversions(board: Board): Inversions {
  return call(() => wasm.countInversions(board));
}

export type Cell = string | number | Board | { moves: string };

export interface Table {
  headings: string[];
  rows: Cell[][];
}

export type TableFormat = "markdown" | "csv" | "latex";

export function writeTable({ headings, rows }: Table, format: TableFormat): string {
  return call(() => wasm.writeTable([headings, ...rows].flat(), headings.length, format));
}
