// The Compare page.

import { common } from "./common.js";

const counted = (count: number, one: string, many: string): string =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

const places = { lab: "the lab's board", list: "a list of boards", depths: "boards at each depth" };

export const compare = {
  presetsTitle: "Ready-made comparisons",
  presets: {
    standard: "Standard searches",
    depthLimit: "What depth limit?",
    weight: "What weight?",
    textbook: "The textbook's table",
    classic: "The classic report",
  },
  introductions: {
    own: "Each of your searches runs on the same boards, so that you can see what each one costs.",
    standard: "Ten searches run on the same board, so that you can see what each one costs.",
    depthLimit:
      "Depth-first search finds nothing with too low a limit. Too high a one can cost more nodes and give a longer path.",
    weight:
      "In f = g + w·h, a larger w usually needs fewer nodes, but an overestimate can give a longer path.",
    textbook:
      "One board can be lucky. Russell and Norvig compare mean costs over many boards that need the same number of moves.",
    classic:
      "A common assignment solves these two boards with three programs, and asks each for its number of “states”.",
  },
  summary: (searches: number, on: keyof typeof places): string =>
    `${counted(searches, "search", "searches")} on ${places[on]}`,
  recent: "Recent",
  recentNote: (most: number): string => `The latest ${most} that you have changed are kept.`,

  boards: {
    title: "Boards",
    sources: { lab: "The lab's", list: "A list", depths: "By depth" },
    list: "List of boards",
    example: "283164705\n2 0 3 1 8 4 7 6 5\n130425786 -> 123456780",
    labGoal: "The lab's",
    deepest: "Greatest depth",
    sample: "Boards at each depth",
    tooLong: (most: string): string =>
      `A list may have ${most} characters. Split it, or use the command tilepath compare --batch.`,
    unopened: "The file could not be opened. Check the connection, or paste its text here.",
  },
  searches: {
    title: "Searches",
    swept: { weight: "at each weight", depthLimit: "at each depth limit" },
    add: "Add a search",
    addThis: "Add",
    addCurrent: "Add current settings",
    change: (search: string): string => `Change ${search}`,
    changeTitle: "Change the search",
    apply: "Apply",
    remove: (search: string): string => `Remove ${search}`,
    reset: "Reset the list",
  },

  noSearches: "Add a search to begin.",
  noBoards: "Paste boards, one a line or grid after grid, or open a file of them.",
  remarks: {
    badBoards: (count: number): string =>
      `${counted(count, "board", "boards")} could not be read, and ${count === 1 ? "is" : "are"} left out`,
    badSearch: (why: string): string => `A search is left out. ${why}`,
    unsolvable: (count: string, all: string): string =>
      `Boards that cannot reach their goal: ${count} of ${all}. The means leave them out. Is the goal the right one?`,
    tooMany: (count: string, most: string): string =>
      `The list has ${count} boards, and this page takes ${most}. Split it, or use the command tilepath compare --batch.`,
    unsent: "The list of boards was too long to go in the link. Ask its sender for it.",
  },

  chartOf: "Chart of",
  logScale: "log scale",
  tableOf: "Table of",
  rows: { means: "Means", each: "Each board" },
  count: (boards: number): string => counted(boards, "board", "boards"),
  tally: (boards: string, verdict: string): string => `${boards} ${verdict}`,
  means: {
    named: { successors: "Mean nodes", branchingFactor: "Mean branching factor" } as Record<
      string,
      string | undefined
    >,
    other: (measure: string): string => `${measure}, on average`,
  },
  endings: {
    yes: "Shortest path",
    no: "Longer path",
    unproven: "Not proven shortest",
    limit: "Node limit",
  },
  columns: {
    rules: "Rules",
    result: "Result",
    operators: "Operators",
    time: "Time (ms)",
    shortest: "Shortest",
    successors: "Generated + discarded",
    depth: "Depth",
    boards: "Boards",
    states: "States",
    counted: "What is counted",
  },
  counted: { stored: "generated + the start", generated: "generated", expanded: "expanded" },
  table: {
    title: "Comparison of searches",
    allColumns: "All columns",
    previous: "Previous",
    next: "Next",
    rowsOnShow: (first: string, last: string, all: string): string => `${first}–${last} of ${all}`,
    cannotRun: (why: string): string => `Cannot run here. ${why}`,
    rowsNote:
      "Choose a search to watch it. The letters are moves of the blank: Left, Up, Right, Down.",
    meansNote:
      "Moves is the mean over the boards that a search solved. In the chart, a search has the colour of its worst result.",
  },
  sampled: (boards: string): string =>
    `Up to ${boards} boards at each depth. Nodes are generated + discarded.`,
  depthsNote:
    "Nodes are all the successors made, kept or discarded, as in Russell and Norvig's figure 3.26, whose goal is 012345678. The boards are seeded, so everyone gets the same table. A search that fails on any board has no mean at that depth.",

  conclusion: {
    cost: (setting: string, nodes: string, length: number): string =>
      `${setting} (${common.moves(length)}, ${nodes} generated)`,
    cheapestShortest: (cost: string): string => `Fewest nodes for a shortest path: ${cost}.`,
    cheapestAny: (cost: string): string => `Fewest nodes for any path: ${cost}.`,
    noneSolved: "There is a path, but none was found within the limits.",
  },
  classic: {
    programs: "breadth-first / depth-first / heuristic",
    explanation: (generated: string): string =>
      `The figures are not on one scale, because each program counts something else. Counted alike, as nodes generated, the second board's are ${generated}. The depth-first program raises its limit until it succeeds, which is iterative deepening.`,
  },
};
