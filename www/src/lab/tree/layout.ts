// Chooses the nodes to draw, and places them as a tidy tree.

import type { Moment, Replay, TreeNode } from "../../engine/replay.js";
import { sizeOfNode } from "./shapes.js";

/** Up to this many nodes, nothing folds by itself. */
const ALL_UNFOLDED = 64;
/** The drawing's budget, which is 300 nodes of the 8-puzzle. */
const MAX_CELLS = 2700;
/** In a partial tree, the side branches that stay unfolded: how high above the current node, and how large. */
const NEAR_LEVELS = 3;
const NEAR_SUBTREE = 8;
const GAP = 12;
const EDGE_HEIGHT = 42;
const MARGIN = 28;

export interface Choices {
  selected?: number;
  /** The nodes that the user has unfolded (true) or folded (false). */
  unfolded: ReadonlyMap<number, boolean>;
  /** Whether discarded successors stay after their parent's turn. */
  keepDiscarded: boolean;
  /** For print, which shows a tree whole if it can. */
  whole?: boolean;
}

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
  current: boolean;
  selected: boolean;
  /** Whether it is on the way to the goal or, before there is one, to the current node. */
  trail: "solution" | "current" | undefined;
}

export interface Layout {
  nodes: Placed[];
  width: number;
  height: number;
  /** Whether the tree is too large to draw whole. */
  partial: boolean;
  /** The shape of the whole round: finished and waiting nodes, by bands of `bandDepth` levels. */
  bands: Uint32Array;
  bandDepth: number;
}

export function layOut(replay: Replay, moment: Moment, choices: Choices): Layout {
  const bandDepth = Math.ceil((moment.counts.maxDepth + 1) / 32);
  const bands = replay.survey(bandDepth);
  const budget = Math.max(MAX_CELLS / replay.node(0).board.tiles.length, 48);
  const partial = moment.nodes > budget;
  const nodes = choose(replay, moment, choices, partial, partial ? budget / 5 : budget);
  return { ...place(nodes), partial, bands, bandDepth };
}

/**
 * A small tree is drawn whole, and a larger one with its finished subtrees folded. A partial one
 * has only the way down to the current node, with all but the nearest side branches folded.
 */
function choose(
  replay: Replay,
  moment: Moment,
  choices: Choices,
  partial: boolean,
  levels: number,
): Placed[] {
  const { current, goals } = moment;
  const tips = goals.length > 0 ? goals : [current ?? 0];
  const lineages = tips.map((tip) => replay.lineage(tip, levels));
  const trail = new Set(lineages.flat().map(({ index }) => index));
  const { selected } = choices;
  const needed = new Set([
    ...trail,
    ...replay.lineage(selected, levels).map(({ parent }) => parent),
  ]);

  const nearDepth = replay.node(current ?? 0).g - NEAR_LEVELS;

  const isUnfolded = ({ index = -1, g, live, descendants }: TreeNode): boolean => {
    if (needed.has(index)) return true;
    const small = choices.whole || moment.nodes <= ALL_UNFOLDED;
    const isNear = g >= nearDepth && descendants <= NEAR_SUBTREE;
    return choices.unfolded.get(index) ?? (descendants === 0 || (partial ? isNear : small || live));
  };
  const nodes: Placed[] = [];
  const add = (node: TreeNode, parent?: Placed): Placed => {
    const { index } = node;
    const placed: Placed = {
      key: `${index ?? `${parent?.key}${node.move}`}`,
      node,
      parent,
      children: [],
      x: 0,
      y: 0,
      folded: !isUnfolded(node),
      current:
        index !== undefined && (goals.length > 0 ? goals.includes(index) : index === current),
      selected: index !== undefined && index === selected,
      trail: trail.has(index) ? (goals.length > 0 ? "solution" : "current") : undefined,
    };
    nodes.push(placed);
    if (index !== undefined && node.order && !placed.folded) {
      const withDiscarded = choices.keepDiscarded || (index === current && goals.length === 0);
      const successors = replay
        .successors(index)
        .filter(({ state }) => withDiscarded || state !== "discarded");
      placed.children = successors.map((child) => add(child, placed));
    }
    return placed;
  };

  // A way too long to draw is cut at the top, so the drawing's root may be a deep node.
  const tops = lineages.map((lineage) => lineage.at(-1));
  const roots = moment.nodes > 1 && replay.node(1).g === 0 ? [0, 1] : [0];
  for (const root of roots)
    add(tops.find((top) => top?.fromGoal === (root === 1)) ?? replay.node(root));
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
    const clearances = contour.map(
      ([left], level) => (packed[level]?.[1] ?? -Infinity) - left + GAP * (level ? 2 : 1),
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

/** `nodes` has each parent before its children. */
function place(nodes: Placed[]): Pick<Layout, "nodes" | "width" | "height"> {
  const contour = pack(nodes.filter(({ parent }) => !parent));
  const left = Math.min(...contour.flat()) - MARGIN;
  const level = Math.max(...nodes.map(({ node }) => sizeOfNode(node).height)) + EDGE_HEIGHT;
  let height = 0;
  for (const placed of nodes) {
    const { parent, folded } = placed;
    placed.x += parent?.x ?? -left;
    placed.y = parent ? parent.y + level : EDGE_HEIGHT;
    height = Math.max(height, placed.y + level - (folded ? 0 : MARGIN));
  }
  return { nodes, width: Math.ceil(Math.max(...contour.flat()) - left + GAP), height };
}
