// A game and the player's settings as plain data. People keep these in the app's saves, so a field's
// name and meaning never change.

import type { Notation } from "../../engine/coach.js";
import type { Difficulty } from "../../engine/rules.js";
import type { Board } from "../../engine/types.js";

export const DIFFICULTIES: Difficulty[] = ["easy", "medium", "hard", "random"];
export const NOTATIONS: Notation[] = ["blank", "tile", "numbers"];

export interface Settings {
  /** What Shuffle deals. */
  difficulty: Difficulty;
  /** How moves are written on screen. Stored moves are always the blank's. */
  notation: Notation;
  /** Whether a picture has the tiles' numbers over it. */
  numbers: boolean;
  timer: boolean;
  /** Whether the moves left are shown. */
  meter: boolean;
  /** Whether the move count is shown. */
  count: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  difficulty: "random",
  notation: "blank",
  numbers: false,
  timer: true,
  meter: false,
  count: true,
};

export interface Progress {
  /** The turns so far. A turn is what one Undo takes back: a move, or a run such as `"LL"`. */
  done: string[];
  /** The turns that Redo would make, in order. */
  undone: string[];
  /** Whether the player has seen any help with this puzzle. */
  assisted: boolean;
  /** If the first help came after a win: the moves, done and undone, as they were then. */
  beforeHelp?: string;
  elapsedMs: number;
  /** The difficulty at which the board was dealt, or that the player entered it. */
  origin?: Difficulty | "entered";
  /** Whether the player has slid a tile, and not only watched. */
  byHand: boolean;
  /** When the player first won, by `Date.now()`. */
  wonAt?: number;
}

export interface StoredGame extends Progress {
  start: Board;
  goal: Board;
  /** A solution on show. It starts after `done`, and `position` of its moves have been played. */
  solution?: { moves: string; lowerBound: number; position: number };
  /** Whether Teach me is open. */
  lesson?: boolean;
}
