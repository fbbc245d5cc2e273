// A game as the app stores it. People keep these, so a field's name and meaning never change.

import type { Notation } from "../../engine/coach.js";
import type { Difficulty } from "../../engine/rules.js";
import type { Board } from "../../engine/types.js";
import type { Result } from "./records.js";

export const DIFFICULTIES: Difficulty[] = ["easy", "medium", "hard", "random"];
export const NOTATIONS: Notation[] = ["blank", "tile", "numbers"];
export const PICTURES = ["none", "drawing", "photo"] as const;

export interface Settings {
  /** What Shuffle deals. */
  difficulty: Difficulty;
  /** How moves are written on screen. Stored moves are always the blank's. */
  notation: Notation;
  picture: (typeof PICTURES)[number];
  /** Whether a picture has the tiles' numbers over it. */
  numbers: boolean;
  timer: boolean;
  /** Whether the moves left are shown. */
  meter: boolean;
  /** The move count is shown unless this is false. */
  count?: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  difficulty: "random",
  notation: "blank",
  picture: "none",
  numbers: false,
  timer: true,
  meter: false,
};

export interface Progress {
  /** The turns so far. A turn is what one Undo takes back: a move, or a run such as `"LL"`. */
  done: string[];
  /** The turns that Redo would make, in order. */
  undone: string[];
  /** Whether the player has seen any help with this puzzle. */
  assisted: boolean;
  elapsedMs: number;
  /** The difficulty at which the board was dealt, or that the player entered it. */
  origin?: Difficulty | "entered";
  /** The date of a daily puzzle, such as `"2026-03-14"`. */
  day?: string;
  /** When the player first won, by `Date.now()`. It is also the `at` of the game's `Result`. */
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

export interface SavedGame extends StoredGame {
  settings: Settings;
  records?: Result[];
  /** The player's photo, scaled down. It is the same object until they choose another. */
  photo?: Blob;
}

type Check = (value: unknown) => boolean;

const oneOf =
  (values: readonly unknown[]): Check =>
  (value) =>
    values.includes(value);
const isBoolean = oneOf([true, false]);
const isAmount: Check = (value) => Number.isFinite(value) && Number(value) >= 0;
const isMoves: Check = (value) => typeof value === "string" && /^[UDLR]*$/.test(value);
const isTurns: Check = (value) => Array.isArray(value) && value.every((t) => t && isMoves(t));

const SETTING_CHECKS: Record<keyof Settings, Check> = {
  difficulty: oneOf(DIFFICULTIES),
  notation: oneOf(NOTATIONS),
  picture: oneOf(PICTURES),
  numbers: isBoolean,
  timer: isBoolean,
  meter: isBoolean,
  count: isBoolean,
};

const FIELD_CHECKS: Record<Exclude<keyof SavedGame, "start" | "goal">, Check> = {
  done: isTurns,
  undone: isTurns,
  assisted: isBoolean,
  elapsedMs: isAmount,
  origin: oneOf([...DIFFICULTIES, "entered"]),
  day: (value) => /^\d{4}-\d\d-\d\d$/.test(`${value}`),
  wonAt: isAmount,
  solution: (value) => {
    const { moves, lowerBound, position } = Object(value);
    return isMoves(moves) && Number.isInteger(lowerBound) && isAmount(position);
  },
  lesson: isBoolean,
  settings: (value) => value instanceof Object && !firstBadField(value, SETTING_CHECKS),
  records: Array.isArray,
  photo: (value) => value instanceof Blob,
};

function firstBadField(data: object, checks: Record<string, Check>): string | undefined {
  const isBad = ([name, value]: [string, unknown]): boolean =>
    value !== undefined && checks[name]?.(value) === false;
  return Object.entries(data).find(isBad)?.[0];
}

/** Throws if a field has the wrong form. The core checks the boards, and that moves are legal. */
export function checkSaved(saved: Partial<SavedGame>): void {
  const field = firstBadField(saved, FIELD_CHECKS);
  if (field) throw new TypeError(`The saved game's "${field}" is damaged.`);
}

/** Leaves out the fields that are undefined, as JSON would. */
export function withoutUndefined<Data extends object>(data: Data): Data {
  const fields = Object.entries(data).filter(([, value]) => value !== undefined);
  return Object.fromEntries(fields) as Data;
}
