const goals = { standard: "Standard", "blank-first": "Blank first", spiral: "Spiral" };

export const editor = {
  goals,
  namedGoals: "Common goals",
  startText: "Start as text",
  goalText: "Goal as text",
  help: "Type, paste, or pick two tiles to swap.",
  picked: (tile: number): string => `Now pick the tile to swap with ${tile || "the blank"}.`,
  openFile: "Open file",
  unreadable: "That file could not be opened",
  apply: "Apply",
  solvable: "Solvable.",
  shape: (rows: string, cols: string): string => `${rows} rows of ${cols}`,
  unsolvable: "This board is unsolvable.",
  whyUnsolvable: "No moves lead to this goal.",
  swap: (first: number, second: number): string => `Swap ${first} and ${second}`,
  useGoal: (name: keyof typeof goals): string => `Use ${name} goal`,
};
