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
  parent?: number;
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

/** It starts with the first round's roots on OPEN, and holds memory until it is freed. */
export class Replay {
  readonly #core: wasm.Searching;

  constructor(start: Board, options: SearchOptions) {
    this.#core = call(() => new wasm.Searching(start, options));
    this.#core.rewind();
  }

  /** Does at most `actions`, and says whether it has reached `target` or the end. */
  seek(unit: Unit, target: number, actions: number): boolean {
    return this.#core.seek(unit, target, actions);
  }

  /** Goes forward to `target`, and gives each action on the way. */
  walk(unit: Unit, target: number): SearchEvent[] {
    const events = [];
    while (!this.seek(unit, target, 0)) events.push(this.#core.step());
    return events.filter(Boolean);
  }

  moment(): Moment {
    const { goal, twin, ...moment } = this.#core.moment();
    return { ...moment, goals: [goal, twin].filter((index) => index !== undefined) };
  }

  /**
   * Brings `descendants` and `live` up to date. Gives two counts for each band of `depths` levels:
   * the finished nodes, then the waiting ones.
   */
  survey(depths: number): Uint32Array {
    return this.#core.survey(depths);
  }

  node(index: number): TreeNode {
    return flatten(this.#core.node(index));
  }

  /** Those made so far, in order, with the discarded ones. */
  successors(index: number): TreeNode[] {
    return [0, 1, 2, 3]
      .map((nth) => this.#core.node(index, nth))
      .filter(Boolean)
      .map(flatten);
  }

  /** At most `count` of the node and its ancestors, going up. */
  lineage(index: number | undefined, count: number): TreeNode[] {
    if (index === undefined || count < 1) return [];
    const node = this.node(index);
    return [node, ...this.lineage(node.parent, count - 1)];
  }

  /** Part of OPEN in the order in which it will be taken, or of CLOSED with the newest first. */
  list(name: "open" | "closed", from: number, count: number): number[] {
    return [...this.#core.list(name === "open", from, count)];
  }

  explain(index: number): Term[] {
    return this.#core.explain(index);
  }

  free(): void {
    this.#core.free();
  }
}

function flatten({ event, ...standing }: TreeNode & { event: { node: object } }): TreeNode {
  return { ...event.node, ...standing };
}
