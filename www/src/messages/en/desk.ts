import { common } from "./common.js";

const { moves } = common;

export const desk = {
  smallBoardsOnly: "Only for boards of up to 10 cells.",
  questions: { depthLimits: "What depth limit?", weights: "What evaluation function?" },
  introductions: {
    depthLimits:
      "Depth-first search finds nothing with too low a limit. Too high a one can cost more nodes and give a longer path.",
    weights:
      "In f = g + w·h, a larger h or w usually needs fewer nodes, but an overestimate can give a longer path.",
  },
  sum: "Or a sum, such as manhattan:1,misplaced:0.5",
  ownSum: "Weighted sum",
  tryIt: "Try it",
  onThisBoard: "On this board, at each weight",
  onEveryBoard: "On every board",
  theNumbers: "The numbers",
  axes: { nodes: "Nodes generated", length: "Moves in the path" },
  cost: (setting: string, nodes: string, length: number): string =>
    `${setting} (${moves(length)}, ${nodes} generated)`,
  cheapestShortest: (cost: string): string => `Fewest nodes for a shortest path: ${cost}.`,
  cheapestAny: (cost: string): string => `Fewest nodes for any path: ${cost}.`,
  noneSolved: "There is a path, but none was found within the limits.",
  audit: {
    boards: "Boards checked",
    admissible: "Admissible",
    consistent: "Consistent",
    mean: "Mean h",
    overestimated: "Overestimates",
    worstExcess: "Worst excess",
    distance: "True distance to the goal",
    range: "Least to greatest h",
    perfect: "h = true distance",
    overestimate: (h: number, distance: number): string =>
      `Not admissible: here h is ${h}, but the goal is only ${moves(distance)} away.`,
    drop: (h: number, way: string, after: number): string =>
      `Not consistent: moving the blank ${way} costs 1, but h drops from ${h} to ${after}.`,
  },

  classic: {
    title: "The classic lab report",
    lesson:
      "Three programs solve two boards and each prints a number of “states”, but they count different things.",
    programs: "breadth-first / depth-first / heuristic",
    states: "States",
    counts: "What is counted",
    counted: { stored: "generated + the start", generated: "generated", expanded: "expanded" },
  },
  lessons: "Boards with a lesson",
  presets: {
    textbook: {
      title: "The textbook board",
      lesson:
        "Counting misplaced tiles, A* finds the 4 moves in 5 expansions. Breadth-first search needs 16.",
    },
    hardest: {
      title: "The hardest 8-puzzle",
      lesson:
        "It takes 31 moves, and breadth-first search stores all 181,440 reachable boards to find them.",
    },
    unsolvable: {
      title: "An unsolvable board",
      lesson:
        "With just 7 and 8 swapped, no moves can reach the goal. Parity proves it with no search.",
    },
    missed: {
      title: "Depth-first search misses",
      lesson:
        "7 moves fit the limit of 8, but a detour comes first, and the direct way is discarded as a duplicate.",
    },
    greedy: {
      title: "Greedy search goes the long way",
      lesson:
        "Following h alone ignores the moves already made: it takes 16 moves where 12 are enough.",
    },
    inadmissible: {
      title: "An overestimate loses the optimum",
      lesson:
        "Nilsson's heuristic can exceed the true distance, so A* takes 16 moves where 10 are enough.",
    },
  },
  homework: {
    title: "A board for homework",
    distance: "Exact moves from the goal",
    make: "Make a new board",
  },

  stripCaption: (length: string): string => `${length}. Letters move the blank.`,
  shortened: "the middle is left out",
  export: {
    tree: "The tree at this step",
    partial: "This tree is large, so the figure has the part on show.",
    trace: "OPEN and CLOSED at every step",
    saveText: "Save as text",
    copy: "Copy",
    copied: "Copied.",
    failed: "The browser refused. Try the other button.",
    step: (step: number): string => `Step ${step}`,
    cut: (steps: number): string => `The trace stops after ${steps} steps.`,
  },
};
