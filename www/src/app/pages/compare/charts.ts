// Compare's chart of the chosen measure: by search, by a swept option's value, or by depth.

import type { Line, Sweep } from "../../../engine/compare.js";
import { boardText } from "../../../engine/rules.js";
import { type Figure, PRINT } from "../../../figure/figure.js";
import { barChart, columnChart, type Marks, type Tone } from "../../tools/chart.js";
import { distinctNames } from "../../tools/naming.js";
import { numberText } from "../../tools/table.js";
import type { Measure } from "./comparison.js";
import type { CompareMessages } from "./messages.js";
import { byDepth } from "./results.js";
import { measureCell, measureNames } from "./tables.js";

/** The paint for each way that a search ends. A bar with no path is hollow, which shows in greyscale. */
const PAINTS = {
  yes: { fill: PRINT.accent },
  no: { fill: PRINT.warning },
  unproven: { fill: PRINT.muted },
  noPath: { fill: PRINT.paper, stroke: PRINT.muted },
  limit: { fill: PRINT.shade, stroke: PRINT.muted, dash: [3, 2] },
};

/** Four colours and three dashes give twelve lines that differ, most of them in greyscale too. */
const COLOURS = [PRINT.ink, PRINT.warning, PRINT.accent, PRINT.muted];
const DASHES = [undefined, [7, 4], [2, 3]];

interface Chart {
  lines: Line[];
  measure: Measure;
  messages: CompareMessages;
}

/** A mean is painted as the worst of its boards would be. */
function toneOf({ cost }: Line, { tools, compare }: CompareMessages): Tone {
  if (!cost) return {};
  const { statuses, shortest, boards } = cost;
  const length = shortest.no ? "no" : shortest.unproven ? "unproven" : "yes";
  const ending = statuses.limit ? "limit" : statuses.solved === boards ? length : "noPath";
  return { label: ending === "noPath" ? tools.noPath : compare.endings[ending], ...PAINTS[ending] };
}

export function meanName(measure: Measure, messages: CompareMessages): string {
  const { named, other } = messages.compare.means;
  return named[measure] ?? other(measureNames(messages)[measure]);
}

/** The axis is logarithmic if the greatest value is over `times` the least. */
function axisOf(
  { lines, measure, messages }: Chart,
  times: number,
): { title: string; logarithmic: boolean } {
  const values = lines.flatMap(({ cost }) => cost?.figures[measure] ?? []);
  // A log axis starts at 1, and most times are under 1 ms.
  const logarithmic =
    measure !== "time" && Math.max(...values) > times * Math.max(1, Math.min(...values));
  const isMean = lines.every(({ board }) => !board);
  const name = isMean ? meanName(measure, messages) : measureNames(messages)[measure];
  const title = logarithmic ? messages.tools.detailed(name, messages.compare.logScale) : name;
  return { title, logarithmic };
}

export function searchChart(width: number, chart: Chart): Figure {
  const { lines, measure, messages } = chart;
  const numbers = [...new Set(lines.map(({ board }) => board?.number))];
  const bars = numbers.flatMap((number) => {
    const onBoard = lines.filter(({ board }) => board?.number === number);
    const names = distinctNames(
      onBoard.map(({ rules }) => rules),
      messages,
    );
    return onBoard.map((line, index) => {
      const start = numbers.length > 1 && line.board ? `${boardText(line.board.start)} · ` : "";
      const text = numberText(measureCell(line.cost, measure, !line.board)) ?? "–";
      const value = line.cost?.figures[measure] ?? 0;
      return { name: start + names[index], value, text, tone: toneOf(line, messages) };
    });
  });
  const { title, logarithmic } = axisOf(chart, 1000);
  return barChart(width, title, bars, logarithmic);
}

/** The length of the path is drawn under the measure, since a sweep trades one for the other. */
export function sweepChart(width: number, chart: Chart, sweep: Sweep): Figure {
  const { lines, messages } = chart;
  // Each search has a mark of its own, since its tone says how it ended.
  const marks = (measure: Measure, kind?: "dots"): Marks[] =>
    lines.map((own) => ({
      tone: toneOf(own, messages),
      kind,
      values: lines.map((line) => (line === own ? line.cost?.figures[measure] : undefined)),
    }));
  const plots = [{ ...axisOf(chart, 100), height: 150, marks: marks(chart.measure) }];
  if (chart.measure !== "moves")
    plots.push({
      ...axisOf({ ...chart, measure: "moves" }, Infinity),
      height: 90,
      marks: marks("moves", "dots"),
    });
  const values = lines.map(({ rules }) => rules[sweep] ?? 0);
  return columnChart(width, messages.lab.options[sweep], values, plots);
}

export function depthChart(width: number, chart: Chart): Figure {
  const { messages } = chart;
  const { depths, series } = byDepth(chart.lines);
  const names = distinctNames(
    series.map(({ rules }) => rules),
    messages,
  );
  const marks = series.flatMap(({ costs }, index): Marks[] => {
    const values = costs.map((cost) => cost?.figures[chart.measure]);
    const [stroke, dash] = [COLOURS[index % COLOURS.length], DASHES[index % DASHES.length]];
    return [
      { tone: { label: names[index], stroke, dash }, values, kind: "line" },
      { tone: { fill: stroke }, values, kind: "dots" },
    ];
  });
  const plot = { ...axisOf(chart, 100), height: 220, marks };
  return columnChart(
    width,
    messages.compare.columns.depth,
    depths.map(({ depth = 0 }) => depth),
    [plot],
  );
}
