// A search that can be wound to any step, and asked for the part that is on show.

import type * as wasm from "#wasm";
import { type Explanation, type Moment, Replaying, type TreeNode } from "#wasm";
import { call } from "./core.js";
import type { SearchEvent, SearchOptions } from "./search.js";
import type { Board } from "./types.js";

export type { NodeState, Position } from "#wasm";
export type { Explanation as Term, Moment, TreeNode };
export type Unit = wasm.Unit;

/** It starts with the first round's roots on OPEN, and holds memory until it is freed. */
export class Replay {
  readonly #core: Replaying;

  constructor(start: Board, options: SearchOptions) {
    this.#core = call(() => new Replaying(start, options));
  }

  /** Does at most `actions`, and says whether it has reached `target` or the end. */
  seek(unit: Unit, target: number, actions: number): boolean {
    return this.#core.seek(unit, target, actions);
  }

  /** Goes forward to `target`, and gives each action on the way. */
  walk(unit: Unit, target: number): SearchEvent[] {
    const events = [];
    while (!this.seek(unit, target, 0)) events.push(this.#core.step());
    return events.filter((event) => event !== undefined);
  }

  /** Throws the error of a heuristic function that has failed, which has ended the search. */
  rethrow(): void {
    call(() => this.#core.rethrow());
  }

  moment(): Moment {
    return this.#core.moment();
  }

  /**
   * Brings `descendants` and `live` up to date. Gives two counts for each band of `depths` levels:
   * the finished nodes, then the waiting ones.
   */
  survey(depths: number): Uint32Array {
    return this.#core.survey(depths);
  }

  node(index: number): TreeNode {
    return this.#core.node(index);
  }

  /** The successors made so far, in order, with the discarded ones. */
  successors(index: number): TreeNode[] {
    return this.#core.successors(index);
  }

  /** At most `count` of the node and its ancestors, going up. */
  lineage(index: number | undefined, count: number): TreeNode[] {
    if (index === undefined || count < 1) return [];
    const node = this.node(index);
    return [node, ...this.lineage(node.parent, count - 1)];
  }

  /** Part of OPEN in the order in which it will be taken, or of CLOSED with the newest first. */
  list(name: "open" | "closed", from: number, count: number): number[] {
    return [...this.#core[name](from, count)];
  }

  /** How the node's h comes about, heuristic by heuristic. */
  explain(index: number): Explanation[] {
    return this.#core.explain(index);
  }

  free(): void {
    this.#core.free();
  }
}
