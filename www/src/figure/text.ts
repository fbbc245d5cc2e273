// Numbers and boards as text, for labels, tables and figures.

import type { Board } from "../engine/types.js";

/** English and Chinese write numbers alike. */
export function formatNumber(value: number): string {
  return value.toLocaleString("en");
}

/** The rows with slashes between, which an export shortens where its format allows. */
export function boardCell({ cols, tiles }: Board): string {
  return tiles.map((tile, cell) => (cell === 0 ? "" : cell % cols ? " " : "/") + tile).join("");
}

/** A generous estimate of a text's width in a font of this size. A Chinese character is square. */
export function textWidth(text: string, size = 12): number {
  return [...text].reduce((sum, char) => sum + size * (char > "\u2000" ? 1 : 0.56), 0);
}
