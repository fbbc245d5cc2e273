// A search that can be wound to any step, and asked for the part that is on show.

import { Replaying, type TreeNode, type Unit } from "#wasm";
import { call } from "./core.js";
import type { SearchEvent, SearchOptions } from "./search.js";
import type { Board } from "./types.js";

export type { Judgement, Moment, Position, Question, TreeNode, Unit } from "#wasm";
export { MapPainting } from "#wasm";

/** It starts with the first round's roots on OPEN, and holds memory until it is freed. */
export class Replay extends Replaying {
  static of(start: Board, options: SearchOptions): Replay {
    return call(() => new Replay(start, options));
  }

  /** Goes forward to `target`, and gives each action on the way. */
  walk(unit: Unit, target: number): SearchEvent[] {
    const events = [];
    while (!this.seek(unit, target, 0)) events.push(this.step());
    return events.filter((event) => event !== undefined);
  }

  override rethrow(): void {
    call(() => super.rethrow());
  }

  /** At most `count` of the node and its ancestors, going up. */
  lineage(index: number | undefined, count: number): TreeNode[] {
    if (index === undefined || count < 1) return [];
    const node = this.node(index);
    return [node, ...this.lineage(node.parent, count - 1)];
  }

  /** Part of OPEN in the order in which it will be taken, or of CLOSED with the newest first. */
  list(name: "open" | "closed", from: number, count: number): number[] {
    return [...this[name](from, count)];
  }
}
