// A whole solution in stages, for the public API. The game asks coach.ts for one stage at a time.

import type { StagedSolution } from "#wasm";
import * as wasm from "#wasm";
import { call } from "./core.js";
import type { BoardLike } from "./types.js";

/** Solves as a person does. Each stage places its tiles, and later stages leave them alone. */
export function solveInStages(start: BoardLike, options?: { goal?: BoardLike }): StagedSolution {
  return call(() => wasm.solveInStages(start, options));
}
