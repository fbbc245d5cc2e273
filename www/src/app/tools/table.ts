// A table on the screen, and the menu that exports it. Both need the tools' styles around them.

import { html, nothing, type TemplateResult } from "lit";
import { type Cell, type Format, type Table, writeTable } from "../../engine/report.js";
import { boardText } from "../../engine/rules.js";
import { shorten } from "../../figure/text.js";
import type { ToolMessages } from "../../messages/tools.js";
import { exportButtons } from "./export-buttons.js";
import { saveText } from "./save.js";

const FORMATS: [Format, name: string][] = [
  ["markdown", "Markdown"],
  ["csv", "CSV"],
  ["latex", "LaTeX"],
];

/** Without this mark, Excel reads UTF-8 as the system's own encoding. */
const BYTE_ORDER_MARK = "\ufeff";

/** With its "…", a path that is cut short fills three lines of 16. */
const MOVES_SHOWN = 47;

/** A format for each number of decimal places. Making one for each cell would be slow. */
const WITH_PLACES = [0, 1, 2, 3].map(
  (places) =>
    new Intl.NumberFormat("en", { minimumFractionDigits: places, maximumFractionDigits: places }),
);

export type Column<Item> = [heading: string, cell: (item: Item, index: number) => Cell];

/** A table with a row for each item. */
export function tableOf<Item>(items: Item[], columns: Column<Item>[]): Table {
  return {
    headings: columns.map(([heading]) => heading),
    rows: items.map((item, index) => columns.map(([, cell]) => cell(item, index))),
  };
}

/** The table may have been written as CSV already. */
export function saveCsv(table: Table | string, fileName: string): void {
  const csv = typeof table === "string" ? table : writeTable(table, "csv");
  saveText(`${fileName}.csv`, BYTE_ORDER_MARK + csv, "text/csv");
}

/** One menu that copies a table in each format, and saves it as `fileName.csv`. */
export function tableMenu(
  table: () => Table,
  fileName: string,
  { tools: text }: ToolMessages,
  disabled = false,
): TemplateResult {
  const copies = FORMATS.map(([format, name]) => ({
    label: text.copyAs(name),
    text: () => writeTable(table(), format),
    done: text.copiedAs(name),
  }));
  const save = { label: text.save("CSV"), action: () => saveCsv(table(), fileName) };
  return exportButtons({ menu: text.exportTable, copies, save, disabled });
}

interface Extras {
  /** What heads a row, in place of its first cell. */
  header?(row: number): unknown;
  /** With this, a phone puts the rest of a row under its first cell, and nothing scrolls sideways. */
  stacked?: boolean;
}

export function tableView(label: string, table: Table, extras: Extras = {}): TemplateResult {
  const { headings, rows } = table;
  const { header, stacked } = extras;
  const classes = headings.map((_, column) =>
    rows.some((row) => numberIn(row[column]) !== undefined) ? "number" : "",
  );
  const row = ([first, ...rest]: Cell[], index: number): TemplateResult => html`<tr>
    <th scope="row" class=${classes[0]}>${header?.(index) ?? cellView(first)}</th>
    ${rest.map((cell, column) => html`<td class=${classes[column + 1]}>${cellView(cell)}</td>`)}
  </tr>`;
  // A table with no button in it takes the focus itself, so that a keyboard can scroll it.
  return html`<div class="card table ${stacked ? "stacked" : ""}" tabindex=${header ? nothing : 0}>
    <table aria-label=${label} .style=${`--_tp-stacked:${headings.length - 1}`}>
      <thead><tr>
        ${headings.map((text, column) => html`<th scope="col" class=${classes[column]}>${text}</th>`)}
      </tr></thead>
      <tbody>${rows.map(row)}</tbody>
    </table>
  </div>`;
}

function numberIn(cell: Cell): number | undefined {
  if (cell === "empty") return undefined;
  if ("decimal" in cell) return cell.decimal[0];
  return "number" in cell ? cell.number : undefined;
}

/** The screen drops the decimals that follow the fourth figure: 0.125, 12.50 and 1,250. */
export function numberText(cell: Cell): string | undefined {
  if (cell === "empty" || !("decimal" in cell)) return numberIn(cell)?.toLocaleString("en");
  const [value, places] = cell.decimal;
  const wholeDigits = `${Math.floor(value)}`.length;
  const kept = Math.max(Math.min(places, 4 - wholeDigits), 0);
  return WITH_PLACES[kept].format(value);
}

function cellView(cell: Cell): unknown {
  if (cell === "empty") return nothing;
  if ("text" in cell) return cell.text;
  if ("board" in cell) return boardText(cell.board);
  if ("moves" in cell) return html`<code>${shorten(cell.moves, MOVES_SHOWN)}</code>`;
  return numberText(cell);
}
