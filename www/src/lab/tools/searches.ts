// Searches side by side: their table, and how a chart marks the way that each one ended.

import { html, type TemplateResult } from "lit";
import {
  type Column,
  comparisonTable,
  type Ending,
  type Run,
  type Table,
} from "../../engine/report.js";
import { rulesInForce } from "../../engine/search.js";
import type { Tone } from "../../figure/chart.js";
import { PRINT } from "../../figure/figure.js";
import type { LabMessages } from "../../messages/lab.js";
import type { Lab } from "../model/lab.js";
import type { Setup } from "../model/setup.js";
import { ruleList, rulesText, searchName } from "./naming.js";
import { tableView } from "./table.js";

/** What most readers want. The other columns are shown on demand, and always exported. */
const MAIN_COLUMNS: Column[] = ["search", "moves", "generated", "expanded", "time", "shortest"];
/** The widths of the main columns on a phone, where they go under the search's name. */
export const MAIN_WIDTHS = "4fr 5fr 5fr 4fr 4fr";

/** One search on one puzzle. It has no `run` if it was stopped, or if there is a `problem`. */
export interface SearchRow extends Setup {
  run?: Run;
  problem?: string;
}

export function columnNames({ common, lab, tools }: LabMessages): Record<Column, string> {
  return {
    ...lab.counts,
    ...tools.columns,
    branchingFactor: lab.branchingFactor,
    start: common.start,
    goal: common.goal,
  };
}

/** The core's table of these searches, in the reader's language. */
export function searchTable(rows: SearchRow[], messages: LabMessages, columns?: Column[]): Table {
  const named = rows.map(({ start, goal, options, run }) => {
    const rules = rulesInForce(options);
    return {
      search: searchName(rules, messages),
      rules: rulesText(rules, messages),
      start,
      goal,
      run,
    };
  });
  const words = { columns: columnNames(messages), phrases: messages.tools.verdicts };
  return comparisonTable(named, words, columns);
}

/** The main columns. Where a search found no path, Moves says how it ended. */
export function mainTable(rows: SearchRow[], messages: LabMessages): Table {
  const table = searchTable(rows, messages, ["result", ...MAIN_COLUMNS]);
  return {
    headings: table.headings.slice(1),
    rows: table.rows.map(([result, search, moves, ...rest]) => [
      search,
      moves === "empty" ? result : moves,
      ...rest,
    ]),
  };
}

/** Every column but those that the page around the table already shows: rules, start and goal. */
export function fullTable(rows: SearchRow[], messages: LabMessages): Table {
  const table = searchTable(rows, messages);
  const keep = (_: unknown, column: number): boolean => column === 0 || column > 3;
  return { headings: table.headings.filter(keep), rows: table.rows.map((row) => row.filter(keep)) };
}

interface SearchesView {
  label: string;
  rows: SearchRow[];
  /** The table of those rows. */
  table: Table;
  remove?(row: number): unknown;
  /** As `tableView` takes it. */
  stacked?: string;
}

/** A table in which each search's name, with its rules under it, opens it in the lab. */
export function searchesView(lab: Lab, view: SearchesView, messages: LabMessages): TemplateResult {
  const { label, rows, table, remove, stacked } = view;
  const header = (index: number): TemplateResult => {
    const { start, goal, options, problem } = rows[index];
    const rules = rulesInForce(options);
    const words = html`<span>${searchName(rules, messages)}</span>
      <small>${ruleList(rules, messages, "inWords").join(" · ")}</small>`;
    if (problem) return html`${words}<small class="problem">${problem}</small>`;
    const open = (): void => lab.load({ start, goal, options });
    return html`<button class="link" title=${messages.tools.openInLab} @click=${open}>${words}</button>`;
  };
  return tableView(label, table, { header, remove, stacked });
}

/** A search that found no path is hollow, so that a chart can be read without colour. */
export function endingTones({ tools: { endings } }: LabMessages): Record<Ending, Tone> {
  const noPath = { label: endings.noPath, fill: PRINT.paper, stroke: PRINT.muted };
  return {
    shortest: { label: endings.shortest, fill: PRINT.accent },
    longer: { label: endings.longer, fill: PRINT.warning },
    unproven: { label: endings.unproven, fill: PRINT.muted },
    cutoff: noPath,
    stuck: noPath,
    unsolvable: noPath,
    limit: { label: endings.limit, fill: PRINT.shade, stroke: PRINT.muted, dash: [3, 2] },
  };
}
