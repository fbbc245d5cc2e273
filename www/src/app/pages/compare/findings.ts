// What a comparison has found: the chart, a short conclusion, and the table.

import { html, nothing, type TemplateResult } from "lit";
import type { Line, Sweep } from "../../../engine/compare.js";
import { toPuzzleError } from "../../../engine/error.js";
import type { Figure } from "../../../figure/figure.js";
import { formatNumber } from "../../../figure/text.js";
import { labErrorText } from "../../../lab/model/labels.js";
import { button } from "../../../ui/button.js";
import { errorText, noteText } from "../../../ui/error-text.js";
import { figureView } from "../../tools/figure-view.js";
import { fileName, puzzleCaption, rulesCaption } from "../../tools/naming.js";
import { boardCard } from "../../tools/parts.js";
import { tableMenu, tableView } from "../../tools/table.js";
import type { WorkState } from "../../tools/task.js";
import { depthChart, meanName, searchChart, sweepChart } from "./charts.js";
import { type Comparison, type Measure, SETTINGS, unswept } from "./comparison.js";
import { settingMenu } from "./form.js";
import type { CompareMessages } from "./messages.js";
import { presetOf } from "./presets.js";
import { MAX_BOARDS, type Results } from "./results.js";
import type { CompareScreen } from "./screen.js";
import { depthTable, linesTable, measureNames, statesOf } from "./tables.js";

/** With more boards than this, the chart has the means even where the table has each row. */
const BOARDS_CHARTED = 3;
const ERRORS_AT_FIRST = 5;
const MAX_ERRORS = 200;

export function findings(
  page: CompareScreen,
  results: Results,
  work: WorkState<number, true>,
): unknown {
  const { messages, comparison } = page;
  const { on, rows } = comparison.settings;
  const text = messages.compare;
  const remarks = remarksOn(page, results);
  const listed = results.list?.boards.length;
  if (comparison.searches.length === 0)
    return [remarks, html`<p class="empty">${text.noSearches}</p>`];
  if (listed === 0 || (listed ?? 0) > MAX_BOARDS)
    return [remarks, html`<p class="empty">${text.noBoards}</p>`];

  const views = SETTINGS.rows.options.map((view) =>
    button(text.rows[view], () => page.keep({ rows: view }), { pressed: view === rows }),
  );
  return html`${remarks}
    <div class="row fields">
      ${settingMenu(page, "chart", text.chartOf, measureNames(messages))}
      ${work.status(work.progress, () => results.forget())}
    </div>
    ${chartView(page, results, work.result === true)}
    ${on === "lab" ? nothing : html`<div class="choices" role="group" aria-label=${text.tableOf}>${views}</div>`}
    ${tablesView(page, results, work.running)}`;
}

/** The option that is swept, if the comparison is of nothing but its values. */
function soleSweep({ searches, settings }: Comparison): Sweep | undefined {
  return searches.length === 1 && settings.on !== "depths" ? searches[0].sweep : undefined;
}

/** The name of a saved file, which says what was compared, on which boards, and by what `measure`. */
function nameOfFile({ comparison, setup, data }: CompareScreen, measure?: Measure): string {
  const { settings, goal } = comparison;
  const sweep = soleSweep(comparison);
  const by = measure ? `-${measure}` : "";
  if (presetOf(data, false) === "classic") return `classic-lab-report${by}`;
  if (settings.on === "depths") return fileName(`by-depth${by}`, { goal });
  const what = (sweep ? `each-${sweep}` : "comparison") + by;
  return settings.on === "list" ? `${what}-list` : fileName(what, setup);
}

/** The chart and, once the work `isDone`, what it shows in a sentence or two. */
function chartView(page: CompareScreen, results: Results, isDone: boolean): TemplateResult {
  const { messages, comparison } = page;
  const { on, rows, boards, chart: measure } = comparison.settings;
  const sweep = soleSweep(comparison);
  const listed = results.list?.boards.length ?? 0;
  const hasRows =
    on === "lab" || (on === "list" && rows === "each" && !sweep && listed <= BOARDS_CHARTED);
  const lines = results.lines(comparison, hasRows ? "rows" : "means");
  const draw = (width: number): Figure => {
    const chart = { lines, measure, messages };
    if (on === "depths") return depthChart(width, chart);
    return sweep ? sweepChart(width, chart, sweep) : searchChart(width, chart);
  };
  const aboutBoards = {
    lab: [puzzleCaption(page.setup, messages)],
    list: [messages.compare.count(listed)],
    depths: [puzzleCaption(comparison, messages), messages.compare.sampled(boards)],
  };
  const caption = [
    ...aboutBoards[on],
    ...rulesCaption(
      lines.map(({ rules }) => unswept(rules, sweep)),
      messages,
    ),
  ];
  const conclusion = isDone && sweep ? cheapest(lines, sweep, messages) : [];
  const isClassic = presetOf(page.data, false) === "classic";
  return html`${figureView({ draw, fileName: nameOfFile(page, measure), caption })}
    ${conclusion.length > 0 ? html`<div class="notice">${conclusion.map((line) => html`<p>${line}</p>`)}</div>` : nothing}
    ${isDone && isClassic ? classicCounts(results.lines(comparison, "rows"), messages) : nothing}`;
}

