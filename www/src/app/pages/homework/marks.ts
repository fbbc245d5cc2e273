// The marks of a sheet, as a tally and a table.

import { html, nothing, type TemplateResult } from "lit";
import { PuzzleError } from "../../../engine/error.js";
import type { CountCheck, MarkedRow } from "../../../engine/homework.js";
import type { Cell, Table } from "../../../engine/report.js";
import { errorText } from "../../../ui/error-text.js";
import { type Column, tableMenu, tableOf, tableView } from "../../tools/table.js";
import type { HomeworkMessages } from "./messages.js";

/** The screen shows this many rows. The tally and the export have them all. */
const ROWS_SHOWN = 1000;

export function marksView(rows: MarkedRow[], messages: HomeworkMessages): TemplateResult {
  const text = messages.homework.marks;
  const tally = Object.entries(text.grades).map(([grade, name]) => {
    const count = rows.filter((row) => row.grade === grade).length;
    return count > 0 ? html`<span>${name} <strong>${count}</strong></span>` : nothing;
  });
  const orders = rows.flatMap(({ mark }) => mark.order ?? []);
  const right = orders.filter((order) => !("step" in order)).length;
  if (orders.length > 0)
    tally.push(html`<span>${text.rightOrders} <strong>${right} / ${orders.length}</strong></span>`);
  const table = marksTable(rows, messages);
  // In English, the file then begins as that of `tilepath check` does.
  const exported = { ...table, headings: table.headings.map((heading) => heading.toLowerCase()) };
  return html`<div class="row">
      <p class="row tally" role="status">${tally}</p>
      ${tableMenu(() => exported, "marks", messages)}
    </div>
    ${rows.length > ROWS_SHOWN ? html`<p class="note">${text.firstOnly(ROWS_SHOWN)}</p>` : nothing}
    <div class="marks">${tableView(text.table, { ...table, rows: table.rows.slice(0, ROWS_SHOWN) })}</div>`;
}

/** The five columns of `tilepath check`, then those that compare with the key and are not empty. */
function marksTable(rows: MarkedRow[], messages: HomeworkMessages): Table {
  const { columns: names, marks: text } = messages.homework;
  const number = (value?: number): Cell => (value === undefined ? "empty" : { number: value });
  const count = (check?: CountCheck): Cell =>
    check ? { text: check.agrees ? text.right : text.wrong(check.written, check.key) } : "empty";
  const error = (row: MarkedRow): string =>
    row.error ? errorText(new PuzzleError(row.error), messages) : "";
  const path = (isKeyPath?: boolean): Cell =>
    isKeyPath === undefined ? "empty" : { text: isKeyPath ? text.same : text.different };

  const againstKey: Column<MarkedRow>[] = [
    [names.problem, ({ mark }) => number(mark.problem)],
    [names.keyPath, ({ mark }) => path(mark.isKeyPath)],
    [names.order, ({ mark }) => (mark.order ? { text: text.order(mark.order) } : "empty")],
    [messages.lab.counts.expanded, ({ mark }) => count(mark.expanded)],
    [messages.lab.counts.generated, ({ mark }) => count(mark.generated)],
  ];
  const columns: Column<MarkedRow>[] = [
    [names.name, ({ mark }) => ({ text: mark.name })],
    [names.verdict, ({ grade }) => ({ text: text.grades[grade] })],
    [messages.tools.columns.moves, ({ mark }) => number(mark.moves)],
    [names.shortest, ({ mark }) => number(mark.shortest)],
    [names.detail, (row) => ({ text: text.detail(row, error(row)) })],
    ...againstKey.filter(([, cell]) => rows.some((row) => cell(row, 0) !== "empty")),
  ];
  return tableOf(rows, columns);
}
