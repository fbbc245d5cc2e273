// The types that every part of the engine speaks in. Those of results are generated from Rust.

import type { Board } from "#wasm";

export type { Board, Move, NamedGoal as GoalName } from "#wasm";

/** A board, its text, a flat list of square length, or a list of rows. */
export type BoardLike = Board | string | number[] | number[][];
