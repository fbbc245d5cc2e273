// The forms of what is stored. The core checks that boards are valid, and that moves are legal.

import * as v from "valibot";

export const StoredBoard = v.object({
  rows: v.number(),
  cols: v.number(),
  tiles: v.array(v.number()),
});

/** A count, a length of time or a moment. */
export const Amount = v.pipe(v.number(), v.minValue(0));

/** A date such as `"2026-03-14"`. */
export const Day = v.pipe(v.string(), v.isoDate());

/** What is written under an item's key. */
export const Stamped = v.object({ savedAt: v.number(), data: v.unknown() });

/** One stored thing, whose `data` nobody has checked yet. */
export const Item = v.object({ list: v.string(), id: v.string(), ...Stamped.entries });
export type Item = v.InferOutput<typeof Item>;
