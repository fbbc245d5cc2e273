// The room that a node takes in the drawing, in the drawing's own units.

import type { TreeNode } from "../../engine/replay.js";
import { costsOf } from "../model/labels.js";

export const CELL = 24;
const DISCARDED_CELL = 16;
export const COST_SIZE = 15;
export const BADGE_DIGIT = 8;

interface NodeSize {
  /** Of its board or, if they are wider, of the labels above it. */
  width: number;
  height: number;
  /** The room on its left for a long number in its badge. */
  before: number;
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
  const boardWidth = cols * cellOf(node);
  const width = Math.max(boardWidth + 4, labels);
  // A badge of one digit fits in the gap between two nodes, and each further digit widens it.
  const badge = BADGE_DIGIT * `${node.order ?? 0}`.length - 6;
  return {
    width,
    before: Math.max(badge - (width - boardWidth) / 2, 0),
    height: rows * cellOf(node),
    beside: longest && longest * COST_SIZE * 0.66 + 10,
  };
}
