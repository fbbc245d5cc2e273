// A search's rules as a problem states them. They must agree with docs/search-rules.md.

import type { Algorithm, HeuristicName, RulesInForce } from "../../engine/search.js";

const depthFirst = "Go depth first, trying each node's successors in the order they were made.";
const rounds = "Each round forgets the nodes of the last, but the counts add up.";
const manhattan = "the sum of the rows and columns between each tile and its goal cell";
const sequence =
  "2 for each edge tile that is not followed, clockwise, by its follower in the goal, and 1 if a tile is in the middle";

export const homeworkRules = {
  moves: (order: string[]): string =>
    `A move takes the blank up (U), down (D), left (L) or right (R), and costs 1. To expand a node, make all its successors in the order ${order.join(", ")}.`,
  algorithms: {
    bfs: () => "Always take the node that has waited longest on OPEN.",
    dfs: ({ depthLimit = Infinity }) =>
      depthLimit === Infinity
        ? depthFirst
        : `${depthFirst} Do not expand a node that is ${depthLimit} moves deep.`,
    iddfs: () =>
      `${depthFirst} Do not expand a node at the depth limit, which is 1 at first and rises by 1 with each round. ${rounds}`,
    ucs: () =>
      "Always take from OPEN the node with the least g, its number of moves from the start.",
    greedy: () => "Always take from OPEN the node with the least h.",
    astar: () => "Always take from OPEN the node with the least f.",
    idastar: () =>
      `${depthFirst} A node that is taken with f over the bound is neither tested nor expanded. The bound is the start's f at first, and in each later round the least f that was over it. ${rounds}`,
    bidirectional: () =>
      "Put the start and then the goal on one OPEN list. Neither counts as generated. Always take the node that has waited longest. Each side looks for duplicates only among its own nodes.",
    rbfs: () =>
      "Expand the node that you take, beginning with the start. Each successor stores the greater of its own f and its parent's stored f. Sort the successors by stored f, keeping equals in their present order. If the first is over the limit (none at the start), return its f. Otherwise take it, with the lesser of the limit and the second's f as its limit, store what it returns, and sort again. A node with no successor returns infinity. A node counts each time it is expanded.",
    beam: ({ beamWidth }) =>
      `Take the nodes of a layer in turn. Then sort all their successors by h, the earlier first among equals, and keep the first ${beamWidth} as the next layer. The others still count as generated and as seen.`,
    "hill-climbing": () =>
      "Take the successor with the least h, the first among equals. If its h is not less than the current node's, stop with no path.",
  } as Record<Algorithm, (rules: RulesInForce) => string>,
  priority: (weight: number): string =>
    `f = g + ${weight === 1 ? "" : `${weight}·`}h, where g is the number of moves from the start.`,
  means: (name: string, measure: string): string => `${name} is ${measure}.`,
  blankIsNoTile: "The blank is not a tile.",
  formula: (formula: string): string => `h = ${formula}, rounded to six decimals.`,
  /** What the other words of a formula mean. */
  calls: {
    tiles:
      "tiles(E) is the sum of E over the tiles, where a comparison is 1 if it holds and 0 if not.",
    blank: "blank(E) is E for the blank alone, where a comparison is 1 if it holds and 0 if not.",
    dx: "dx is the number of columns from its goal cell.",
    dy: "dy is the number of rows from its goal cell.",
    tile: "tile is its number, which is 0 for the blank.",
    pattern:
      "pattern(…) is the fewest moves that bring those tiles and the blank to their goal cells.",
    additive:
      "additive(…) is the fewest moves of those tiles that bring them and the blank to their goal cells, if the other tiles move for free.",
  },
  heuristics: {
    zero: "0",
    misplaced: "the number of tiles that are not in their goal cells",
    manhattan,
    euclidean: "the sum of the straight-line distances from each tile to its goal cell",
    gaschnig: "the fewest swaps of the blank with any tile that reach the goal",
    "linear-conflict": `${manhattan}, plus 2 for each of the fewest tiles that must leave a row or column so that the rest of those that belong in it are in order`,
    sequence,
    nilsson: `${manhattan}, plus 3 × (${sequence})`,
  } satisfies Record<HeuristicName, string>,
  ties: {
    "lowest-h": "Among equals take the least h, and then the node generated first.",
    "lowest-g":
      "Among equals take the fewest moves from the start, and then the node generated first.",
    oldest: "Among equals take the node generated first.",
    newest: "Among equals take the node generated last.",
    board:
      "Among equals take the least board, read row by row with 0 for the blank, and then the node generated first.",
    "lowest-g-board":
      "Among equals take the fewest moves from the start, then the least board, read row by row with 0 for the blank, and then the node generated first.",
  },
  goalTests: {
    generate: (passes: string): string =>
      `Stop as soon as you make a successor that ${passes}, and make no more.`,
    expand: (passes: string): string =>
      `Stop when the node that you take ${passes}. It is not expanded.`,
  },
  isGoal: "is the goal",
  meets: "has the same board as a node of the other side",
  duplicates: {
    none: "Keep every successor, even if its board has come up before.",
    parent: "Discard a successor only if it undoes the move just made.",
    path: "Discard a successor only if its board is on the path from the start to it.",
    closed:
      "A node that you take goes on CLOSED, or is skipped if its board is there already. Discard a successor only if its board is on CLOSED.",
    all: "Discard a successor whose board is that of the start or of any node kept so far.",
  },
  replace: "But if it has a lower g than the earlier node, keep it and remove the earlier one.",
  nodeLimit: (limit: number): string => `Give up as soon as ${limit} nodes have been generated.`,
};
