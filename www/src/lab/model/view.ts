// Whether a search is drawn as a tree of boards, or as a map.

import { badOption } from "../../ui/attributes.js";
import type { Timeline } from "./timeline.js";

const VIEWS = ["auto", "tree", "map"] as const;
export type View = (typeof VIEWS)[number];

/** Up to this many nodes, boards that are large enough to read still show the tree's shape. */
export const SMALL_TREE = 64;
/** The most cells that a tree may hold, which is 3,000 nodes of the 8-puzzle. */
const MAX_CELLS = 27_000;
/** The tree is laid out by recursion, so it must not be deeper than the call stack allows. */
const MAX_DEPTH = 500;

export function readView(given: unknown = "auto"): View {
  const known = VIEWS.find((name) => name === String(given).trim().toLowerCase());
  if (!known) throw badOption("view", given, "auto, tree or map");
  return known;
}

export function fitsTree({ moment, setup }: Timeline): boolean {
  const { nodes, counts } = moment;
  return nodes * setup.start.tiles.length <= MAX_CELLS && counts.maxDepth <= MAX_DEPTH;
}

export function viewOnShow(view: View, timeline: Timeline): "tree" | "map" {
  if (!fitsTree(timeline)) return "map";
  if (view !== "auto") return view;
  // Once its rounds have grown large, an iterative search stays on the map as each new one begins.
  const { nodes, counts } = timeline.moment;
  return nodes <= SMALL_TREE && counts.generated <= 3 * SMALL_TREE ? "tree" : "map";
}