function tablesView(page: CompareScreen, results: Results, running: boolean): unknown {
  const { messages, comparison } = page;
  const { on, rows, chart } = comparison.settings;
  const lines = results.lines(comparison, on === "lab" || rows === "each" ? "rows" : "means");
  if (on !== "depths" || rows === "each") {
    // Rows appear as they finish. Once the work has stopped, every search is listed.
    const finished = lines.filter(({ cost, error }) => cost || error || !running);
    return linesTable(page, finished, nameOfFile(page), running);
  }
  const section = (measure: Measure): TemplateResult => {
    const [title, table] = [meanName(measure, messages), depthTable(lines, measure, messages)];
    return html`<div class="row spread">
        <h3>${title}</h3>
        <div class="row">${tableMenu(() => table, nameOfFile(page, measure), messages, running)}</div>
      </div>
      ${tableView(title, table)}`;
  };
  return html`${[...new Set<Measure>([chart, "branchingFactor"])].map(section)}
    <p class="note">${messages.compare.depthsNote}</p>`;
}

/** What is wrong with the searches or the boards, and what the reader has guessed. */
function remarksOn(page: CompareScreen, results: Results): TemplateResult {
  const { messages, comparison, data } = page;
  const text = messages.compare.remarks;
  const { boards = [], errors = [], notes = [], unsolvable = 0 } = results.list ?? {};
  const { on } = comparison.settings;
  const means = results.lines(comparison, "means");
  const isUnsolvable = on === "lab" && means.some(({ cost }) => cost?.statuses.unsolvable);
  // The table by depth has no line for a search, on which to say why it cannot run.
  const refused = on === "depths" ? means.filter(({ error }) => error) : [];
  const reasons = [...comparison.errors, ...refused.map(({ error }) => toPuzzleError(error))];
  const bad = errors
    .slice(0, MAX_ERRORS)
    .map((error) => html`<p>${errorText(toPuzzleError(error), messages)}</p>`);
  const warnings = [
    ...reasons.map((error) => text.badSearch(labErrorText(error, messages))),
    ...notes.map((note) => noteText(note, messages)),
    isUnsolvable && messages.tools.nothingToSearch,
    unsolvable > 0 && text.unsolvable(formatNumber(unsolvable), formatNumber(boards.length)),
    boards.length > MAX_BOARDS &&
      text.tooMany(formatNumber(boards.length), formatNumber(MAX_BOARDS)),
    on === "list" && data.unsent && text.unsent,
  ].filter(Boolean);
  const badBoards = html`<details class="notice error" ?open=${errors.length <= ERRORS_AT_FIRST}>
    <summary>${text.badBoards(errors.length)}</summary>${bad}${errors.length > MAX_ERRORS ? "…" : nothing}
  </details>`;
  return html`<div class="stack remarks" role="status">${errors.length > 0 ? badBoards : nothing}${warnings.map((warning) => html`<p class="notice warning">${warning}</p>`)}</div>`;
}

/** Names the value that found a shortest path most cheaply, and the cheapest that found any. */
export function cheapest(
  lines: Line[],
  sweep: Sweep,
  { tools, compare }: CompareMessages,
): string[] {
  if (lines.every(({ cost }) => !cost || cost.statuses.unsolvable)) return [];
  const text = compare.conclusion;
  // Among weights that tie, plain A* is the one to recommend. Among depth limits, the least is.
  const solved = lines
    .flatMap(({ rules, cost }) =>
      cost && cost.statuses.solved === cost.boards ? { ...cost, value: rules[sweep] ?? 1 } : [],
    )
    .sort(
      (a, b) =>
        a.figures.generated - b.figures.generated || Math.abs(a.value - 1) - Math.abs(b.value - 1),
    );
  const any = solved.at(0);
  const shortest = solved.find((cost) => cost.shortest.yes === cost.boards);
  const describe = ({
    value,
    figures: { generated, moves = 0 },
  }: (typeof solved)[number]): string => {
    const name = sweep === "weight" ? `w = ${value}` : tools.depthLimit(value);
    return text.cost(name, formatNumber(Math.round(generated)), Number(moves.toFixed(1)));
  };
  const sentences = [
    !any && text.noneSolved,
    shortest && text.cheapestShortest(describe(shortest)),
    any && any !== shortest && text.cheapestAny(describe(any)),
  ];
  return sentences.filter((sentence) => typeof sentence === "string");
}

/** The three numbers that the report's programs print for each of its two boards. */
function classicCounts(
  rows: Line[],
  { compare: { classic: text } }: CompareMessages,
): TemplateResult {
  const [first, second] = [rows.slice(0, 3), rows.slice(3)];
  const card = (programs: Line[]): unknown =>
    programs[0].board &&
    boardCard(
      programs[0].board.start,
      html`<strong>${programs.map((row) => statesOf(row)[1]).join(" / ")}</strong>
        <p class="note">${text.programs}</p>`,
    );
  return html`<div class="examples">${card(first)} ${card(second)}</div>
    <p>${text.explanation(second.map(({ cost }) => cost?.figures.generated).join(" / "))}</p>`;
}
