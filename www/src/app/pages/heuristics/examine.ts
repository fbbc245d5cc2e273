// The page's long work: a formula's tables, its audit, and what A* does with it.

import type { Audit } from "../../../engine/audit.js";
import { tablesJob } from "../../../engine/formula.js";
import { takeTurns } from "../../../engine/jobs/turns.js";
import type { Boards } from "../../../engine/rules.js";
import { runJobHere } from "../../../engine/run.js";
import { type SearchResult, searchJob } from "../../../engine/search.js";
import type { Controls } from "../../tools/task.js";

/** More than A* can generate on a 3×3, and a second or two of work on a larger board. */
const NODE_LIMIT = 600_000;

export interface Subject extends Boards {
  heuristic: string;
  against?: string;
}

/** What is known so far. */
export interface Report {
  /** While tables are being built, the percentage that is done. */
  building?: number;
  /** The share of the boards that has been checked. */
  checked?: number;
  audit?: Audit;
  /** A* with the heuristic, and then with the second one. */
  searches?: SearchResult[];
}

/**
 * Builds the tables, runs the audit, and then A*. It runs on this thread and not in the worker, so
 * that the page's board and the lab can use the tables. `onTables` is called once they are built.
 */
export async function examine(
  { start, goal, heuristic, against }: Subject,
  { signal, onProgress: report }: Controls<Report>,
  onTables: () => void,
): Promise<Report> {
  const both = against ? [heuristic, against] : [heuristic];
  for (const formula of both) {
    await takeTurns(tablesJob(goal, formula), {
      signal,
      onProgress: (building) => report({ building }),
    });
    onTables();
  }
  const onProgress = (percent: number): void => report({ checked: percent / 100 });
  const audit = await runJobHere("audit", { goal, heuristic, against }, { signal, onProgress });
  const searches: SearchResult[] = [];
  for (const formula of both) {
    report({ audit, searches });
    const job = searchJob(start, { goal, heuristic: formula, nodeLimit: NODE_LIMIT });
    searches.push(await takeTurns(job, { signal }));
  }
  return { audit, searches };
}
