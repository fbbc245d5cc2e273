// Many boards: the textbook's table of mean search costs at each depth, and its chart.

import { html, nothing, type TemplateResult } from "lit";
import {
  type Cell,
  type DepthRow,
  type ManyBoards,
  type MeanCost,
  type Table,
  textbookSearches,
} from "../../engine/report.js";
import { runJob } from "../../engine/run.js";
import { rulesInForce } from "../../engine/search.js";
import { columnChart, type Marks } from "../../figure/chart.js";
import { type Figure, PRINT } from "../../figure/figure.js";
import type { LabMessages } from "../../messages/lab.js";
import type { Lab } from "../model/lab.js";
import { listedSearches, readSearch } from "./compare-list.js";
import { figureView } from "./figure-view.js";
import { distinctNames, fileName, puzzleCaption, rulesCaption } from "./naming.js";
import { MAX_TABULATED_CELLS, select, setting } from "./parts.js";
import { tableMenu, tableView } from "./table.js";
import { task, type WorkState } from "./task.js";

/** Four colours and three dashes give twelve lines that differ, most of them in greyscale too. */
const COLOURS = [PRINT.ink, PRINT.warning, PRINT.accent, PRINT.muted];
const DASHES = [undefined, [7, 4], [2, 3]];

const DECIMALS = { nodes: 1, branchingFactor: 2 };

export function manyBoards(lab: Lab, messages: LabMessages): TemplateResult {
  const { manyBoards: text, smallBoardsOnly } = messages.tools;
  const { goal } = lab.setup;
  if (goal.tiles.length > MAX_TABULATED_CELLS) return html`<p class="muted">${smallBoardsOnly}</p>`;
  const source = setting(lab, "searches", ["textbook", "compare"]);
  const deepest = setting(lab, "deepest", ["12", "16", "20", "24", "28"], "16");
  const boards = setting(lab, "boards", ["10", "100", "1000"], "100");
  const listed = source.value === "compare" ? listedSearches(lab) : textbookSearches();
  const searches = listed.map(readSearch);
  const input = { goal, searches, deepest: Number(deepest.value), boards: Number(boards.value) };
  return html`
    <div class="row fields">
      ${select(text.searches, source, (name) => text.sources[name])}
      ${select(text.deepest, deepest)}
      ${select(text.sample, boards)}
    </div>
    ${task<DepthRow[], DepthRow[]>({
      inputs: input,
      run: (job) => runJob("manyBoards", input, job),
      draw: (work) =>
        html`${work.status()}${work.progress ? findings(input, work, messages) : nothing}`,
    })}
    <p class="note">${text.note}</p>
  `;
}

function findings(
  input: ManyBoards,
  { progress: rows = [], running }: WorkState<DepthRow[], DepthRow[]>,
  messages: LabMessages,
): TemplateResult {
  const text = messages.tools.manyBoards;
  const searches = input.searches.map(rulesInForce);
  const names = distinctNames(searches, messages);
  const name = fileName("many-boards", input);
  const caption = [
    puzzleCaption(input, messages),
    text.sampled(`${input.boards}`),
    ...rulesCaption(searches, messages),
  ];
  const nodes = costTable(rows, names, ["nodes"], messages);
  const branching = costTable(rows, names, ["branchingFactor"], messages);
  const headings = [...names.map(text.nodesOf), ...names.map(text.branchingOf)];
  const both = costTable(rows, headings, ["nodes", "branchingFactor"], messages);
  const section = (title: string, table: Table): TemplateResult =>
    html`<div class="stack"><h3>${title}</h3>${tableView(title, table)}</div>`;
  return html`
    ${figureView({ draw: (width) => chart(width, names, rows, messages), fileName: name, caption })}
    <div class=${names.length > 3 ? "stack" : "columns"}>
      ${section(text.nodes, nodes)}
      ${section(text.branching, branching)}
    </div>
    <div class="row">${tableMenu(both, name, messages, running)}</div>
  `;
}

/** After the depth and the boards, each of the `costs` has a column for each search. */
function costTable(
  rows: DepthRow[],
  headings: string[],
  costs: (keyof MeanCost)[],
  { tools }: LabMessages,
): Table {
  const cell = (mean: MeanCost | undefined, cost: keyof MeanCost): Cell =>
    mean ? { decimal: [mean[cost], DECIMALS[cost]] } : "empty";
  return {
    headings: [tools.manyBoards.depth, tools.manyBoards.boards, ...headings],
    rows: rows.map(({ depth, boards, means }) => [
      { number: depth },
      { number: boards },
      ...costs.flatMap((cost) => means.map((mean) => cell(mean, cost))),
    ]),
  };
}

function chart(width: number, names: string[], rows: DepthRow[], { tools }: LabMessages): Figure {
  const marks = names.flatMap((label, index): Marks[] => {
    const values = rows.map(({ means }) => means[index]?.nodes);
    const [stroke, dash] = [COLOURS[index % COLOURS.length], DASHES[index % DASHES.length]];
    return [
      { tone: { label, stroke, dash }, values, kind: "line" },
      { tone: { fill: stroke }, values, kind: "dots" },
    ];
  });
  const title = tools.detailed(tools.manyBoards.nodes, tools.logScale);
  const depths = rows.map(({ depth }) => depth);
  return columnChart(width, tools.manyBoards.depth, depths, [
    { title, height: 220, logarithmic: true, marks },
  ]);
}
