// The puzzles whose solution the lab has shown. Winning one of them afterwards counts as helped.

import type { ListFormat } from "./store/list.js";

const MAX_SEEN = 100;

/** An item's id is its puzzle's `puzzleKey`, and it needs no data. */
export const SEEN_SOLVED: ListFormat<true> = {
  name: "seen",
  read: () => true,
  surplus: (all) => all.slice(MAX_SEEN),
};
