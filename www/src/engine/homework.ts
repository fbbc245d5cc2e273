// Setting and marking homework. The generators are jobs, which the worker runs.

import type { Exercise, MarkedRow, Shortfall } from "#wasm";
import * as wasm from "#wasm";
import { call } from "./core.js";
import type { Job } from "./jobs/turns.js";
import type { Rules } from "./search.js";
import type { Board } from "./types.js";

export type { CountCheck, Grade, Key, Reason } from "#wasm";
export type { Exercise, MarkedRow, Shortfall };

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

export type MadeSet = { exercises: Exercise[] } | { shortfall: Shortfall };

/** Makes a set, and reports the share of its boards that are found. */
export function* setJob(recipe: Recipe): Job<number, MadeSet> {
  const making = call(() => new wasm.MakingSet(recipe.goal, recipe.options, recipe));
  try {
    const exercises: Exercise[] = [];
    while (exercises.length < recipe.students) {
      const { exercise, shortfall } = making.advance();
      if (shortfall) return { shortfall };
      if (exercise) exercises.push(exercise);
      yield exercise ? exercises.length / recipe.students : undefined;
    }
    return { exercises };
  } finally {
    making.free();
  }
}

/** A range of expansions that evens out the work, and in which the set is sure to exist. */
export function* suggestionJob(recipe: Recipe): Job<number, [number, number] | undefined> {
  const students = call(() => wasm.sampleSize(recipe.students));
  const unlimited = { ...recipe, students, least: undefined, most: undefined };
  let sample = yield* setJob(unlimited);
  if ("shortfall" in sample && sample.shortfall.cause === "tooFew")
    sample = yield* setJob({ ...unlimited, students: sample.shortfall.exist });
  if ("shortfall" in sample) return undefined;
  const expansions = Uint32Array.from(sample.exercises, ({ key }) => key.expanded);
  const range = wasm.suggestedRange(expansions, recipe.students);
  return range && [range[0], range[1]];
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

/** Marks the text of a spreadsheet, and reports the share of its rows that are done. */
export function* markJob(input: Assignment & { text: string }): Job<number, MarkedRow[]> {
  const { text, start, goal, problems, options } = input;
  const marking = call(() => new wasm.MarkingAnswers(text, start, goal, problems, options));
  try {
    for (let reported = 0; ; ) {
      const percent = marking.advance();
      if (percent === undefined) return marking.rows();
      yield percent > reported ? percent / 100 : undefined;
      reported = percent;
    }
  } finally {
    marking.free();
  }
}

/** Whether a file is an Excel or WPS workbook, which must be saved as CSV first. */
export function isWorkbook(bytes: Uint8Array): boolean {
  return call(() => wasm.isWorkbook(bytes.subarray(0, 4)));
}
