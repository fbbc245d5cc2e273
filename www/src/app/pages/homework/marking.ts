// The marks of a spreadsheet of answers, as a table.

import { html, nothing, type TemplateResult } from "lit";
import { PuzzleError } from "../../../engine/error.js";
import type {
  Assignment,
  CountCheck,
  Grade,
  MarkedRow,
  MarkedSheet,
} from "../../../engine/homework.js";
import type { Cell, Table } from "../../../engine/report.js";
import { runJob } from "../../../engine/run.js";
import { errorText } from "../../../ui/error-text.js";
import { tableMenu, tableView } from "../../tools/table.js";
import { task } from "../../tools/task.js";
import type { HomeworkMessages } from "./messages.js";

export function marksView(
  text: string,
  assignment: Assignment,
  messages: HomeworkMessages,
): unknown {
  const input = { ...assignment, text };
  return task<number, MarkedSheet>({
    inputs: input,
    run: (options) => runJob("markAnswers", input, options),
    draw: ({ result, progress, status }) =>
      result ? results(result.rows, messages) : status(progress && progress / 100),
  });
}

function results(rows: MarkedRow[], messages: HomeworkMessages): TemplateResult {
  const text = messages.homework.marks;
  if (rows.length === 0) return html`<p class="notice" role="status">${text.noRows}</p>`;
  const tally = (Object.keys(text.grades) as Grade[]).map((grade) => {
    const count = rows.filter((row) => row.grade === grade).length;
    return count > 0 ? html`<span>${text.grades[grade]} <strong>${count}</strong></span>` : nothing;
  });
  const table = marksTable(rows, messages);
  // In English, the file then begins as that of `tilepath check` does.
  const exported = { ...table, headings: table.headings.map((heading) => heading.toLowerCase()) };
  return html`<div class="row">
      <p class="row tally" role="status">${tally}</p>
      ${tableMenu(exported, "marks", messages)}
    </div>
    <div class="marks">${tableView(text.table, table)}</div>`;
}

/** The five columns of `tilepath check`, then those that compare with the key and are not empty. */
function marksTable(rows: MarkedRow[], messages: HomeworkMessages): Table {
  const { columns: names, marks: text } = messages.homework;
  const number = (value?: number): Cell => (value === undefined ? "empty" : { number: value });
  const count = (check?: CountCheck): Cell =>
    check ? { text: check.agrees ? text.right : text.wrong(check.written, check.key) } : "empty";
  const path = (isKeyPath?: boolean): Cell =>
    isKeyPath === undefined ? "empty" : { text: isKeyPath ? text.same : text.different };

  type Column = [heading: string, cell: (row: MarkedRow) => Cell];
  const againstKey: Column[] = [
    [names.problem, ({ mark }) => number(mark.problem)],
    [names.keyPath, ({ mark }) => path(mark.isKeyPath)],
    [messages.lab.counts.expanded, ({ mark }) => count(mark.expanded)],
    [messages.lab.counts.generated, ({ mark }) => count(mark.generated)],
  ];
  const columns: Column[] = [
    [names.name, ({ mark }) => ({ text: mark.name })],
    [names.verdict, ({ grade }) => ({ text: text.grades[grade] })],
    [messages.tools.columns.moves, ({ mark }) => number(mark.moves)],
    [names.shortest, ({ mark }) => number(mark.shortest)],
    [names.detail, (row) => ({ text: detail(row, messages) })],
    ...againstKey.filter(([, cell]) => rows.some((row) => cell(row) !== "empty")),
  ];
  return {
    headings: columns.map(([heading]) => heading),
    rows: rows.map((row) => columns.map(([, cell]) => cell(row))),
  };
}

function detail(row: MarkedRow, messages: HomeworkMessages): string {
  const error = row.error ? errorText(new PuzzleError(row.error), messages) : "";
  return messages.homework.marks.detail(row, error);
}
