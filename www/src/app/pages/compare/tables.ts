// Compare's tables: a line for each row or mean, or the textbook's, with a line for each depth.

import { html, nothing, type TemplateResult } from "lit";
import type { Line } from "../../../engine/compare.js";
import { toPuzzleError } from "../../../engine/error.js";
import { type Job, takeTurns } from "../../../engine/jobs/turns.js";
import { type Cell, type Table, writeTable } from "../../../engine/report.js";
import { formatNumber } from "../../../figure/text.js";
import { labErrorText } from "../../../lab/model/labels.js";
import { button } from "../../../ui/button.js";
import { checkbox } from "../../../ui/fields.js";
import {
  distinctNames,
  ruleList,
  rulesText,
  searchName,
  unusualOptions,
} from "../../tools/naming.js";
import { type Column, saveCsv, tableMenu, tableOf, tableView } from "../../tools/table.js";
import { task } from "../../tools/task.js";
import type { Measure } from "./comparison.js";
import type { CompareMessages } from "./messages.js";
import { CLASSIC } from "./presets.js";
import { byDepth } from "./results.js";
import type { CompareScreen } from "./screen.js";

const ROWS_ON_SHOW = 100;
/** The most rows that can be exported in one go without holding up the page. */
const ROWS_AT_ONCE = 5000;

const EXPORTED = [
  ...(["search", "rules", "start", "goal", "result", "moves", "operators"] as const),
  ...(["generated", "expanded", "open", "closed", "peakOpen", "maxDepth", "time"] as const),
  ...(["shortest", "discarded", "branchingFactor"] as const),
];
type ColumnName = (typeof EXPORTED)[number] | "depth" | "states" | "counted" | "movesOrResult";

export function measureNames({ lab, tools, compare }: CompareMessages): Record<Measure, string> {
  const { moves } = tools.columns;
  const { successors, time } = compare.columns;
  return { ...lab.counts, branchingFactor: lab.branchingFactor, moves, time, successors };
}

/** A count on one board is whole, and a mean has a decimal place. */
export function measureCell(cost: Line["cost"], measure: Measure, isMean: boolean): Cell {
  const number = cost?.figures[measure];
  if (number === undefined) return "empty";
  const places = measure === "time" ? 3 : measure === "branchingFactor" ? 2 : Number(isMean);
  return places > 0 ? { decimal: [number, places] } : { number };
}

/** What each program of the classic report prints as its number of states. */
export function statesOf({
  rules,
  cost,
}: Line): [counted: "stored" | "generated" | "expanded", number?] {
  if (rules.algorithm === "bfs") return ["stored", cost && cost.figures.generated + 1];
  const counted = rules.algorithm === "astar" ? "expanded" : "generated";
  return [counted, cost?.figures[counted]];
}

/** How a search ended on one board, or on how many it ended in each way. */
function tally(
  { board, cost }: Line,
  of: "statuses" | "shortest",
  messages: CompareMessages,
): string {
  const { list, verdicts } = messages.tools;
  if (!cost) return of === "statuses" ? verdicts.notRun : "";
  const words = Object.entries(cost[of]).map(([kind, count]) => {
    const verdict = verdicts[kind as keyof typeof verdicts];
    return board ? verdict : messages.compare.tally(formatNumber(count), verdict);
  });
  return list(words);
}

function columnOf(name: ColumnName, messages: CompareMessages): Column<Line> {
  const { common, tools, compare } = messages;
  const text = (words?: string): Cell => (words ? { text: words } : "empty");
  const number = (count?: number): Cell => (count === undefined ? "empty" : { number: count });
  const result = (line: Line): Cell => text(tally(line, "statuses", messages));
  const cells: Partial<Record<ColumnName, (line: Line) => Cell>> = {
    search: ({ rules }) => text(searchName(rules, messages)),
    rules: ({ rules }) => text(rulesText(rules, messages)),
    depth: ({ depth }) => number(depth),
    start: ({ board, cost }) =>
      board ? { board: board.start } : text(cost && compare.count(cost.boards)),
    goal: ({ board }) => (board ? { board: board.goal } : "empty"),
    result,
    movesOrResult: (line) => (line.path === undefined ? result(line) : number(line.path.length)),
    operators: ({ path }) => (path ? { moves: path } : "empty"),
    shortest: (line) => text(tally(line, "shortest", messages)),
    states: (line) => number(statesOf(line)[1]),
    counted: (line) => text(compare.counted[statesOf(line)[0]]),
  };
  const headings = { ...common, ...measureNames(messages), ...tools.columns, ...compare.columns };
  const measured = ({ cost, board }: Line): Cell => measureCell(cost, name as Measure, !board);
  return [headings[name === "movesOrResult" ? "moves" : name], cells[name] ?? measured];
}

export function tableWith(lines: Line[], names: ColumnName[], messages: CompareMessages): Table {
  return tableOf(
    lines,
    names.map((name) => columnOf(name, messages)),
  );
}

