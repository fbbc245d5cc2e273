// Many boards: the textbook's table of mean search costs at each depth, and its chart.

import { html, nothing, type TemplateResult } from "lit";
import {
  type Cell,
  type DepthRow,
  type ManyBoards,
  type MeanCost,
  type Table,
  textbookSearches,
} from "../../../engine/report.js";
import { runJob } from "../../../engine/run.js";
import { rulesInForce } from "../../../engine/search.js";
import { type Figure, PRINT } from "../../../figure/figure.js";
import type { ToolMessages } from "../../../messages/tools.js";
import { columnChart, type Marks } from "../../tools/chart.js";
import { figureView } from "../../tools/figure-view.js";
import { distinctNames, fileName, puzzleCaption, rulesCaption } from "../../tools/naming.js";
import { MAX_TABULATED_CELLS, setting, settingField } from "../../tools/parts.js";
import { tableMenu, tableView } from "../../tools/table.js";
import { task, type WorkState } from "../../tools/task.js";
import type { ToolPage } from "../../tools/tool-page.js";
import { listedSearches, readSearch } from "./compare-list.js";

/** Four colours and three dashes give twelve lines that differ, most of them in greyscale too. */
const COLOURS = [PRINT.ink, PRINT.warning, PRINT.accent, PRINT.muted];
const DASHES = [undefined, [7, 4], [2, 3]];

const DECIMALS = { nodes: 1, branchingFactor: 2 };

export function manyBoards(page: ToolPage, messages: ToolMessages): TemplateResult {
  const { manyBoards: text, smallBoardsOnly } = messages.tools;
  const { goal } = page.setup;
  if (goal.tiles.length > MAX_TABULATED_CELLS) return html`<p class="muted">${smallBoardsOnly}</p>`;
  const source = setting(page, "searches", ["textbook", "compare"]);
  const deepest = setting(page, "deepest", ["12", "16", "20", "24", "28"], "16");
  const boards = setting(page, "boards", ["10", "100", "1000"], "100");
  const listed = source.value === "compare" ? listedSearches(page) : textbookSearches();
  const searches = listed.map(readSearch);
  const input = { goal, searches, deepest: Number(deepest.value), boards: Number(boards.value) };
  return html`
    <div class="row fields">
      ${settingField(text.searches, source, (name) => text.sources[name])}
      ${settingField(text.deepest, deepest)}
      ${settingField(text.sample, boards)}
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
  messages: ToolMessages,
): TemplateResult {
  const text = messages.tools.manyBoards;
  const searches = input.searches.map(rulesInForce);
  const names = distinctNames(searches, messages);
  const caption = [
    puzzleCaption(input, messages),
    text.sampled(`${input.boards}`),
    ...rulesCaption(searches, messages),
  ];
  const section = (cost: keyof MeanCost): TemplateResult => {
    const table = costTable(rows, names, cost, messages);
    return html`<div class="stack">
      <div class="row spread">
        <h3>${text[cost]}</h3>
        <div class="row">${tableMenu(table, fileName(`many-boards-${cost}`, input), messages, running)}</div>
      </div>
      ${tableView(text[cost], table)}
    </div>`;
  };
  const draw = (width: number): Figure => chart(width, names, rows, messages);
  return html`
    ${figureView({ draw, fileName: fileName("many-boards", input), caption })}
    <div class=${names.length > 3 ? "stack" : "columns"}>
      ${section("nodes")} ${section("branchingFactor")}
    </div>
  `;
}

/** A row for each depth, with its number of boards and the mean `cost` of each search. */
function costTable(
  rows: DepthRow[],
  searchNames: string[],
  cost: keyof MeanCost,
  { tools }: ToolMessages,
): Table {
  const cell = (mean?: MeanCost): Cell =>
    mean ? { decimal: [mean[cost], DECIMALS[cost]] } : "empty";
  return {
    headings: [tools.manyBoards.depth, tools.manyBoards.boards, ...searchNames],
    rows: rows.map(({ depth, boards, means }) => [
      { number: depth },
      { number: boards },
      ...means.map(cell),
    ]),
  };
}

function chart(width: number, names: string[], rows: DepthRow[], { tools }: ToolMessages): Figure {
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
