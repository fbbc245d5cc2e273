// Compare: a list of searches, run on the lab's puzzle and shown as a table and a chart.

import { html, nothing, type TemplateResult } from "lit";
import { standardNodeLimit } from "../../engine/report.js";
import { runJob } from "../../engine/run.js";
import { rulesInForce } from "../../engine/search.js";
import type { LabMessages } from "../../messages/lab.js";
import { button } from "../../ui/button.js";
import type { Lab } from "../model/lab.js";
import { compareChart } from "./compare-chart.js";
import { currentSearch, keepSearches, listedSearches, readSearch } from "./compare-list.js";
import { checkbox } from "./fields.js";
import { fileName, searchName } from "./naming.js";
import { puzzleLine, setting } from "./parts.js";
import {
  fullTable,
  MAIN_WIDTHS,
  mainTable,
  type SearchRow,
  searchesView,
  searchTable,
} from "./searches.js";
import { tableMenu } from "./table.js";
import { type Controls, task, type WorkState } from "./task.js";

/** What became of each search on one puzzle, by the search's text. */
type Results = Map<string, Pick<SearchRow, "run" | "error">>;

/** Each lab's results for its latest puzzle, so that Compare opens again at once. */
const remembered = new WeakMap<Lab, { puzzle: string; results: Results }>();

export function compare(lab: Lab, messages: LabMessages): TemplateResult {
  const { start, goal } = lab.setup;
  const searches = listedSearches(lab);
  const results = resultsOf(lab);
  const draw = (work: WorkState<void, void>): TemplateResult => {
    // While the work goes on, rows appear as they finish. Once it has stopped, every row is listed.
    const rows = searches
      .map((search, position) => ({
        ...lab.setup,
        options: readSearch(search),
        ...results.get(search),
        position,
      }))
      .filter(({ run, error }) => run || error || !work.running);
    return html`<div class="stack">
      ${tableSection(lab, rows, work.running, messages)}
      <div class="row">
        ${listButtons(lab, messages)}
        ${work.status(rows.length / searches.length, () => results.clear())}
      </div>
      <p class="note">${messages.tools.searchesNote}</p>
      ${compareChart(lab, rows, messages)}
    </div>`;
  };
  const run = (controls: Controls<void>): Promise<void> => runMissing(lab, results, controls);
  return task({ inputs: [start, goal, searches], run, draw });
}

function resultsOf(lab: Lab): Results {
  const puzzle = JSON.stringify([lab.setup.start, lab.setup.goal]);
  const known = remembered.get(lab);
  const results: Results = known?.puzzle === puzzle ? known.results : new Map();
  remembered.set(lab, { puzzle, results });
  return results;
}

/** Runs the searches that have no result yet. One that fails does not hold up the others. */
async function runMissing(
  lab: Lab,
  results: Results,
  { signal, onProgress }: Controls<void>,
): Promise<void> {
  const { start, goal } = lab.setup;
  for (const search of listedSearches(lab)) {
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
  lab: Lab,
  rows: (SearchRow & { position: number })[],
  running: boolean,
  messages: LabMessages,
): TemplateResult {
  const { compare: text, nothingToSearch } = messages.tools;
  const remove = (row: number): TemplateResult => {
    const { options, position } = rows[row];
    const label = text.remove(searchName(rulesInForce(options), messages));
    const action = (): void =>
      keepSearches(
        lab,
        listedSearches(lab).filter((_, other) => other !== position),
      );
    return button(label, action, { icon: "close", look: "quiet square" });
  };
  const columns = setting(lab, "columns", ["main", "all"]);
  const showsAll = columns.value === "all";
  const table = (showsAll ? fullTable : mainTable)(rows, messages);
  const stacked = showsAll ? undefined : MAIN_WIDTHS;
  return html`
    <div class="row spread">
      ${puzzleLine(lab.setup, messages)}
      <div class="row fields">
        ${checkbox(text.allColumns, showsAll, () => columns.set(showsAll ? "main" : "all"))}
        ${tableMenu(searchTable(rows, messages), fileName("comparison", lab.setup), messages, running)}
      </div>
    </div>
    ${lab.timeline.unsolvable ? html`<p class="notice warning">${nothingToSearch}</p>` : nothing}
    ${searchesView(lab, { label: text.table, rows, table, remove, stacked }, messages)}
  `;
}

function listButtons(lab: Lab, { tools }: LabMessages): TemplateResult {
  const add = (): void => keepSearches(lab, [...listedSearches(lab), currentSearch(lab)]);
  // The list is text, which cannot hold a page author's function.
  const cannotAdd = lab.timeline.rules.heuristic === "own";
  return html`
    ${button(tools.compare.addCurrent, add, { look: "primary", disabled: cannotAdd })}
    ${button(tools.compare.reset, () => keepSearches(lab), { disabled: lab.data.compare === undefined })}
  `;
}
