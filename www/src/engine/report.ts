// What the lab's reports are made of: rows of searches, audits, inversions and tables.

import * as wasm from "#wasm";
import { call } from "./core.js";
import type { Rules, RulesInForce, SearchResult } from "./search.js";
import type { Board, Move } from "./types.js";

/** In the order of the same lists in `src/wasm/report.rs`. */
export const PLANS = ["single", "standard", "weights", "depthLimits"] as const;
export const FORMATS = ["Markdown", "CSV", "LaTeX"] as const;

export type TableFormat = (typeof FORMATS)[number];

/** Searches to run on one puzzle. The sweeps vary one of the `rules` and keep the rest. */
export interface Series {
  start: Board;
  goal: Board;
  plan: (typeof PLANS)[number];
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

/** Boards and paths are text. */
export type Cell = string | number;

export interface Table {
  headings: string[];
  rows: Cell[][];
}

export function writeTable({ headings, rows }: Table, format: TableFormat): string {
  const text = [headings, ...rows].map((cells) => `${cells.join("\t")}\n`).join("");
  return call(() => wasm.writeTable(text, FORMATS.indexOf(format)));
}
