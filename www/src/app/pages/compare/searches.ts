// Searches side by side: their table, and how a chart marks the way that each one ended.

import { html, type TemplateResult } from "lit";
import {
  type Cell,
  type Column,
  comparisonColumns,
  type Finished,
  type Table,
} from "../../../engine/report.js";
import { rulesInForce } from "../../../engine/search.js";
import { PRINT } from "../../../figure/figure.js";
import { labErrorText } from "../../../lab/model/labels.js";
import type { Setup } from "../../../lab/model/setup.js";
import type { ToolMessages } from "../../../messages/tools.js";
import type { Tone } from "../../tools/chart.js";
import { ruleList, rulesText, searchName } from "../../tools/naming.js";
import { tableView } from "../../tools/table.js";
import type { ToolPage } from "../../tools/tool-page.js";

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

export function columnNames({ common, lab, tools }: ToolMessages): Record<Column, string> {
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
  messages: ToolMessages,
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
  messages: ToolMessages,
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
export function mainTable(rows: SearchRow[], messages: ToolMessages): Table {
  const table = searchTable(rows, messages, MAIN_COLUMNS);
  const moves = MAIN_COLUMNS.indexOf("moves");
  table.rows.forEach((cells, row) => {
    if (cells[moves] === "empty") cells[moves] = cellOf(rows[row], "result", messages);
  });
  return table;
}

/** Every column but those that the page around the table already shows. */
export function fullTable(rows: SearchRow[], messages: ToolMessages): Table {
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
export function searchesView(
  page: ToolPage,
  view: SearchesView,
  messages: ToolMessages,
): TemplateResult {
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
    const open = (): void => page.app.go(page.labLink({ start, goal, options }));
    return html`<button class="link" title=${messages.tools.openInLab} @click=${open}>${words}</button>`;
  };
  return tableView(label, table, { header, remove, stacked });
}

/** How a chart paints a search. One that found no path is hollow, so that colour is not needed. */
export function toneOf({ result, shortest }: Finished, { tools }: ToolMessages): Tone {
  const ending = shortest ?? (result.status === "limit" ? "limit" : "noPath");
  return { label: tools.endings[ending], ...PAINTS[ending] };
}
