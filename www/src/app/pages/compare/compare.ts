// Compare: a list of searches, run on the lab's puzzle and shown as a table and a chart.

import { html, nothing, type TemplateResult } from "lit";
import { standardNodeLimit } from "../../../engine/report.js";
import { resolvePuzzle } from "../../../engine/rules.js";
import { runJob } from "../../../engine/run.js";
import { rulesInForce } from "../../../engine/search.js";
import type { ToolMessages } from "../../../messages/tools.js";
import { button } from "../../../ui/button.js";
import { checkbox } from "../../../ui/fields.js";
import { fileName, searchName } from "../../tools/naming.js";
import { puzzleLine, setting } from "../../tools/parts.js";
import { tableMenu } from "../../tools/table.js";
import { type Controls, task, type WorkState } from "../../tools/task.js";
import type { ToolPage } from "../../tools/tool-page.js";
import { compareChart } from "./compare-chart.js";
import { currentSearch, keepSearches, listedSearches, readSearch } from "./compare-list.js";
import {
  fullTable,
  MAIN_WIDTHS,
  mainTable,
  type SearchRow,
  searchesView,
  searchTable,
} from "./searches.js";

/** What became of each search on one puzzle, by the search's text. */
type Results = Map<string, Pick<SearchRow, "run" | "error">>;

/** Each lab's results for its latest puzzle, so that Compare opens again at once. */
const remembered = new WeakMap<ToolPage, { puzzle: string; results: Results }>();

export function compare(page: ToolPage, messages: ToolMessages): TemplateResult {
  const { start, goal } = page.setup;
  const searches = listedSearches(page);
  const results = resultsOf(page);
  const draw = (work: WorkState<void, void>): TemplateResult => {
    // While the work goes on, rows appear as they finish. Once it has stopped, every row is listed.
    const rows = searches
      .map((search, position) => ({
        ...page.setup,
        options: readSearch(search),
        ...results.get(search),
        position,
      }))
      .filter(({ run, error }) => run || error || !work.running);
    return html`<div class="stack">
      ${tableSection(page, rows, work.running, messages)}
      <div class="row">
        ${listButtons(page, messages)}
        ${work.status(rows.length / searches.length, () => results.clear())}
      </div>
      <p class="note">${messages.tools.searchesNote}</p>
      ${compareChart(page, rows, messages)}
    </div>`;
  };
  const run = (controls: Controls<void>): Promise<void> => runMissing(page, results, controls);
  return task({ inputs: [start, goal, searches], run, draw });
}

function resultsOf(page: ToolPage): Results {
  const puzzle = JSON.stringify([page.setup.start, page.setup.goal]);
  const known = remembered.get(page);
  const results: Results = known?.puzzle === puzzle ? known.results : new Map();
  remembered.set(page, { puzzle, results });
  return results;
}

/** Runs the searches that have no result yet. One that fails does not hold up the others. */
async function runMissing(
  page: ToolPage,
  results: Results,
  { signal, onProgress }: Controls<void>,
): Promise<void> {
  const { start, goal } = page.setup;
  for (const search of listedSearches(page)) {
    if (results.has(search)) continue;
    const options = { nodeLimit: standardNodeLimit(goal), ...readSearch(search) };
    try {
      const [run] = await runJob("series", { start, goal, options }, { signal });
      results.set(search, { run });
    } catch (error) {
      signal.throwIfAborted();
      results.set(search, { error });
    }
    onProgress();
  }
}

/** Each row has its `position` in the list, from which it can be removed. */
function tableSection(
  page: ToolPage,
  rows: (SearchRow & { position: number })[],
  running: boolean,
  messages: ToolMessages,
): TemplateResult {
  const { compare: text, nothingToSearch } = messages.tools;
  const remove = (row: number): TemplateResult => {
    const { options, position } = rows[row];
    const label = text.remove(searchName(rulesInForce(options), messages));
    const action = (): void =>
      keepSearches(
        page,
        listedSearches(page).filter((_, other) => other !== position),
      );
    return button(label, action, { icon: "close", look: "quiet square" });
  };
  const columns = setting(page, "columns", ["main", "all"]);
  const showsAll = columns.value === "all";
  const table = (showsAll ? fullTable : mainTable)(rows, messages);
  const stacked = showsAll ? undefined : MAIN_WIDTHS;
  return html`
    <div class="row spread">
      ${puzzleLine(page.setup, messages)}
      <div class="row fields">
        ${checkbox(text.allColumns, showsAll, () => columns.set(showsAll ? "main" : "all"))}
        ${tableMenu(searchTable(rows, messages), fileName("comparison", page.setup), messages, running)}
      </div>
    </div>
    ${resolvePuzzle(page.setup.start, page.setup).unsolvable ? html`<p class="notice warning">${nothingToSearch}</p>` : nothing}
    ${searchesView(page, { label: text.table, rows, table, remove, stacked }, messages)}
  `;
}

function listButtons(page: ToolPage, { tools }: ToolMessages): TemplateResult {
  const add = (): void => keepSearches(page, [...listedSearches(page), currentSearch(page)]);
  return html`
    ${button(tools.compare.addCurrent, add, { look: "primary" })}
    ${button(tools.compare.reset, () => keepSearches(page), { disabled: page.data.compare === undefined })}
  `;
}
