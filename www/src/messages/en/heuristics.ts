// The Heuristics page.

import { common } from "./common.js";

const { moves } = common;

export const heuristics = {
  label: "Your heuristic h",
  tryOne: "Examples",
  /** Each example's name, and what it teaches. */
  examples: {
    distances: [
      "Sum over the tiles",
      "Each tile is dx columns and dy rows from its place, and tiles(…) adds them up. This is the Manhattan distance.",
    ],
    lines: [
      "Wrong row or column",
      "A comparison is 1 or 0. A tile needs a move if it is in the wrong column, and another if it is in the wrong row.",
    ],
    blank: [
      "Count the blank",
      "The commonest mistake. The blank moves whenever a tile does, so counting it counts a move twice.",
    ],
    best: [
      "Best of two",
      "The greater of two admissible heuristics is admissible, and dominates both.",
    ],
    summed: [
      "Two patterns summed",
      "Each pattern counts every move, the other's tiles' too, so the sum overestimates. Take their max, or make them additive.",
    ],
    additive: [
      "Additive patterns",
      "Each pattern counts only the moves of its own tiles, so no move is counted twice and they may be summed.",
    ],
  },
  own: "Back to mine",
  notation: "How to write one",
  /** What each row of the notation means. */
  forms: {
    names: "The heuristics that have names",
    sums: "Sums, weights and the greatest",
    tiles: "E summed over the tiles, or E for the blank alone",
    parts: "In E: the columns and the rows from a tile's place, and its number",
    operators: "In E: arithmetic. A comparison is 1 or 0.",
    pattern: "The fewest moves that take these tiles and the blank home",
    additive: "The same, counting only the moves of these tiles",
  },

  admissible: "Admissible",
  consistent: "Consistent",
  noFault: "No fault found",
  mean: "Mean h / true",
  expands: "A* expands",
  over: (nodes: string): string => `over ${nodes}`,
  everyBoard: (boards: string): string =>
    `Checked on all ${boards} boards that can reach the goal.`,
  sample: (boards: string): string =>
    `Checked on a sample of ${boards} boards near the goal. That can find a fault, but is no proof that there is none.`,
  path: (length: number): string => `From the start, A* finds a path of ${moves(length)}.`,
  overestimate: (h: number, distance: number, boards: string): string =>
    `Not admissible: here h is ${h}, but the goal is only ${moves(distance)} away. Boards overestimated: ${boards}.`,
  drop: (h: number, way: string, after: number): string =>
    `Not consistent: moving the blank ${way} costs 1, but h drops from ${h} to ${after}.`,
  playIt: "Play this board",

  against: "Compare with",
  nothing: "Nothing",
  dominates: (name: string, boards: string): string =>
    `Yours dominates ${name}: it is never lower. Boards on which it is higher: ${boards}.`,
  dominated: (name: string, boards: string): string =>
    `${name} dominates yours, which is never higher. Boards on which yours is lower: ${boards}.`,
  equal: (name: string): string => `Yours equals ${name} on every board checked.`,
  neither: (higher: string, lower: string): string =>
    `Neither dominates. Boards on which yours is higher: ${higher}, and lower: ${lower}.`,
  inSample: "That holds for the sample, and is no proof.",
  otherExpands: (name: string, nodes: string): string => `With ${name}, A* expands ${nodes}.`,
  differ: (h: number, name: string, other: number): string =>
    `Here yours is ${h}, and ${name} is ${other}.`,

  distance: "True distance",
  range: "Least to greatest h",
  meanH: "Mean h",
  perfect: "h = true distance",
  saveDistances: "Save every board's distance",
  distancesNote: "A CSV file, for checking a heuristic of your own in any language.",

  modes: { label: "Use the board to", play: "Play", pick: "Pick patterns" },
  shares: "Slide the tiles. Each corner shows that tile's share of h.",
  tooHigh: "h overestimates here.",
  toStart: "Back to the start",
  shuffle: "Shuffle",
  tap: "Tap tiles into a pattern. The formula writes itself.",
  tooLarge: "That is too many tiles: the tables may hold 20 million boards in all.",
  fill: "Add to pattern",
  combine: { label: "Combine them by", additive: "Additive", max: "Max" },
  table: (boards: string): string => `A table of ${boards} boards`,
  counted: (done: number, all: number): string => `${done} of ${moves(all)} counted`,
  solveIt: "Play its solution",
};
