// Places the nodes of a round as a tidy tree.

import type { Moment, Replay, TreeNode } from "../../engine/replay.js";
import type { Choices } from "../model/lab.js";
import { sizeOfNode } from "./measures.js";

const GAP = 10;
/** The least and the most room between two levels. */
const EDGE_HEIGHT = { least: 34, most: 170 };
const MARGIN = 24;
/** The room for the labels of the levels. */
const LEVEL_LABEL = 48;

/** A node in the drawing. `x` is its middle and `y` its top. */
export interface Placed {
  key: string;
  node: TreeNode;
  parent?: Placed;
  children: Placed[];
  x: number;
  y: number;
  /** Whether it is the goal or, before there is one, the node that was taken last. */
  current: boolean;
  /** Whether it is one of the two nodes at which a bidirectional search has met. */
  meets: boolean;
  selected: boolean;
  /** Whether it is on the way to the goal or, before there is one, to the current node. */
  trail: "solution" | "current" | undefined;
}

export interface Layout {
  /** Each parent comes before its children. */
  nodes: Placed[];
  width: number;
  height: number;
  /** The depth and the middle of each level that is to be labelled. */
  levels: { g: number; y: number }[];
}

/** A wide tree spreads its levels apart, so that its width over its height comes nearer `aspect`. */
export function layOut(
  replay: Replay,
  moment: Moment,
  choices: Choices,
  aspect = Infinity,
): Layout {
  const nodes = readNodes(replay, moment, choices);
  return { nodes, ...place(nodes, aspect) };
}

function readNodes(replay: Replay, moment: Moment, choices: Choices): Placed[] {
  const { current, goals } = moment;
  const isSolved = goals.length > 0;
  const successorsToDraw = (index: number): TreeNode[] => {
    const withDiscarded = choices.keepDiscarded || (index === current && !isSolved);
    return replay.successors(index).filter((child) => withDiscarded || child.index !== undefined);
  };

  const nodes: Placed[] = [];
  const add = (node: TreeNode, parent?: Placed): Placed => {
    const { index = -1 } = node;
    const placed: Placed = {
      key: `${node.index ?? `${parent?.key}${node.move}`}`,
      node,
      parent,
      children: [],
      x: 0,
      y: 0,
      current: isSolved ? goals.includes(index) : index === current,
      meets: goals.length > 1 && goals.includes(index),
      selected: index === choices.selected,
      trail: undefined,
    };
    nodes.push(placed);
    if (node.order) placed.children = successorsToDraw(index).map((child) => add(child, placed));
    if (placed.current || placed.children.some(({ trail }) => trail)) {
      placed.trail = isSolved ? "solution" : "current";
    }
    return placed;
  };

  add(replay.node(0));
  if (moment.nodes > 1 && replay.node(1).fromGoal) add(replay.node(1));
  return nodes;
}

/** For each level of a subtree, how far it reaches to the left and to the right of its root. */
type Contour = [left: number, right: number][];

/**
 * Packs subtrees as close as their contours allow, after Reingold and Tilford. Sets each root's
 * `x` as an offset from the middle of the row, and gives the row's contour.
 */
function pack(row: Placed[]): Contour {
  const packed: Contour = [];
  for (const placed of row) {
    const { width, before, beside } = sizeOfNode(placed.node);
    const contour: Contour = [[-width / 2 - before, width / 2 + beside], ...pack(placed.children)];
    // Cousins stand further apart than siblings.
    const clearances = contour.map(
      ([left], level) => (packed[level]?.[1] ?? -Infinity) - left + GAP * (level ? 1.6 : 1),
    );
    placed.x = Math.max(0, ...clearances);
    contour.forEach(([left, right], level) => {
      packed[level] = [packed[level]?.[0] ?? placed.x + left, placed.x + right];
    });
  }
  const middle = (row.at(-1)?.x ?? 0) / 2;
  for (const placed of row) placed.x -= middle;
  return packed.map(([left, right]) => [left - middle, right - middle]);
}

function place(nodes: Placed[], aspect: number): Pick<Layout, "width" | "height" | "levels"> {
  const root = (nodes[0] as Placed).node;
  const hasLevelLabels = root.h === undefined;
  const contour = pack(nodes.filter(({ parent }) => !parent));
  const left = Math.min(...contour.flat()) - MARGIN - (hasLevelLabels ? LEVEL_LABEL : 0);
  const width = Math.ceil(Math.max(...contour.flat()) - left + MARGIN);

  const nodeHeight = sizeOfNode(root).height;
  const wanted = width / aspect / contour.length - nodeHeight;
  const pitch = nodeHeight + Math.min(Math.max(wanted, EDGE_HEIGHT.least), EDGE_HEIGHT.most);
  let bottom = 0;
  for (const placed of nodes) {
    const { parent } = placed;
    placed.x += parent?.x ?? -left;
    placed.y = parent ? parent.y + pitch : MARGIN;
    bottom = Math.max(bottom, placed.y + nodeHeight);
  }

  const depths = hasLevelLabels ? [...new Set(nodes.map(({ node }) => node.g))] : [];
  const levels = depths.map((g) => ({ g, y: MARGIN + g * pitch + nodeHeight / 2 }));
  return { width, height: Math.ceil(bottom + GAP), levels };
}
