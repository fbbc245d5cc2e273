// Finished searches in the words and columns of a lab report.

import type { Cell, Row, Table } from "../../engine/report.js";
import type { Rules, RulesInForce } from "../../engine/search.js";
import type { Board } from "../../engine/types.js";
import { PRINT } from "../../figure/figure.js";
import { boardCell } from "../../figure/text.js";
import type { Messages } from "../../messages/index.js";
import type { Tone } from "./chart.js";

export const COUNTS = ["generated", "expanded", "open", "closed", "peakOpen", "maxDepth"] as const;

/** The algorithm with whatever sets it apart, such as `A* (Manhattan, w = 2)`. */
export function searchName(rules: RulesInForce, { lab, report }: Messages): string {
  const { algorithm, heuristic, weight, depthLimit } = rules;
  if (algorithm === "astar" && weight === 0) return lab.algorithms.ucs;
  const heuristics: Record<string, string> = lab.heuristics;
  const details = [
    heuristic && (heuristics[heuristic] ?? heuristic),
    weight !== undefined && weight !== 1 && `w = ${weight}`,
    depthLimit !== undefined && report.limit(depthLimit),
  ].filter((detail) => typeof detail === "string");
  const name = lab.algorithms[algorithm];
  return details.length > 0 ? report.detailed(name, report.list(details)) : name;
}

/** The move order, the goal test and the duplicates that are discarded. */
export function rulesText(
  { order, goalTest, duplicates = "all" }: RulesInForce,
  { report }: Messages,
): string {
  return report.list([order, report.goalTests[goalTest], report.duplicates[duplicates]]);
}

/** The options that make the lab run this row's search. */
export function rulesOf({ rules: { shortest: _, ...rules } }: Row): Rules {
  return rules;
}

export function pathCells({ result: { moves } }: Row): Cell[] {
  return [moves?.length ?? "", moves ?? ""];
}

/** To three figures, which is more than a browser's clock can promise. */
export function timeOf({ milliseconds }: Row): number {
  return +(+milliseconds.toPrecision(3)).toFixed(3);
}

export function comparisonTable(start: Board, goal: Board, rows: Row[], messages: Messages): Table {
  const { common, lab, report } = messages;
  const { search, rules, result, moves, operators, time, shortest } = report.columns;
  const counts = COUNTS.map((count) => lab.counts[count]);
  const verdict = (row: Row): string =>
    row.shortest === undefined ? report.unproven : row.shortest ? report.yes : report.no;
  return {
    headings: [
      search,
      rules,
      common.start,
      common.goal,
      result,
      moves,
      operators,
      ...counts,
      time,
      shortest,
    ],
    rows: rows.map((row) => [
      searchName(row.rules, messages),
      rulesText(row.rules, messages),
      boardCell(start),
      boardCell(goal),
      report.statuses[row.result.status],
      ...pathCells(row),
      ...COUNTS.map((count) => row.result[count]),
      timeOf(row),
      row.result.status === "solved" ? verdict(row) : "",
    ]),
  };
}

type Ending = "shortest" | "longer" | "unproven" | "cutoff" | "limit";

export function endingOf({ result: { status }, shortest }: Row): Ending {
  if (status !== "solved") return status === "limit" ? status : "cutoff";
  return shortest === undefined ? "unproven" : shortest ? "shortest" : "longer";
}

/** Searches that found no path are hollow, so that a chart can be read without colour. */
export function endingTones({ report: { endings } }: Messages): Record<Ending, Tone> {
  return {
    shortest: { label: endings.shortest, fill: PRINT.accent },
    longer: { label: endings.longer, fill: PRINT.warning },
    unproven: { label: endings.unproven, fill: PRINT.muted },
    cutoff: { label: endings.cutoff, fill: PRINT.paper, stroke: PRINT.muted },
    limit: { label: endings.limit, fill: PRINT.shade, stroke: PRINT.muted, dash: [3, 2] },
  };
}
