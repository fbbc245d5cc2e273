// The texts that the lab's tools share, and those of Compare.

import { common } from "./common.js";

const { moves } = common;

export const tools = {
  working: "Working…",
  stopped: "Stopped.",
  runAgain: "Run again",
  openInLab: "Open in the lab",
  nothingToSearch: "Unsolvable, so no search makes a node.",
  smallBoardsOnly: "Only for boards of up to 10 cells.",

  exportTable: "Export table",
  save: (format: string): string => `Save ${format}`,
  saveFailed: "The browser refused. Try SVG.",
  copyAs: (format: string): string => `Copy ${format}`,
  copiedAs: (format: string): string => `Copied as ${format}.`,
  copyRefused: "The browser refused, so copy it from here.",

  list: (items: string[]): string => items.join(", "),
  sentences: (sentences: string[]): string => sentences.join(" "),
  range: (least: string, most: string): string => `${least} to ${most}`,
  detailed: (name: string, details: string): string => `${name} (${details})`,
  logScale: "log scale",
  depthLimit: (depth: number): string => (depth === Infinity ? "no limit" : `limit ${depth}`),
  beamWidth: (width: number): string => `width ${width}`,
  nodeLimit: (nodes: number): string =>
    nodes === Infinity ? "no node limit" : `node limit ${nodes}`,
  rules: {
    briefly: {
      goalTests: { generate: "generate", expand: "expand" },
      duplicates: { none: "none", parent: "parent", path: "path", all: "all", closed: "closed" },
      ties: (rule: string, _name: string): string => `ties ${rule}`,
      ignoresShorterPaths: "shorter path ignore",
    },
    inWords: {
      goalTests: { generate: "tests when generated", expand: "tests when taken" },
      duplicates: {
        none: "discards nothing",
        parent: "discards the parent",
        path: "discards ancestors",
        all: "discards boards seen before",
        closed: "discards boards on CLOSED",
      },
      ties: (_rule: string, name: string): string => `ties go to the ${name.toLowerCase()}`,
      ignoresShorterPaths: "ignores a shorter path",
    },
  },
  columns: {
    search: "Search",
    rules: "Rules",
    result: "Result",
    moves: "Moves",
    operators: "Operators",
    time: "Time (ms)",
    shortest: "Shortest",
  },
  verdicts: {
    solved: "solved",
    cutoff: "cutoff",
    limit: "node limit",
    unsolvable: "unsolvable",
    stuck: "stuck",
    "out-of-memory": "out of memory",
    "heuristic-failed": "heuristic failed",
    notRun: "not run",
    yes: "yes",
    no: "no",
    unproven: "not proven",
  },
  endings: {
    yes: "Shortest path",
    no: "Longer path",
    unproven: "Not proven shortest",
    noPath: "No path found",
    limit: "Node limit",
  },
  searchesNote:
    "Choose a search to watch it. The letters are moves of the blank: Left, Up, Right, Down.",

  compare: {
    table: "Comparison of searches",
    addCurrent: "Add current settings",
    reset: "Reset the list",
    allColumns: "All columns",
    remove: (search: string): string => `Remove ${search}`,
    cannotRun: (why: string): string => `Cannot run here. ${why}`,
    chartOf: "Chart of",
  },

  experiments: {
    questions: {
      depth: "What depth limit?",
      heuristic: "What evaluation function?",
      many: "Many boards",
    },
    introductions: {
      depth:
        "Depth-first search finds nothing with too low a limit. Too high a one can cost more nodes and give a longer path.",
      heuristic:
        "In f = g + w·h, a larger h or w usually needs fewer nodes, but an overestimate can give a longer path.",
      many: "One board can be lucky. The textbook compares searches by their mean cost over many boards that need the same number of moves.",
    },
    sharedHeuristic: "This is the lab's own heuristic. Under Rules it can also be a weighted sum.",
    nodes: "Nodes generated",
    length: "Moves in the path",
    onThisBoard: "On this board, at each weight",
    onEveryBoard: "On every board",
    theNumbers: "The numbers",
    cost: (setting: string, nodes: string, length: number): string =>
      `${setting} (${moves(length)}, ${nodes} generated)`,
    cheapestShortest: (cost: string): string => `Fewest nodes for a shortest path: ${cost}.`,
    cheapestAny: (cost: string): string => `Fewest nodes for any path: ${cost}.`,
    noneSolved: "There is a path, but none was found within the limits.",
  },
  manyBoards: {
    searches: "Searches",
    sources: { textbook: "Russell and Norvig's three", compare: "Those in Compare" },
    deepest: "Greatest depth",
    sample: "Boards at each depth",
    depth: "Depth",
    boards: "Boards",
    nodes: "Mean nodes",
    branchingFactor: "Mean branching factor",
    sampled: (boards: string): string =>
      `Up to ${boards} boards at each depth. Nodes are generated + discarded.`,
    note: "Nodes are all the successors made, kept or discarded, as in Russell and Norvig's figure 3.26, whose goal is 012345678. The boards are seeded, so everyone gets the same table. A search that fails on any board has no mean at that depth.",
  },
  classic: {
    title: "The classic lab report",
    assignment:
      "A common assignment solves these two boards with three programs, and asks each for its number of “states”. This is what they print.",
    programs: "breadth-first / depth-first / heuristic",
    explanation: (generated: string): string =>
      `The figures are not on one scale, because each program counts something else. Counted alike, as nodes generated, the second board's are ${generated}. The depth-first program raises its limit until it succeeds, which is iterative deepening.`,
    states: "States",
    whatIsCounted: "What is counted",
    counted: { stored: "generated + the start", generated: "generated", expanded: "expanded" },
  },
};
