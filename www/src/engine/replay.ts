// A search that can be wound to any step, and asked for the part that is on show.

import * as wasm from "#wasm";
import { call } from "./core.js";
import type { SearchEvent, SearchOptions, SearchResult } from "./search.js";
import type { Board, Move } from "./types.js";

/** What a position is counted in. The end of a unit is also the end of each smaller one. */
export const Unit = { action: 0, expansion: 1, round: 2 } as const;
export type Unit = (typeof Unit)[keyof typeof Unit];

/** How many of each unit are complete. */
export type Position = [actions: number, expansions: number, rounds: number];

/** Where the search stands. Nodes are named by their index in the round. */
export interface Moment {
  position: Position;
  /** The largest unit that the last action completed. */
  completed: Unit;
  action: SearchEvent["type"];
  /** The node that was taken last. */
  current?: number;
  /** Whether that node gave A* a shorter way to a known board. */
  shortcut: boolean;
  /** The round's depth limit, or its bound on f. */
  bound: number;
  /** The size of the round's tree. */
  nodes: number;
  /** The goal node, or the two at which a bidirectional search met. */
  goals: number[];
  counts: Omit<SearchResult, "status" | "moves">;
  result?: SearchResult;
}

export interface TreeNode {
  /** A discarded successor has none. */
  index?: number;
  state: "open" | "closed" | "cutoff" | "replaced" | "discarded";
  move?: Move;
  board: Board;
  g: number;
  h?: number;
  f?: number;
  /** Whether it descends from the goal, in a bidirectional search. */
  fromGoal: boolean;
  /** Its place in the round's order of expansion, from 1. */
  order?: number;
  descendants: number;
  /** Whether any descendant still waits to be taken. */
  live: boolean;
}

/** One measure in a heuristic, and what the tile in each cell adds to it before the weight. */
export interface Term {
  name: "misplaced" | "manhattan" | "linear-conflict" | "sequence";
  weight: number;
  cells: number[];
}

export interface Replay {
  /** Does at most `actions`, adding each to `events`, and says whether it has reached `target`. */
  seek(unit: Unit, target: number, actions: number, events?: SearchEvent[]): boolean;
  moment(): Moment;
  /**
   * Brings `descendants` and `live` up to date. Gives two counts for each band of `depths` levels:
   * the finished nodes, then the waiting ones.
   */
  survey(depths: number): Uint32Array;
  node(index: number): TreeNode;
  /** Those made so far, in order, with the discarded ones. */
  successors(index: number): TreeNode[];
  /** In the order in which it will be taken. */
  open(from: number, count: number): Uint32Array;
  /** Newest first. */
  closed(from: number, count: number): Uint32Array;
  /** The node, then its ancestors. */
  lineage(index: number, count: number): Uint32Array;
  movesTo(index: number): string;
  explain(index: number): Term[];
  free(): void;
}

/** Starts with the first round's roots on OPEN. */
export function createReplay(start: Board, options: SearchOptions): Replay {
  return call(() => new wasm.Replaying(start, options));
}
