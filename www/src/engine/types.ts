/** A board of 2 to 10 rows and columns. `tiles` lists it row by row, with 0 for the blank. */
export interface Board {
  rows: number;
  cols: number;
  tiles: number[];
}

/** A board, its text, a flat list of square length, or a list of rows. */
export type BoardLike = Board | string | number[] | number[][];

/** The way the blank goes. */
export type Move = "U" | "D" | "L" | "R";

export type GoalName = "standard" | "blank-first" | "spiral";
