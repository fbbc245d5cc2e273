// What searches have found on one set of boards. Each search runs once, however the list changes.

import {
  type BoardList,
  type Compared,
  type Line,
  standardNodeLimit,
} from "../../../engine/compare.js";
import { runJob } from "../../../engine/run.js";
import { rulesInForce } from "../../../engine/search.js";
import type { Controls } from "../../tools/task.js";
import type { Comparison, Search } from "./comparison.js";

/** Every row is kept in memory, and a phone has room for about this many boards' rows. */
export const MAX_BOARDS = 10_000;

const keyOf = ({ text, sweep }: Search): string => `${text};${sweep}`;

export class Results {
  /** What a pasted list says, once it has been read. */
  list: BoardList | undefined;
  readonly #found = new Map<string, Compared & { isDone?: boolean }>();

  constructor(readonly boards: Comparison["boards"]) {}

  /** Runs the searches that have not finished, and reports the share of the list that is done. */
  async run(searches: Search[], { signal, onProgress }: Controls<number>): Promise<void> {
    const keys = searches.map(keyOf);
    for (const key of this.#found.keys()) if (!keys.includes(key)) this.#found.delete(key);
    let { boards } = this;
    if ("text" in boards) {
      this.list ??= await runJob("boardList", boards, { signal });
      boards = { boards: this.list.boards };
      if (boards.boards.length > MAX_BOARDS) return;
    }
    for (const [index, { options, sweep }] of searches.entries()) {
      if (this.#found.get(keys[index])?.isDone) continue;
      const found = { share: 0, rows: [] as Line[], means: [] as Line[], isDone: false };
      this.#found.set(keys[index], found);
      const add = ({ share, rows, means }: Compared): void => {
        // A job begins again if its worker is lost.
        found.rows = share > 0 ? found.rows.concat(rows) : [];
        found.means = share > 0 ? found.means.concat(means) : [];
        onProgress((index + share) / searches.length);
      };
      await runJob("compare", { ...boards, options, sweep }, { signal, onProgress: add });
      found.isDone = true;
    }
  }

  forget(): void {
    this.#found.clear();
  }

  /** The lines so far, board by board. A search that has none yet gets one with no `cost`. */
  lines({ searches, goal }: Comparison, kind: "rows" | "means"): Line[] {
    const board = "boards" in this.boards ? { ...this.boards.boards[0], number: 1 } : undefined;
    const lines = searches.flatMap((search) => {
      const found = this.#found.get(keyOf(search));
      if (found?.[kind].length) return found[kind];
      const rules = rulesInForce({ nodeLimit: standardNodeLimit(goal), ...search.options });
      return [{ rules, total: 0, board, error: found?.rows.at(0)?.error } as Line];
    });
    const number = (line: Line): number => line.board?.number ?? MAX_BOARDS + 1;
    return lines.sort((a, b) => (a.depth ?? 0) - (b.depth ?? 0) || number(a) - number(b));
  }
}

/** A search's means at each depth. One is missing if the search failed on any board there. */
interface Series {
  rules: Line["rules"];
  costs: Line["cost"][];
}

/** The means of samples, as the textbook lays them out: a row for each depth, and a series for each search. */
export function byDepth(means: Line[]): { depths: Line[]; series: Series[] } {
  const sampled = means.filter(({ depth }) => depth !== undefined);
  const depths = [...new Map(sampled.map((line) => [line.depth, line])).values()];
  const series = new Map<string, Series>();
  for (const { rules, depth, total, cost } of [...sampled, ...means]) {
    const key = JSON.stringify(rules);
    const one = series.get(key) ?? { rules, costs: depths.map(() => undefined) };
    series.set(key, one);
    if (cost?.statuses.solved === total)
      one.costs[depths.findIndex((line) => line.depth === depth)] = cost;
  }
  return { depths, series: [...series.values()] };
}
