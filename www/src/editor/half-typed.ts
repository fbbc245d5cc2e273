// Tells a board that is still being typed from one that is wrong. Half a board never reads as a
// board, but that is no reason to show an error.

import { PuzzleError } from "../engine/error.js";
import { parse } from "../engine/read.js";

/** The errors that more typing at the end of the text could mend. */
const TOO_SHORT: ReadonlySet<string> = new Set<PuzzleError["reason"]>([
  "empty",
  "no-shape",
  "cell-count",
  "lost-blank",
  "missing-row",
  "bad-label",
  "board-too-small",
  "goal-size",
]);

/** Whether `text`, which gave `error`, could be the beginning of a board. */
export function isHalfTyped(text: string, error: unknown): boolean {
  if (!(error instanceof PuzzleError)) return false;
  if (TOO_SHORT.has(error.reason)) return true;
  if (error.is("row-length")) return error.found < error.expected && isLastLine(error, text);
  // Fifteen numbers could be three rows of five, but are more likely a 4×4 with its blank to come.
  if (error.is("ambiguous-shape")) return error.withBlank !== undefined;
  // Two rows of a 4×4 hold numbers that are too large for a 2×4.
  if (error.is("bad-tiles")) return error.repeated.length === 0 && isWiderThanTall(text);
  return false;
}

/** Whether a pasted text is meant as a board of its own, and not as a row or a few cells of one. */
export function isWholeBoard(text: string): boolean {
  const error = errorOf(text);
  if (!error || error.reason === "ambiguous-shape") return true;
  return rowsOf(text).length > 1 && !isHalfTyped(text, error);
}

function isLastLine({ line = 0 }: PuzzleError, text: string): boolean {
  return line >= text.trimEnd().split("\n").length;
}

function rowsOf(text: string): string[] {
  return text.trim().split(/[\n/]/);
}

function isWiderThanTall(text: string): boolean {
  const rows = rowsOf(text);
  return rows.length === 1 || rows.length < (rows[0].match(/\w+/g)?.length ?? 0);
}

function errorOf(text: string): PuzzleError | undefined {
  try {
    parse(text);
    return undefined;
  } catch (error) {
    return error as PuzzleError;
  }
}
