// Chooses the nodes to draw, and places them as a tidy tree.

import { hierarchy, tree } from "d3-hierarchy";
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
  const trail = new Set(lineages.flatMap((lineage) => [...lineage]));
  const { selected } = choices;
  const aboveSelected = selected === undefined ? [] : [...replay.lineage(selected, levels)];
  const needed = new Set([...trail, ...aboveSelected.slice(1)]);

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
      trail: trail.has(index ?? -1) ? (goals.length > 0 ? "solution" : "current") : undefined,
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
  const tops = lineages.map((lineage) => replay.node(lineage.at(-1) ?? 0));
  const roots = moment.nodes > 1 && replay.node(1).g === 0 ? [0, 1] : [0];
  for (const root of roots)
    add(tops.find(({ fromGoal }) => fromGoal === (root === 1)) ?? replay.node(root));
  return nodes;
}

function place(nodes: Placed[]): Pick<Layout, "nodes" | "width" | "height"> {
  const most = (measure: "height" | "beside"): number =>
    Math.max(...nodes.map(({ node }) => sizeOfNode(node)[measure]));
  const [nodeHeight, beside] = [most("height"), most("beside")];
  const halfWidth = ({ node }: Placed): number => sizeOfNode(node).width / 2;
  // The roots hang from one that is not drawn.
  const top = { children: nodes.filter(({ parent }) => !parent) } as Placed;
  const tidy = tree<Placed>()
    .nodeSize([1, nodeHeight + EDGE_HEIGHT])
    .separation(
      (a, b) =>
        halfWidth(a.data) +
        halfWidth(b.data) +
        beside +
        GAP * (a.parent === b.parent && a.depth > 1 ? 1 : 2),
    );
  // A folded node's count takes the place of a child.
  const below = (placed: Placed): Placed[] =>
    placed.folded ? [{ ...placed, folded: false }] : placed.children;
  tidy(hierarchy(top, below)).each(({ data, x, y }) => Object.assign(data, { x, y }));

  const left = Math.min(...nodes.map((placed) => placed.x - halfWidth(placed))) - MARGIN;
  let [width, height] = [0, 0];
  for (const placed of nodes) {
    placed.x -= left;
    placed.y += 1.5 * MARGIN - nodeHeight - EDGE_HEIGHT;
    width = Math.max(width, placed.x + halfWidth(placed) + Math.max(beside + GAP, MARGIN));
    height = Math.max(height, placed.y + nodeHeight + (placed.folded ? MARGIN : 0) + GAP);
  }
  return { nodes, width: Math.ceil(width), height: Math.ceil(height) };
}
