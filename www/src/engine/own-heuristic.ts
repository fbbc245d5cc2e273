// A page author's heuristic runs in the middle of a search, and must not call that search.

import { call } from "./core.js";
import { PuzzleError } from "./error.js";

/** Like `call`, for the bindings of one search. It refuses a call from within another of its own. */
export function oneCallAtATime(): typeof call {
  let isBusy = false;
  return (bindings) => {
    if (isBusy) throw calledItsOwnSearch();
    isBusy = true;
    try {
      return call(bindings);
    } finally {
      isBusy = false;
    }
  };
}

export function calledItsOwnSearch(): PuzzleError {
  const [value, expected] = ["a function that calls its own search", "one that only estimates"];
  const message = `heuristic cannot be ${value}: expected ${expected}`;
  const facts = { option: "heuristic", value, expected };
  return new PuzzleError({ code: "bad-option", reason: "bad-option", message, ...facts });
}
