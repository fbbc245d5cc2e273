// Setting and marking homework. The long work is in jobs, which the worker runs.

import type { ColumnRole, MadeSet, MarkedSheet } from "#tools";
import * as wasm from "#tools";
import { call } from "./core.js";
import { coreJob } from "./jobs/core-job.js";
import type { Job } from "./jobs/turns.js";
import type { Rules } from "./search.js";
import type { Board } from "./types.js";

export type {
  Choice,
  CountCheck,
  Exercise,
  MarkedRow,
  OrderCheck,
  Reason,
  Shortfall,
} from "#tools";
export type { ColumnRole, MadeSet, MarkedSheet };

/** All that decides a set. The same recipe gives the same boards for good. */
export interface Recipe {
  goal: Board;
  /** The search that the students run. */
  options: Rules;
  distance: number;
  students: number;
  seed: number;
  /** The fewest and the most nodes that the search may expand. */
  least?: number;
  most?: number;
}

/** Makes a set, and reports each whole percent of its boards that are found. */
export function setJob(recipe: Recipe): Job<number, MadeSet> {
  return coreJob(() => wasm.startSet(recipe));
}

/** A range of expansions that evens out the work, and in which the set is sure to exist. */
export function suggestionJob(recipe: Recipe): Job<number, [number, number] | undefined> {
  return coreJob(() => wasm.startSuggestion(recipe));
}

/** What the students were asked. */
export interface Assignment {
  /** The board of a sheet that has only names and answers. */
  start?: Board;
  /** A goal's name, which suits boards of any size, or a board as text. */
  goal: string;
  /** The set's boards, which a row may give by number. */
  problems: Board[];
  options: Rules;
}

/** The columns that the teacher has chosen, counted from 0. The other roles' are found. */
export type Chosen = Partial<Record<ColumnRole, number[]>>;

/** Marks the text of a spreadsheet, and reports each whole percent of its rows that are done. */
export function markJob(
  input: Assignment & { text: string; chosen?: Chosen },
): Job<number, MarkedSheet> {
  return coreJob(() => wasm.startMarking(input));
}

/** Whether a file is an Excel or WPS workbook, which must be saved as CSV first. */
export function isWorkbook(bytes: Uint8Array): boolean {
  return call(() => wasm.isWorkbook(bytes.subarray(0, 4)));
}
