// The player's records. Only results are stored: bests and averages are worked out from them, so
// the lists of two tabs can be merged without a conflict.

import type { Difficulty } from "../../engine/rules.js";

/** A game that was won without help. */
export interface Result {
  /** When, by `Date.now()`. */
  at: number;
  /** Such as `"3x4"`. */
  size: string;
  /** `other` is a board that was entered, came by a link, or had been won before. */
  level: Difficulty | "daily" | "other";
  ms: number;
  moves: number;
  /** The length of the shortest solution, if it was proven. */
  fewest?: number;
  /** The date of a daily puzzle. */
  day?: string;
}

/** The results of one size and level, oldest first. There is at least one. */
export type Series = Result[];

const AVERAGE_OF = 5;

export function seriesOf(records: Result[]): Series[] {
  const series = new Map<string, Series>();
  for (const result of records) {
    const key = `${result.size} ${result.level}`;
    series.set(key, [...(series.get(key) ?? []), result]);
  }
  return [...series.values()];
}

/** Moves a second. A game that is won in one turn is timed at 0, so a tenth is the least time. */
export function pace({ moves, ms }: Pick<Result, "moves" | "ms">): number {
  return moves / (Math.max(ms, 100) / 1000);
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

/** The results of both lists, less damaged ones and those that no record or streak depends on. */
export function mergeRecords(ours: Result[] = [], theirs: Result[] = []): Result[] {
  const byTime = (a: Result, b: Result): number => a.at - b.at || a.ms - b.ms;
  const unique = new Map<string, Result>();
  for (const result of [ours, theirs].flat().filter(isResult).sort(byTime)) {
    // The same result may come twice, of which only one has learnt its `fewest`.
    const key = `${result.at} ${result.ms}`;
    if (unique.get(key)?.fewest === undefined) unique.set(key, result);
  }
  return seriesOf([...unique.values()])
    .flatMap((series) => {
      const needed = [...Object.values(bests(series)), ...series.slice(-AVERAGE_OF)];
      return series.filter((result) => result.day || needed.includes(result));
    })
    .sort(byTime);
}

function isResult(result: Result): boolean {
  const { at, ms, moves, fewest = 0, size, level } = Object(result);
  return [at, ms, moves, fewest].every(Number.isFinite) && /^\d+x\d+$/.test(size) && Boolean(level);
}
