// A game as the app stores it. People keep these, so a field's name and meaning never change.

import type { Board } from "../engine/types.js";

/** The values that each setting can take. The first is its default. */
export const CHOICES = {
  /** What Shuffle deals. */
  difficulty: ["random", "easy", "medium", "hard"],
  /** Whose way the letters on show name. Stored moves are always the blank's. */
  notation: ["blank", "tile"],
  picture: ["none", "drawing", "photo"],
  /** Whether a picture has the tiles' numbers over it. */
  numbers: [false, true],
  timer: [true, false],
  meter: [false, true],
} as const;

export type Settings = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

export interface Progress {
  /** The turns so far. A turn is what one Undo takes back: a move, or a run such as `"LL"`. */
  done: string[];
  /** The turns that Redo would make, in order. */
  undone: string[];
  /** Whether some of the moves were not the player's own. */
  assisted: boolean;
  elapsedMs: number;
}

export interface SavedGame extends Progress {
  start: Board;
  goal: Board;
  settings: Settings;
  /** The player's photo, scaled down. It is the same object until they choose another. */
  photo?: Blob;
}

export const DEFAULT_SETTINGS = Object.fromEntries(
  Object.entries(CHOICES).map(([name, values]) => [name, values[0]]),
) as Settings;

/** Checks all but the boards and whether the moves are legal, which the core does. */
export function checkSaved(saved: Partial<SavedGame>): void {
  const { done = [], undone = [], assisted = false, elapsedMs = 0, settings = {}, photo } = saved;
  const areTurns = (turns: unknown): boolean =>
    Array.isArray(turns) &&
    turns.every((turn) => typeof turn === "string" && /^[UDLR]+$/.test(turn));
  const isChoice = ([name, value]: [string, unknown]): boolean =>
    Object.entries<readonly unknown[]>(CHOICES).some(
      ([known, values]) => known === name && values.includes(value),
    );
  const valid = {
    done: areTurns(done),
    undone: areTurns(undone),
    assisted: typeof assisted === "boolean",
    elapsedMs: Number.isFinite(elapsedMs) && elapsedMs >= 0,
    settings: typeof settings === "object" && Object.entries(settings).every(isChoice),
    photo: photo === undefined || photo instanceof Blob,
  };
  for (const [field, good] of Object.entries(valid)) {
    if (!good) throw new TypeError(`The saved game's "${field}" is damaged.`);
  }
}
