// Heuristics that are written as formulas.

import type { Fault } from "../../engine/formula.js";

export const formula = {
  label: "Formula",
  write: "Formula…",
  atColumn: (column: number, expected: string): string =>
    `In the formula, at column ${column}: expected ${expected}.`,
  /** What should be at that column. The core says it in English. */
  faults: undefined as Record<Fault, string> | undefined,
  notChecked: "Not checked",
  building: (percent: number): string => `Building the pattern databases… ${percent}%`,
  /** What the number in a tile's corner is, for each kind of call. */
  shares: {
    tiles: "Each tile counts this, being dx columns and dy rows from its place.",
    blank: "The blank alone counts this, being dx columns and dy rows from its place.",
    pattern:
      "The fewest moves that take these tiles and the blank home. The blank has those of the other tiles.",
    additive: "The fewest moves of these tiles that take them home, if the others move for free.",
  },
};
