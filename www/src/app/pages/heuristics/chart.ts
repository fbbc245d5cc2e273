// The heuristic against the true distance, as a chart and as a file of every board's distance.

import { html, nothing, type TemplateResult } from "lit";
import type { Audit } from "../../../engine/audit.js";
import { runJob } from "../../../engine/run.js";
import { PRINT } from "../../../figure/figure.js";
import { formatNumber } from "../../../figure/text.js";
import { valueName } from "../../../lab/model/labels.js";
import { button } from "../../../ui/button.js";
import { columnChart, type Marks } from "../../tools/chart.js";
import { figureView } from "../../tools/figure-view.js";
import { fileName, puzzleCaption } from "../../tools/naming.js";
import { saveText } from "../../tools/save.js";
import type { Subject } from "./examine.js";
import type { HeuristicsMessages } from "./messages.js";

export function chart(
  { byDistance, boards, isSample }: Audit,
  { goal, heuristic }: Subject,
  messages: HeuristicsMessages,
): TemplateResult {
  const text = messages.heuristics;
  const distances = [...byDistance.keys()];
  const each = (name: "least" | "mean" | "most"): number[] => byDistance.map((h) => h[name]);
  const marks: Marks[] = [
    { tone: { label: text.range, fill: PRINT.shade }, values: each("most"), from: each("least") },
    { tone: { label: text.meanH, stroke: PRINT.accent }, values: each("mean"), kind: "line" },
    {
      tone: { label: text.perfect, stroke: PRINT.ink, dash: [4, 4] },
      values: distances,
      kind: "line",
    },
  ];
  const title = `h = ${valueName("heuristic", heuristic, messages)}`;
  const checked = (isSample ? text.sample : text.everyBoard)(formatNumber(boards));
  // Programs read this file, so it has no byte order mark.
  const saveDistances = async (): Promise<void> =>
    saveText(`${fileName("distances", { goal })}.csv`, await runJob("distances", goal), "text/csv");
  const distancesFile = html`<div class="row">
    ${button(text.saveDistances, saveDistances, { icon: "download" })}
    <p class="note">${text.distancesNote}</p>
  </div>`;
  const figure = figureView({
    draw: (width) => columnChart(width, text.distance, distances, [{ title, height: 200, marks }]),
    fileName: fileName("h-by-distance", { goal }, { heuristic }),
    caption: [puzzleCaption({ goal }, messages), checked],
  });
  return html`${figure}${isSample ? nothing : distancesFile}`;
}
