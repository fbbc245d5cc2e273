// Chooses the nodes to draw, and places them as a tidy tree.

import type { Moment, Replay, TreeNode } from "../../engine/replay.js";
import type { Choices } from "../model/lab.js";
import { sizeOfNode } from "./measures.js";

/** A tree of up to this many nodes is small: nothing in it folds by itself. */
export const SMALL_TREE = 64;
/** The most cells that a drawing may hold, which is 300 nodes of the 8-puzzle. */
const MAX_CELLS = 2700;
/** In a partial tree a side branch stays unfolded if it is this near the current node, and this small. */
const NEAR_LEVELS = 3;
const NEAR_SUBTREE = 8;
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
  /** Whether it has descendants that are not drawn. */
  folded: boolean;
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
  /** Whether the tree is too large to draw whole. */
  partial: boolean;
  /** The shape of the whole round: finished and waiting nodes, by bands of `bandDepth` levels. */
  bands: Uint32Array;
  bandDepth: number;
}

/** A wide tree spreads its levels apart, so that its width over its height comes nearer `aspect`. */
export function layOut(
  replay: Replay,
  moment: Moment,
  choices: Choices,
  aspect = Infinity,
): Layout {
  const bandDepth = Math.ceil((moment.counts.maxDepth + 1) / 32);
  const bands = replay.survey(bandDepth);
  const budget = Math.max(MAX_CELLS / replay.node(0).board.tiles.length, SMALL_TREE);
  const partial = moment.nodes > budget;
  const nodes = chooseNodes(replay, moment, choices, partial, partial ? budget / 5 : budget);
  return { nodes, ...place(nodes, partial, aspect), partial, bands, bandDepth };
}

/**
 * A small tree is drawn whole, and a larger one with its finished subtrees folded. A partial one
 * has only the way down to the current node, with all but the nearest side branches folded.
 */
function chooseNodes(
  replay: Replay,
  moment: Moment,
  choices: Choices,
  partial: boolean,
  maxLevels: number,
): Placed[] {
  const { current, goals } = moment;
  const { selected } = choices;
  const isSolved = goals.length > 0;
  const tips = isSolved ? goals : [current ?? 0];
  const lineages = tips.map((tip) => replay.lineage(tip, maxLevels));
  const trail = new Set(lineages.flat().map(({ index }) => index));
  const aboveSelected = new Set(replay.lineage(selected, maxLevels).map(({ parent }) => parent));
  const nearDepth = replay.node(current ?? 0).g - NEAR_LEVELS;

  const isUnfolded = ({ index = -1, g, live, descendants }: TreeNode): boolean => {
    if (descendants === 0 || trail.has(index) || aboveSelected.has(index)) return true;
    const isNear = g >= nearDepth && descendants <= NEAR_SUBTREE;
    const byDefault = partial ? isNear : choices.whole || moment.nodes <= SMALL_TREE || live;
    return choices.unfolded.get(index) ?? byDefault;
  };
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
      folded: !isUnfolded(node),
      current: isSolved ? goals.includes(index) : index === current,
      meets: goals.length > 1 && goals.includes(index),
      selected: index === selected,
      trail: trail.has(index) ? (isSolved ? "solution" : "current") : undefined,
    };
    nodes.push(placed);
    if (node.order && !placed.folded) {
      placed.children = successorsToDraw(index).map((child) => add(child, placed));
    }
    return placed;
  };

  // A trail too long to draw is cut at the top, so the drawing's root may be a deep node.
  const tops = lineages.map((lineage) => lineage.at(-1));
  const roots = moment.nodes > 1 && replay.node(1).g === 0 ? [0, 1] : [0];
  for (const root of roots) {
    add(tops.find((top) => top?.fromGoal === (root === 1)) ?? replay.node(root));
  }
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
    const { width, beside } = sizeOfNode(placed.node);
    const own: Contour[number] = [-width / 2, width / 2 + beside];
    // A folded node's count takes the place of a child.
    const contour = [own, ...(placed.folded ? [own] : pack(placed.children))];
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

function place(
  nodes: Placed[],
  partial: boolean,
  aspect: number,
): Pick<Layout, "width" | "height" | "levels"> {
  const root = (nodes[0] as Placed).node;
  const hasLevelLabels = root.h === undefined && !partial;
  const contour = pack(nodes.filter(({ parent }) => !parent));
  const left = Math.min(...contour.flat()) - MARGIN - (hasLevelLabels ? LEVEL_LABEL : 0);
  const width = Math.ceil(Math.max(...contour.flat()) - left + MARGIN);

  const nodeHeight = sizeOfNode(root).height;
  const wanted = partial ? 0 : width / aspect / contour.length - nodeHeight;
  const pitch = nodeHeight + Math.min(Math.max(wanted, EDGE_HEIGHT.least), EDGE_HEIGHT.most);
  const top = root.g > 0 ? 2 * MARGIN : MARGIN;
  let bottom = 0;
  for (const placed of nodes) {
    const { parent, folded } = placed;
    placed.x += parent?.x ?? -left;
    placed.y = parent ? parent.y + pitch : top;
    bottom = Math.max(bottom, placed.y + nodeHeight + (folded ? EDGE_HEIGHT.least : 0));
  }

  const depths = hasLevelLabels ? [...new Set(nodes.map(({ node }) => node.g))] : [];
  const levels = depths.map((g) => ({ g, y: top + (g - root.g) * pitch + nodeHeight / 2 }));
  return { width, height: Math.ceil(bottom + GAP), levels };
}
