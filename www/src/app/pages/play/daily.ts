// Today's puzzle. It needs no server: the date on the player's own calendar is the board's seed.

import { type Puzzle, resolvePuzzle, scramble } from "../../../engine/rules.js";
import type { Result } from "./records.js";

/** The local date, such as `"2026-03-14"`. */
export function today(daysAgo = 0): string {
  const now = new Date();
  const date = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return new Date(date).toISOString().slice(0, 10);
}

export function msUntilTomorrow(): number {
  return new Date().setHours(24, 0, 0, 0) - Date.now();
}

/** The puzzle of 2026-03-14 is `scramble({ seed: 20260314 })`. */
export function dailyPuzzle(day: string): Puzzle {
  return resolvePuzzle(scramble({ seed: Number(day.replaceAll("-", "")) }));
}

/** The first unaided win of that day's puzzle. */
export function resultOfDay(records: Result[], day: string): Result | undefined {
  return records.find((result) => result.day === day);
}

/** How many days in a row have been won. A streak is not broken until today is over. */
export function streak(records: Result[]): number {
  const days = new Set(records.map(({ day }) => day));
  const latest = days.has(today()) ? 0 : 1;
  let length = 0;
  while (days.has(today(latest + length))) length++;
  return length;
}
