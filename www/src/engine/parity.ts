// The textbook proof that a puzzle is unsolvable, which only the lab shows.

import * as wasm from "#wasm";
import { call } from "./core.js";
import type { Board } from "./types.js";

export function countInversions(board: Board): wasm.Parity {
  return call(() => wasm.countInversions(board));
}
