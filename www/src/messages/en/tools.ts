// The texts that the lab's tools share.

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
  depthLimit: (depth: number): string => (depth === Infinity ? "no limit" : `limit ${depth}`),
  beamWidth: (width: number): string => `width ${width}`,
  nodeLimit: (nodes: string): string => `node limit ${nodes}`,
  noNodeLimit: "no node limit",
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
    moves: "Moves",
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
  noPath: "No path found",
};
