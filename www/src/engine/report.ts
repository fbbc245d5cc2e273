// The texts that the lab's tools export: a table, and every board's distance.

import type { Cell, Format, Table } from "#tools";
import * as wasm from "#tools";
import { call } from "./core.js";
import { coreJob } from "./jobs/core-job.js";
import type { Job } from "./jobs/turns.js";
import type { Board } from "./types.js";

export type { Cell, Format, Table };

/** Gives the true distance of every board that can reach the goal, as CSV. */
export function distancesJob(goal: Board): Job<never, string> {
  return coreJob(() => wasm.startDistances(goal));
}

export function writeTable({ headings, rows }: Table, format: Format): string {
  return call(() => wasm.writeTable(headings, rows, format));
}
