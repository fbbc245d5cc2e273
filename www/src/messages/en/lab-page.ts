// What the app adds to the lab's element: Examples, the recent searches and Export.

export const labPage = {
  examples: "Examples",
  recent: "Recent",
  lessons: {
    textbook: {
      title: "The textbook board",
      lesson:
        "Counting misplaced tiles, A* finds the 4 moves in 5 expansions. Breadth-first search needs 16.",
    },
    norvig: {
      title: "Russell and Norvig's board",
      lesson:
        "It takes 26 moves, and A* with the Manhattan distance expands 1,480 nodes to find them.",
    },
    versus: {
      title: "Versus: a flood and a heuristic",
      lesson: "For the same 26 moves, breadth-first search expands 151,391 nodes, and A* 1,480.",
    },
    rounds: {
      title: "IDA* raises its bound",
      lesson: "It searches three times, with f up to 8, 10 and 12, and remembers only one path.",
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
  newBoard: {
    title: "A board of your own",
    distance: "Exact moves from the goal",
    make: "Make a new board",
  },

  strip: {
    key: (length: string): string => `${length}. Letters move the blank.`,
    shortened: "the middle is left out",
  },
  export: {
    title: "Export",
    tree: "The tree at this step",
    map: "The map at this step",
    saveFailed: "The picture could not be made. Try again once the search has stopped.",
    wide: "Wide, for slides",
    caption: "With its caption",
    trace: "OPEN and CLOSED at every step",
    saveText: "Save as text",
    copy: "Copy",
    copied: "Copied.",
    step: (step: number): string => `Step ${step}`,
    cut: (steps: number): string => `The trace stops after ${steps} steps.`,
  },
};
