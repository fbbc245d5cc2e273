// Searches side by side: their table, and how a chart marks the way that each one ended.

import { html, type TemplateResult } from "lit";
import {
  type Cell,
  type Column,
  comparisonColumns,
  type Finished,
  type Table,
} from "../../engine/report.js";
import { rulesInForce } from "../../engine/search.js";
import type { Tone } from "../../figure/chart.js";
import { PRINT } from "../../figure/figure.js";
import type { LabMessages } from "../../messages/lab.js";
import type { Lab } from "../model/lab.js";
import type { Setup } from "../model/setup.js";
import { labErrorText } from "./fields.js";
import { ruleList, rulesText, searchName } from "./naming.js";
import { tableView } from "./table.js";

/** What most readers want. The other columns are shown on demand, and always exported. */
const MAIN_COLUMNS: Column[] = ["search", "moves", "generated", "expanded", "time", "shortest"];
/** The widths of the main columns on a phone, where they go under the search's name. */
export const MAIN_WIDTHS = "4fr 5fr 5fr 4fr 4fr";

const PAINTS = {
  yes: { fill: PRINT.accent },
  no: { fill: PRINT.warning },
  unproven: { fill: PRINT.muted },
  noPath: { fill: PRINT.paper, stroke: PRINT.muted },
  limit: { fill: PRINT.shade, stroke: PRINT.muted, dash: [3, 2] },
};

/** One search on one puzzle. It has no `run` if it was stopped, or refused with an `error`. */
export interface SearchRow extends Setup {
  run?: Finished;
  error?: unknown;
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

/** The table of these searches, in the reader's language. */
export function searchTable(
  rows: SearchRow[],
  messages: LabMessages,
  columns = comparisonColumns(),
): Table {
  const names = columnNames(messages);
  return {
    headings: columns.map((column) => names[column]),
    rows: rows.map((row) => columns.map((column) => cellOf(row, column, messages))),
  };
}

/** The core gives a finished search's numbers. The cells that hold words are translated here. */
export function cellOf(
  { start, goal, options, run }: SearchRow,
  column: Column,
  messages: LabMessages,
): Cell {
  const { verdicts } = messages.tools;
  if (column === "search") return { text: searchName(rulesInForce(options), messages) };
  if (column === "rules") return { text: rulesText(rulesInForce(options), messages) };
  if (column === "start") return { board: start };
  if (column === "goal") return { board: goal };
  if (column === "result") return { text: verdicts[run?.result.status ?? "notRun"] };
  if (column === "shortest") return run?.shortest ? { text: verdicts[run.shortest] } : "empty";
  return new Map(run?.cells).get(column) ?? "empty";
}

/** The main columns. Where a search found no path, Moves says how it ended. */
export function mainTable(rows: SearchRow[], messages: LabMessages): Table {
  const table = searchTable(rows, messages, MAIN_COLUMNS);
  const moves = MAIN_COLUMNS.indexOf("moves");
  table.rows.forEach((cells, row) => {
    if (cells[moves] === "empty") cells[moves] = cellOf(rows[row], "result", messages);
  });
  return table;
}

/** Every column but those that the page around the table already shows. */
export function fullTable(rows: SearchRow[], messages: LabMessages): Table {
  const isShown = (column: Column): boolean => !["rules", "start", "goal"].includes(column);
  return searchTable(rows, messages, comparisonColumns().filter(isShown));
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
    const { start, goal, options, error } = rows[index];
    const rules = rulesInForce(options);
    const words = html`<span>${searchName(rules, messages)}</span>
      <small>${ruleList(rules, messages, "inWords").join(" · ")}</small>`;
    if (error) {
      const why = messages.tools.compare.cannotRun(labErrorText(error, messages));
      return html`${words}<small class="cannot-run">${why}</small>`;
    }
    const open = (): void => lab.load({ start, goal, options });
    return html`<button class="link" title=${messages.tools.openInLab} @click=${open}>${words}</button>`;
  };
  return tableView(label, table, { header, remove, stacked });
}

/** How a chart paints a search. One that found no path is hollow, so that colour is not needed. */
export function toneOf({ result, shortest }: Finished, { tools }: LabMessages): Tone {
  const ending = shortest ?? (result.status === "limit" ? "limit" : "noPath");
  return { label: tools.endings[ending], ...PAINTS[ending] };
}
