// The public JavaScript API. Everything exported here is promised for good.

export { audit } from "./audit.js";
export { PuzzleError } from "./error.js";
export { type Note, type ParseOptions, parse, type Reading } from "./read.js";
export { type ScrambleOptions, scramble, step } from "./rules.js";
export {
  estimate,
  type Search,
  type SearchEvent,
  type SearchOptions,
  type SearchResult,
  search,
} from "./search.js";
export { type Solved, type SolveOptions, solve, type Unsolvable } from "./solve.js";
export { solveInStages } from "./stages.js";
export type { Board, BoardLike } from "./types.js";