/** The columns that the screen has unless all are asked for, and those of an export. */
export function columnNames({
  comparison,
  data,
}: Pick<CompareScreen, "comparison" | "data">): Record<"main" | "all", ColumnName[]> {
  const { on, rows } = comparison.settings;
  const costs = ["generated", "expanded", "time", "shortest"] as const;
  if (on === "lab") return { main: ["search", "movesOrResult", ...costs], all: EXPORTED };
  if (rows === "means") {
    const all = EXPORTED.filter((name) => name !== "goal" && name !== "operators");
    return { main: ["search", "moves", ...costs], all };
  }
  if (data.compare !== CLASSIC.compare) {
    const all: ColumnName[] = on === "depths" ? [...EXPORTED, "depth"] : EXPORTED;
    return { main: ["search", "start", "movesOrResult", "generated", "expanded", "shortest"], all };
  }
  const report = ["moves", "operators", "states", "counted"] as const;
  return {
    main: ["search", "start", ...report],
    all: ["search", "rules", "start", "goal", ...report, "time"],
  };
}

export function linesTable(
  page: CompareScreen,
  lines: Line[],
  name: string,
  running: boolean,
): unknown {
  const { messages } = page;
  const text = messages.compare.table;
  const { columns, on } = page.comparison.settings;
  const names = columnNames(page);
  // The rules stand under a search's name, and the lab's boards are in the form.
  const elsewhere = on === "lab" ? ["rules", "start", "goal"] : ["rules"];
  const shown = names[columns].filter((column) => !elsewhere.includes(column));
  const first = page.firstRow < lines.length ? page.firstRow : 0;
  const onShow = lines.slice(first, first + ROWS_ON_SHOW);
  const header = (row: number): TemplateResult => lineHeader(page, onShow[row]);
  const toggle = (): void => page.keep({ columns: columns === "all" ? undefined : "all" });
  const turn = (label: string, firstRow: number): TemplateResult =>
    button(label, () => Object.assign(page, { firstRow }), {
      disabled: firstRow < 0 || firstRow >= lines.length,
    });
  const exported = (): Table => tableWith(lines, names.all, messages);
  const menu = html`<div class="row">${tableMenu(exported, name, messages, running)}</div>`;
  const [from, to, of] = [first + 1, first + onShow.length, lines.length].map(formatNumber);
  const pager = html`<div class="row">
    ${turn(text.previous, first - ROWS_ON_SHOW)} ${turn(text.next, first + ROWS_ON_SHOW)}
    <span class="muted">${text.rowsOnShow(from, to, of)}</span>
  </div>`;
  return html`<div class="row spread">
      ${checkbox(text.allColumns, columns === "all", toggle)}
      ${lines.length > ROWS_AT_ONCE ? longExport(page, lines, name, running) : menu}
    </div>
    ${lines.length > ROWS_ON_SHOW ? pager : nothing}
    ${tableView(text.title, tableWith(onShow, shown, messages), { header, stacked: columns === "main" })}
    <p class="note">${lines.some(({ board }) => board) ? text.rowsNote : text.meansNote}</p>`;
}

/** A very long table is of use only as a CSV file, which is written a little at a time. */
function longExport(page: CompareScreen, lines: Line[], name: string, disabled: boolean): unknown {
  const { messages } = page;
  const begin = (): unknown => Object.assign(page, { isSaving: true });
  if (!page.isSaving)
    return button(messages.tools.save("CSV"), begin, { icon: "download", disabled });
  function* write(): Job<number, void> {
    let csv = "";
    for (let first = 0; first < lines.length; first += ROWS_ON_SHOW) {
      const some = lines.slice(first, first + ROWS_ON_SHOW);
      const part = writeTable(tableWith(some, columnNames(page).all, messages), "csv");
      csv += first > 0 ? part.slice(part.indexOf("\n") + 1) : part;
      yield first / lines.length;
    }
    saveCsv(csv, name);
    page.isSaving = false;
  }
  return task<number, void>({
    inputs: [],
    run: (controls) => takeTurns(write(), controls),
    draw: ({ progress, status }) => status(progress),
  });
}

/** A search's name and rules. On one board, they open that very search in the lab. */
function lineHeader(page: CompareScreen, line: Line): TemplateResult {
  const { messages } = page;
  const { rules, board, error } = line;
  const words = html`<span>${searchName(rules, messages)}</span>
    <small>${ruleList(rules, messages, "inWords").join(" · ")}</small>`;
  if (error) {
    const why = messages.compare.table.cannotRun(labErrorText(toPuzzleError(error), messages));
    return html`${words}<small class="cannot-run">${why}</small>`;
  }
  if (!board)
    return html`${words}<small class="tally">${tally(line, "statuses", messages)}</small>`;
  const open = (): void => {
    const options = { algorithm: rules.algorithm, ...Object.fromEntries(unusualOptions(rules)) };
    page.app.go(page.labLink({ start: board.start, goal: board.goal, options }));
  };
  return html`<button class="link" title=${messages.tools.openInLab} @click=${open}>${words}</button>`;
}

/** The means of one measure, with a row for each depth and a column for each search. */
export function depthTable(means: Line[], measure: Measure, messages: CompareMessages): Table {
  const { depths, series } = byDepth(means);
  const names = distinctNames(
    series.map(({ rules }) => rules),
    messages,
  );
  return tableOf(depths, [
    [messages.compare.columns.depth, ({ depth = 0 }) => ({ number: depth })],
    [messages.compare.columns.boards, ({ total }) => ({ number: total })],
    ...series.map(
      ({ costs }, index): Column<Line> => [
        names[index],
        (_, row) => measureCell(costs[row], measure, true),
      ],
    ),
  ]);
}
