// One search at each depth limit, or at each weight, as a chart and as a table.

import { html, nothing, type TemplateResult } from "lit";
import type { Finished, Series, Sweep } from "../../../engine/report.js";
import { resolvePuzzle } from "../../../engine/rules.js";
import { runJob } from "../../../engine/run.js";
import { type Rules, rulesInForce } from "../../../engine/search.js";
import type { Figure } from "../../../figure/figure.js";
import { formatNumber } from "../../../figure/text.js";
import type { ToolMessages } from "../../../messages/tools.js";
import { columnChart, type Marks, needsLogScale } from "../../tools/chart.js";
import { figureView } from "../../tools/figure-view.js";
import { fileName, puzzleCaption, searchCaption } from "../../tools/naming.js";
import { tableMenu } from "../../tools/table.js";
import { task, type WorkState } from "../../tools/task.js";
import type { ToolPage } from "../../tools/tool-page.js";
import { MAIN_WIDTHS, mainTable, searchesView, searchTable, toneOf } from "./searches.js";

export function sweepView(
  page: ToolPage,
  sweep: Sweep,
  options: Rules,
  messages: ToolMessages,
): TemplateResult {
  if (resolvePuzzle(page.setup.start, page.setup).unsolvable)
    return html`<p class="notice warning">${messages.tools.nothingToSearch}</p>`;
  const series = { start: page.setup.start, goal: page.setup.goal, options, sweep };
  return task<Finished[], Finished[]>({
    inputs: series,
    run: (job) => runJob("series", series, job),
    draw: (work) => html`
      ${work.result ? conclusion(work.result, sweep, messages) : work.status()}
      ${work.progress ? findings(page, series, work, messages) : nothing}
    `,
  });
}

function findings(
  page: ToolPage,
  series: Required<Series>,
  { progress: points = [], running }: WorkState<Finished[], Finished[]>,
  messages: ToolMessages,
): TemplateResult {
  const { start, goal, options, sweep } = series;
  const text = messages.tools.experiments;
  const fixedRules = { ...rulesInForce(options), [sweep]: undefined };
  const name = fileName(`each-${sweep}`, series, fixedRules);
  const rows = points.map((run) => ({
    start,
    goal,
    options: { ...options, [sweep]: run.setting },
    run,
  }));
  const table = mainTable(rows, messages);
  return html`
    ${figureView({
      draw: (width) => chart(width, sweep, points, messages),
      fileName: name,
      caption: [searchCaption(fixedRules, messages), puzzleCaption(series, messages)],
    })}
    <details>
      <summary>${text.theNumbers}</summary>
      <div class="stack">
        ${searchesView(page, { label: text.theNumbers, rows, table, stacked: MAIN_WIDTHS }, messages)}
        <div class="row">${tableMenu(searchTable(rows, messages), name, messages, running)}</div>
      </div>
    </details>
  `;
}

/** Names the setting that found a shortest path most cheaply, and the cheapest that found any. */
function conclusion(points: Finished[], sweep: Sweep, { tools }: ToolMessages): TemplateResult {
  const text = tools.experiments;
  // Among weights that tie, plain A* is the one to recommend. Among depth limits, the least is.
  const fromOne = ({ setting }: Finished): number => Math.abs(setting - 1);
  const solved = points
    .filter(({ result }) => result.moves !== undefined)
    .sort((a, b) => a.result.generated - b.result.generated || fromOne(a) - fromOne(b));
  const cheapest = solved.at(0);
  const cheapestShortest = solved.find(({ shortest }) => shortest === "yes");
  const cost = ({ setting, result }: Finished): string => {
    const name = sweep === "weight" ? `w = ${setting}` : tools.depthLimit(setting);
    return text.cost(name, formatNumber(result.generated), result.moves?.length ?? 0);
  };
  const sentences = [
    !cheapest && text.noneSolved,
    cheapestShortest && text.cheapestShortest(cost(cheapestShortest)),
    cheapest && cheapest !== cheapestShortest && text.cheapestAny(cost(cheapest)),
  ];
  return html`<div class="notice">${sentences.filter(Boolean).map((line) => html`<p>${line}</p>`)}</div>`;
}

function chart(width: number, sweep: Sweep, points: Finished[], messages: ToolMessages): Figure {
  const { detailed, logScale, experiments: text } = messages.tools;
  const nodes = points.map(({ result }) => result.generated);
  const moves = points.map(({ result }) => result.moves?.length);
  // Each search has a mark of its own, since its tone says how it ended.
  const marks = (values: (number | undefined)[], kind?: "dots"): Marks[] =>
    points.map((run, own) => ({
      tone: toneOf(run, messages),
      kind,
      values: values.map((value, index) => (index === own ? value : undefined)),
    }));
  const logarithmic = needsLogScale(nodes, 100);
  const title = logarithmic ? detailed(text.nodes, logScale) : text.nodes;
  return columnChart(
    width,
    messages.lab.options[sweep],
    points.map(({ setting }) => setting),
    [
      { title, height: 150, logarithmic, marks: marks(nodes) },
      { title: text.length, height: 90, marks: marks(moves, "dots") },
    ],
  );
}
