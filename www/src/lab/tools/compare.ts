// Compare: a list of searches, run on the lab's puzzle and shown as a table and a chart.

import { html, nothing, type TemplateResult } from "lit";
import { type Run, standardNodeLimit } from "../../engine/report.js";
import { runJob } from "../../engine/run.js";
import { rulesInForce } from "../../engine/search.js";
import type { LabMessages } from "../../messages/lab.js";
import { button } from "../../ui/button.js";
import { errorText } from "../../ui/error-text.js";
import type { Lab } from "../model/lab.js";
import { compareChart } from "./compare-chart.js";
import { currentSearch, keepSearches, listedSearches, readSearch } from "./compare-list.js";
import { fileName, searchName } from "./naming.js";
import { checkbox, puzzleLine, setting } from "./parts.js";
import { fullTable, mainTable, type SearchRow, searchesView, searchTable } from "./searches.js";
import { tableMenu } from "./table.js";
import { type Controls, task, type WorkState } from "./task.js";

/** What became of each search on one puzzle, by the search's text. */
type Results = Map<string, { run?: Run; error?: unknown }>;

/** Each lab's results for its latest puzzle, so that Compare opens again at once. */
const remembered = new WeakMap<Lab, { puzzle: string; results: Results }>();

export function compare(lab: Lab, messages: LabMessages): TemplateResult {
  const { start, goal } = lab.setup;
  const searches = listedSearches(lab);
  const results = resultsOf(lab);
  return html`<div class="stack">
    ${puzzleLine(lab, messages)}
    ${lab.timeline.unsolvable ? html`<p class="notice warning">${messages.tools.nothingToSearch}</p>` : nothing}
    ${task<void, void>({
      inputs: [start, goal, searches],
      run: (options) => runMissing(lab, searches, results, options),
      draw: (work) => comparison(lab, results, work, messages),
    })}
  </div>`;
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
  { setup: { start, goal } }: Lab,
  searches: string[],
  results: Results,
  { signal, onProgress }: Controls<void>,
): Promise<void> {
  for (const search of searches) {
    if (results.has(search)) continue;
    const options = { nodeLimit: standardNodeLimit(goal), ...readSearch(search) };
    try {
      const [{ run }] = await runJob("series", { start, goal, options }, { signal });
      results.set(search, { run });
    } catch (error) {
      signal.throwIfAborted();
      results.set(search, { error });
    }
    onProgress();
  }
}

function comparison(
  lab: Lab,
  results: Results,
  work: WorkState<void, void>,
  messages: LabMessages,
): TemplateResult {
  const text = messages.tools.compare;
  const searches = listedSearches(lab);
  // While the work goes on, rows appear as they finish. Once it has stopped, every row is listed.
  const shown = [...searches.entries()].filter(
    ([, search]) => !work.running || results.has(search),
  );
  const rows = shown.map(([, search]): SearchRow => {
    const { run, error } = results.get(search) ?? {};
    const problem = error ? text.cannotRun(errorText(error, messages)) : undefined;
    return { ...lab.setup, options: readSearch(search), run, problem };
  });
  const remove = (row: number): TemplateResult => {
    const label = text.remove(searchName(rulesInForce(rows[row].options), messages));
    const others = searches.filter((_, index) => index !== shown[row][0]);
    return button(label, () => keepSearches(lab, others), { icon: "close", look: "quiet square" });
  };
  const runAgain = (): void => {
    results.clear();
    work.restart();
  };
  const columns = setting(lab, "columns", ["main", "all"]);
  const showsAll = columns.value === "all";
  const table = (showsAll ? fullTable : mainTable)(rows, messages);
  const isFinished = searches.every((search) => results.has(search));
  // The list is text, which cannot hold a page author's function.
  const canBeKept = lab.timeline.rules.heuristic !== "own";
  const add = (): void => keepSearches(lab, [...searches, currentSearch(lab)]);
  return html`
    ${searchesView(lab, { label: text.table, rows, table, remove }, messages)}
    <div class="row">
      ${button(text.addCurrent, add, { look: "primary", disabled: !canBeKept })}
      ${tableMenu(searchTable(rows, messages), fileName("comparison", lab.setup), messages, work.running)}
      ${isFinished ? button(messages.tools.runAgain, runAgain) : work.status(shown.length / searches.length)}
      ${lab.data.compare === undefined ? nothing : button(text.reset, () => keepSearches(lab), { look: "quiet" })}
      ${checkbox(text.allColumns, showsAll, () => columns.set(showsAll ? "main" : "all"))}
    </div>
    <p class="note">${messages.tools.searchesNote}</p>
    ${compareChart(lab, rows, messages)}
  `;
}
