// Compare's chart: a bar for each search, of the count that the user chooses.

import { html, nothing } from "lit";
import { rulesInForce } from "../../../engine/search.js";
import type { ToolMessages } from "../../../messages/tools.js";
import { barChart, needsLogScale } from "../../tools/chart.js";
import { figureView } from "../../tools/figure-view.js";
import { distinctNames, fileName, puzzleCaption, rulesCaption } from "../../tools/naming.js";
import { setting, settingField } from "../../tools/parts.js";
import { numberIn, numberText } from "../../tools/table.js";
import type { ToolPage } from "../../tools/tool-page.js";
import { cellOf, columnNames, type SearchRow, toneOf } from "./searches.js";

const MEASURES = [
  "generated",
  "expanded",
  "open",
  "closed",
  "peakOpen",
  "maxDepth",
  "discarded",
  "branchingFactor",
  "moves",
  "time",
] as const;

export function compareChart(page: ToolPage, rows: SearchRow[], messages: ToolMessages): unknown {
  const { tools } = messages;
  const finished = rows.flatMap((row) => (row.run ? { ...row, run: row.run } : []));
  if (finished.length === 0) return nothing;
  const chosen = setting(page, "chart", MEASURES);
  const measure = chosen.value;
  const searches = finished.map(({ options }) => rulesInForce(options));
  const names = distinctNames(searches, messages);
  const bars = finished.map((row, index) => {
    const cell = cellOf(row, measure, messages);
    const tone = toneOf(row.run, messages);
    return { name: names[index], value: numberIn(cell) ?? 0, text: numberText(cell) ?? "–", tone };
  });
  const values = bars.map(({ value }) => value);
  // A log axis starts at 1, and most times are under 1 ms.
  const logarithmic = measure !== "time" && needsLogScale(values, 1000);
  const titles = columnNames(messages);
  const title = logarithmic ? tools.detailed(titles[measure], tools.logScale) : titles[measure];
  return html`<div class="row">${settingField(tools.compare.chartOf, chosen, (name) => titles[name])}</div>
    ${figureView({
      draw: (width) => barChart(width, title, bars, logarithmic),
      fileName: fileName(`comparison-${measure}`, page.setup),
      caption: [puzzleCaption(page.setup, messages), ...rulesCaption(searches, messages)],
    })}`;
}
