const moves = (count: number): string => (count === 1 ? "1 move" : `${count} moves`);

export const report = {
  working: "Working…",
  stop: "Stop",
  stopped: "Stopped before the end.",
  runAgain: "Run again",
  openInLab: "Open in the lab",
  save: (format: string): string => `Save ${format}`,
  saveFailed: "The browser could not make this picture. Save it as SVG instead.",
  copyAs: (format: string): string => `Copy ${format}`,
  copied: (format: string): string => `Copied as ${format}.`,
  copyRefused: "The browser keeps the clipboard closed, so copy it from here.",
  smallBoardsOnly: "This needs the distance of every board, so it is for boards of up to 10 cells.",
  stripCaption: (length: string): string => `${length}. Letters move the blank.`,
  shortened: "the middle is left out",

  comparison: "Comparison of searches",
  addCurrent: "Add current settings",
  remove: (search: string): string => `Remove ${search}`,
  chartOf: "Chart of",
  nothingToSearch:
    "This start cannot reach this goal, so every search ends before it makes a node.",
  columns: {
    search: "Search",
    rules: "Rules",
    result: "Result",
    moves: "Moves",
    operators: "Operators",
    time: "Time (ms)",
    shortest: "Shortest",
  },
  columnsNote:
    "Choose a search to watch it in the lab. Under its name are its move order, when it tests for the goal, and which duplicates it discards. Operators are moves of the blank. The start is not counted as generated.",
  goalTests: { generate: "generate", expand: "expand" },
  duplicates: { none: "none", parent: "parent", path: "path", all: "all" },
  statuses: { solved: "solved", cutoff: "cutoff", limit: "node limit", unsolvable: "unsolvable" },
  endings: {
    shortest: "Shortest path",
    longer: "Longer path",
    unproven: "Path not proven shortest",
    cutoff: "No path found",
    limit: "Stopped at the node limit",
  },
  yes: "yes",
  no: "no",
  unproven: "not proven",
  limit: (depth: number): string => (depth === Infinity ? "no limit" : `limit ${depth}`),
  list: (items: string[]): string => items.join(", "),
  detailed: (name: string, details: string): string => `${name} (${details})`,
  logScale: "log scale",

  questions: { depthLimits: "What depth limit?", weights: "What evaluation function?" },
  introductions: {
    depthLimits:
      "Depth-first search on this board, at each limit. Too low a limit finds nothing. Too high a limit can cost more nodes and give a longer path.",
    weights:
      "A* takes the node with the least f = g + w·h. A larger h or w usually needs fewer nodes, but once w·h can exceed the true distance the path may not be the shortest.",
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
  noneSolved: "None of these searches found a path within its limits, though there is one.",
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
    programs:
      "states for breadth-first / depth-first (iterative deepening) / heuristic search (A*)",
    states: "States",
    counts: "What is counted",
    counted: { stored: "generated + the start", generated: "generated", expanded: "expanded" },
  },
  lessons: "Boards with a lesson",
  presets: {
    textbook: {
      title: "The textbook board",
      lesson:
        "Even counting misplaced tiles helps: A* finds the 4 moves in 5 expansions, and breadth-first search needs 16.",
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
        "A path of 7 moves lies within the limit of 8, but a detour reaches one of its boards first, and the direct way is then discarded as a duplicate.",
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

  parity: {
    inversions:
      "Read the tiles row by row, skipping the blank. An inversion is a tile that comes before a smaller one. Each tile's corner counts the smaller tiles after it.",
    sum: (sum: string): string => `Inversions: ${sum}`,
    blankRow: (row: number): string => `Blank's row: ${row}`,
    verdict: (total: string, odd: boolean): string => `${total}, ${odd ? "odd" : "even"}`,
    oddWidth: (passed: number): string =>
      `A sideways move keeps that order. A move up or down takes one tile past ${passed} others, which changes the inversions by an even number. So odd stays odd, and even stays even.`,
    evenWidth: (passed: number): string =>
      `A sideways move keeps that order. A move up or down takes one tile past ${passed} more, which changes the inversions by an odd number and the blank's row by 1. So their sum stays odd, or stays even.`,
    differ: "One is odd and the other is even, so no moves lead from this start to this goal.",
    agree: "They have the same parity, so this start can reach this goal.",
  },
};
