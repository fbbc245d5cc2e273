// The room that a node takes in the drawing, in the drawing's own units.

import type { TreeNode } from "../../engine/replay.js";
import { costsOf } from "../model/labels.js";

export const CELL = 24;
const DISCARDED_CELL = 16;
export const COST_SIZE = 15;

interface NodeSize {
  /** Of its board or, if they are wider, of the labels above it. */
  width: number;
  height: number;
  /** The width of the costs on its right. */
  beside: number;
}

/** A successor that was discarded as it was made has no index, and is drawn small. */
export function cellOf({ index }: TreeNode): number {
  return index === undefined ? DISCARDED_CELL : CELL;
}

/** A search with no heuristic has only g, which is the same across a level and is written once. */
export function costsBeside(node: TreeNode): string[] {
  return node.h === undefined || node.index === undefined ? [] : costsOf(node, 2);
}

export function sizeOfNode(node: TreeNode): NodeSize {
  const { rows, cols } = node.board;
  const labels = 18 * `${node.index ?? 0}`.length + 28;
  const longest = Math.max(0, ...costsBeside(node).map(({ length }) => length));
  return {
    width: Math.max(cols * cellOf(node) + 4, labels),
    height: rows * cellOf(node),
    beside: longest && longest * COST_SIZE * 0.66 + 10,
  };
}
