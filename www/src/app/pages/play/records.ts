// The player's records. Every result is stored, and bests and averages are worked out from them.

import * as v from "valibot";
import { DIFFICULTIES } from "../../../play/model/saved.js";
import { pace } from "../../../play/model/stopwatch.js";
import type { ListFormat } from "../../store/list.js";
import { Amount, Day } from "../../store/schemas.js";

/** A game that was won without help. */
const Result = v.object({
  /** When, by `Date.now()`. It is the game's `wonAt`. */
  at: Amount,
  /** Such as `"3x4"`. */
  size: v.pipe(v.string(), v.regex(/^\d+x\d+$/)),
  /** `other` is a board that was entered, came by a link, or had been won before. */
  level: v.picklist([...DIFFICULTIES, "daily", "other"]),
  ms: Amount,
  moves: Amount,
  /** The length of the shortest solution, if it was proven. */
  fewest: v.optional(Amount),
  /** The date of a daily puzzle. */
  day: v.optional(Day),
});
export type Result = v.InferOutput<typeof Result>;

export const RESULTS: ListFormat<Result> = {
  name: "result",
  read: (stored) => v.parse(Result, stored),
};

/** The results of one size and level, oldest first. There is at least one. */
export type Series = Result[];

const AVERAGE_OF = 5;
/** How many of the latest wins are listed and charted. */
export const RECENT = 12;

export function seriesOf(records: Result[]): Series[] {
  const series = new Map<string, Series>();
  for (const result of records) {
    const key = `${result.size} ${result.level}`;
    if (!series.has(key)) series.set(key, []);
    series.get(key)?.push(result);
  }
  return [...series.values()];
}

/** The result that holds each record. A tie goes to the earlier one. */
export function bests(series: Series): { time: Result; pace: Result; moves: Result } {
  const least = (score: (result: Result) => number): Result =>
    series.reduce((best, result) => (score(result) < score(best) ? result : best));
  return {
    time: least(({ ms }) => ms),
    pace: least((result) => -pace(result)),
    moves: least(({ moves, fewest }) => (fewest === undefined ? Infinity : moves - fewest)),
  };
}

/** The mean time of the last five games, leaving out the fastest and the slowest. */
export function averageOfFive(series: Series): number | undefined {
  if (series.length < AVERAGE_OF) return undefined;
  const times = series.slice(-AVERAGE_OF).map(({ ms }) => ms);
  const middle = times.sort((a, b) => a - b).slice(1, -1);
  return middle.reduce((sum, ms) => sum + ms) / middle.length;
}

/** By how many percent the later half of the recent wins took less time than the earlier half. */
export function trendOf(series: Series): number | undefined {
  const half = Math.floor(Math.min(series.length, RECENT) / 2);
  const total = (results: Result[]): number => results.reduce((sum, { ms }) => sum + ms, 0);
  const earlier = total(series.slice(-2 * half, -half));
  if (half < 2 || earlier === 0) return undefined;
  return Math.round(100 * (1 - total(series.slice(-half)) / earlier));
}
