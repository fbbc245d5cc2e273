// Compare's chart: a bar for each search, of the count that the user chooses.

import { html, nothing } from "lit";
import type { Run } from "../../engine/report.js";
import { rulesInForce } from "../../engine/search.js";
import { barChart, needsLogScale } from "../../figure/chart.js";
import type { LabMessages } from "../../messages/lab.js";
import type { Lab } from "../model/lab.js";
import { figureView } from "./figure-view.js";
import { distinctNames, fileName, puzzleCaption, rulesCaption } from "./naming.js";
import { select, setting } from "./parts.js";
import { columnNames, endingTones, type SearchRow } from "./searches.js";
import { decimalText } from "./table.js";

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
type Measure = (typeof MEASURES)[number];

const DECIMALS: Partial<Record<Measure, number>> = { time: 3, branchingFactor: 2 };

export function compareChart(lab: Lab, rows: SearchRow[], messages: LabMessages): unknown {
  const { tools } = messages;
  const finished = rows.flatMap(({ options, run }) =>
    run ? [{ rules: rulesInForce(options), run }] : [],
  );
  if (finished.length === 0) return nothing;
  const chosen = setting(lab, "chart", MEASURES);
  const measure = chosen.value;
  const searches = finished.map(({ rules }) => rules);
  const names = distinctNames(searches, messages);
  const tones = endingTones(messages);
  const bars = finished.map(({ run }, index) => {
    const value = measured(run, measure);
    const text = value === undefined ? "–" : decimalText(value, DECIMALS[measure] ?? 0);
    return { name: names[index], value: value ?? 0, text, tone: tones[run.ending] };
  });
  const logarithmic =
    measure !== "time" &&
    needsLogScale(
      bars.map(({ value }) => value),
      1000,
    );
  const titles = columnNames(messages);
  const title = logarithmic ? tools.detailed(titles[measure], tools.logScale) : titles[measure];
  return html`<div class="row">${select(tools.compare.chartOf, chosen, (name) => titles[name])}</div>
    ${figureView({
      draw: (width) => barChart(width, title, bars, logarithmic),
      fileName: fileName(`comparison-${measure}`, lab.setup),
      caption: [puzzleCaption(lab.setup, messages), ...rulesCaption(searches, messages)],
    })}`;
}

function measured(run: Run, measure: Measure): number | undefined {
  if (measure === "moves") return run.moves?.length;
  return measure === "time" ? run.milliseconds : run[measure];
}
