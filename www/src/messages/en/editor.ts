const goals = { standard: "Standard", "blank-first": "Blank first", spiral: "Spiral" };

export const editor = {
  goals,
  namedGoals: "Common goals",
  startText: "Start as text",
  goalText: "Goal as text",
  help: "Or type, paste, or pick two tiles to swap.",
  keepTyping: "Keep going, row by row, with 0 for the blank.",
  pad: {
    open: "Copy a real puzzle",
    otherSize: "Other",
    help: "Tap its tiles in reading order, row by row.",
    tiles: "Tiles",
    blank: "Blank",
    next: (row: number, column: number): string => `Next: row ${row}, column ${column}.`,
    erase: "Erase",
    cancel: "Cancel",
  },
  picked: (tile: number): string => `Now pick the tile to swap with ${tile || "the blank"}.`,
  openFile: "Open file",
  unreadable: "That file could not be opened",
  apply: "Apply",
  solvable: "Solvable.",
  shape: (rows: string, cols: string): string => `${rows} rows of ${cols}`,
  unsolvable: "This board is unsolvable.",
  whyUnsolvable: (first: number, second: number): string =>
    `If it is a real puzzle, it was put together wrongly: prise out ${first} and ${second}, and swap them.`,
  swap: (first: number, second: number): string => `Swap ${first} and ${second}`,
  useGoal: (name: keyof typeof goals): string => `Use ${name} goal`,
};
