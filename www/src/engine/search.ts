// The textbook searches, one action at a time or straight to the end.

import type {
  AlgorithmEntry,
  OptionEntry,
  OptionName,
  RulesInForce,
  SearchEvent,
  SearchResult,
} from "#wasm";
import * as wasm from "#wasm";
import { call } from "./core.js";
import type { Job } from "./jobs/turns.js";
import { oneCallAtATime } from "./own-heuristic.js";
import type { Board, BoardLike } from "./types.js";

export type { Algorithm, Counts, HeuristicName } from "#wasm";
export type { OptionName, RulesInForce, SearchEvent, SearchResult };

/** The search options that can be saved and sent to the worker, which a function cannot. */
export type Rules = Partial<wasm.Rules>;

/** Every detail that changes a search's counts. One that the algorithm does not use is ignored. */
export interface SearchOptions extends Omit<Rules, "heuristic"> {
  /** A board, or `standard` (the default), `blank-first` or `spiral`. */
  goal?: BoardLike;
  /**
   * A name such as `manhattan` (the default), a formula such as `"max(manhattan, pattern(1 2 3))"`, or
   * a function that returns a finite number, 0 or more.
   */
  heuristic?: string | ((board: Board, goal: Board) => number);
}

export interface Search {
  /** The next action, or `undefined` once the search has ended. */
  step(): SearchEvent | undefined;
  /** Goes on from wherever `step` has reached. */
  run(): SearchResult;
  /** Abandons the search, which then ends as `limit`. One that ends by itself needs no closing. */
  close(): void;
}

const ACTIONS_PER_CALL = 1_000_000;
/** About a millisecond of work. */
const ACTIONS_PER_SLICE = 3000;

/** Prepares a search, which does nothing until it is stepped or run. */
export function search(start: BoardLike, options?: SearchOptions): Search {
  const searching = call(() => new wasm.Searching(start, options));
  const callAlone = oneCallAtATime();
  let result: SearchResult | undefined;

  /** Runs bindings, and frees the search if it has ended. A heuristic that throws ends it too. */
  const work = <Value>(bindings: () => Value): Value =>
    callAlone(() => {
      try {
        return bindings();
      } finally {
        result = searching.result();
        if (result) searching.free();
      }
    });

  // An unsolvable puzzle's search has ended before its first step.
  work(() => undefined);
  return {
    step: () => (result ? undefined : work(() => searching.step())),
    run(): SearchResult {
      while (!result) work(() => searching.advance(ACTIONS_PER_CALL));
      return { ...result };
    },
    close(): void {
      if (!result) work(() => searching.abandon());
    },
  };
}

/** Runs a search to its end as long work, for a page that wants only the result. */
export function* searchJob(
  start: Board,
  options: Rules & { goal: Board },
): Job<never, SearchResult> {
  const searching = call(() => new wasm.Searching(start, options));
  try {
    for (;;) {
      searching.advance(ACTIONS_PER_SLICE);
      const result = searching.result();
      if (result) return result;
      yield;
    }
  } finally {
    searching.free();
  }
}

/** A heuristic's value for a board. The default is the Manhattan distance to the standard goal. */
export function estimate(
  board: BoardLike,
  options?: Pick<SearchOptions, "goal" | "heuristic">,
): number {
  return call(() => wasm.estimate(board, options));
}

/** The options that apply to a search, with their defaults filled in, and what follows from them. */
export function rulesInForce(options: SearchOptions): RulesInForce {
  return call(() => wasm.rulesInForce(options));
}

/** The options that apply to a search, in the order of a form, with the values that it can take. */
export function searchOptions(options: SearchOptions): OptionEntry[] {
  return call(() => wasm.searchOptions(options));
}

export function algorithms(): AlgorithmEntry[] {
  return call(wasm.algorithms);
}
