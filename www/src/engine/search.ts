// The textbook searches, one action at a time or straight to the end.

import * as wasm from "#wasm";
import { call } from "./core.js";
import type { Board, BoardLike } from "./types.js";

/** Every detail that changes a search's counts. One that the algorithm does not use is ignored. */
export interface SearchOptions {
  /** A board, or `standard` (the default), `blank-first` or `spiral`. */
  goal?: BoardLike;
  /** The default is `astar`. */
  algorithm?: "bfs" | "dfs" | "iddfs" | "greedy" | "astar" | "idastar" | "bidirectional";
  /** The order in which successors are made and tried. The default is `"LURD"`. */
  order?: string;
  /** When a node is tested. The default is `generate` for `bfs` and `dfs`, else `expand`. */
  goalTest?: "generate" | "expand";
  /** Which successors are discarded. The default is `path` for `dfs`, `iddfs` and `idastar`, else `all`. */
  duplicates?: "none" | "parent" | "path" | "all";
  /** The depth at which `dfs` stops expanding: 10 by default, `Infinity` for none. */
  depthLimit?: number;
  /**
   * `misplaced`, `manhattan` (the default), `linear-conflict`, `sequence`, `nilsson`, or a weighted
   * sum such as `"manhattan:1,sequence:3"`.
   */
  heuristic?: string;
  /** The w in f = g + w·h. The default is 1, and 0 gives uniform-cost search. */
  weight?: number;
  /** The number of generated nodes at which the search gives up. The default is 2,000,000. */
  nodeLimit?: number;
}

export interface SearchEvent {
  /** This list may grow. */
  type: "round" | "take" | "generate" | "discard" | "cutoff" | "goal";
  node: {
    id: number;
    parent?: number;
    move?: string;
    board: Board;
    g: number;
    h?: number;
    f?: number;
  };
}

export interface SearchResult {
  /** This list may grow. */
  status: "solved" | "cutoff" | "limit" | "unsolvable";
  moves?: string;
  generated: number;
  expanded: number;
  open: number;
  closed: number;
  peakOpen: number;
  maxDepth: number;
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

/** Prepares a search, which does nothing until it is stepped or run. */
export function search(start: BoardLike, options?: SearchOptions): Search {
  const searching = call(() => new wasm.Searching(start, options));
  let result: SearchResult | undefined;
  const advance = (actions: number): void => {
    result = searching.advance(actions);
    if (result) searching.free();
  };
  advance(0);
  return {
    step(): SearchEvent | undefined {
      if (result) return undefined;
      const event = searching.step();
      advance(0);
      return event;
    },
    run(): SearchResult {
      while (!result) advance(ACTIONS_PER_CALL);
      return { ...result };
    },
    close(): void {
      if (result) return;
      searching.abandon();
      advance(0);
    },
  };
}

/** The search options alone, as the lab holds them. */
export type Rules = Omit<SearchOptions, "goal">;

export interface RulesInForce extends Rules {
  algorithm: NonNullable<Rules["algorithm"]>;
  order: string;
  goalTest: NonNullable<Rules["goalTest"]>;
  nodeLimit: number;
  /** Whether any path found is sure to be a shortest one. */
  shortest: boolean;
}

/** The options that the algorithm uses, with their defaults filled in. */
export function rulesInForce(rules: Rules): RulesInForce {
  return call(() => wasm.rulesInForce(rules));
}
