// Numbers and boards as text, for labels, tables and figures.

import type { Board } from "../engine/types.js";

/** English and Chinese write numbers alike. */
export function formatNumber(value: number): string {
  return value.toLocaleString("en");
}

/** An 8-puzzle's text as the nine digits that reports use. Any other text stays as it is. */
export function shortBoard(text: string): string {
  return /^[\d /]{17}$/.test(text) ? text.replace(/\D/g, "") : text;
}

/** The rows with slashes between, which an export shortens where its format allows. */
export function boardCell({ cols, tiles }: Board): string {
  return tiles.map((tile, cell) => (cell === 0 ? "" : cell % cols ? " " : "/") + tile).join("");
}

export function boardText(board: Board): string {
  return shortBoard(boardCell(board));
}
