// Charts, as figures: the same drawing is shown in the page and saved for print.

import { type Figure, PRINT, type Shape } from "../../figure/figure.js";
import { textWidth, wrap } from "../../figure/text.js";

/** How a mark is painted, and what the legend calls it. */
export interface Tone {
  label?: string;
  fill?: string;
  stroke?: string;
  dash?: number[];
}

/** A value for each label along the x axis, or a gap. */
export interface Marks {
  tone: Tone;
  values: (number | undefined)[];
  /** Columns by default. */
  kind?: "line" | "dots";
  /** Where the columns begin, if not on the axis. */
  from?: number[];
}

interface Plot {
  title: string;
  height: number;
  marks: Marks[];
  logarithmic?: boolean;
}

const SIZE = 12;
const LINE = 20;
const MARGIN = 8;
const AXIS_WIDTH = 46;

type Text = Shape & { kind: "text" };

function label(text: string, x: number, y: number, more: Partial<Text> = {}): Shape {
  return { kind: "text", text, x, y, size: SIZE, anchor: "start", ...more };
}

/** The ticks of an axis that reaches `greatest`, and a function that places a value on it, from 0 to 1. */
function scale(greatest: number, logarithmic = false): [number[], (value: number) => number] {
  const project = (value: number): number => (logarithmic ? Math.log10(Math.max(value, 1)) : value);
  // A small count has whole ticks, but a short time or a branching factor needs finer ones.
  const least = logarithmic || Number.isInteger(greatest) ? 1 : 0;
  const top = Math.max(project(greatest), least);
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(top / 4, least)));
  const roundStep = magnitude * ([1, 2, 5].find((factor) => factor * magnitude * 6 >= top) ?? 10);
  const step = logarithmic ? 1 : roundStep;
  const steps = Math.ceil(top / step);
  const ticks = Array.from({ length: steps + 1 }, (_, index) => index * step);
  return [
    ticks.map((tick) => (logarithmic ? 10 ** tick : tick)),
    (value) => project(value) / (steps * step),
  ];
}

/** The figure of these shapes, with a legend under `top` for the tones that have a label. */
function withLegend(
  title: string,
  width: number,
  top: number,
  shapes: Shape[],
  tones: Tone[],
): Figure {
  let [x, y] = [MARGIN, top + LINE / 2];
  const byLabel = new Map(tones.map(({ label: text, ...paint }) => [text, paint]));
  for (const [text, paint] of byLabel) {
    if (!text) continue;
    // A line needs a longer sample than a fill does, to show its dashes.
    const sample = paint.fill ? 12 : 26;
    if (x > MARGIN && x + sample + 6 + textWidth(text) > width) [x, y] = [MARGIN, y + LINE];
    const d = paint.fill ? `M${x} ${y - 6}h12v12h-12z` : `M${x} ${y}h${sample}`;
    shapes.push({ kind: "path", d, strokeWidth: paint.fill ? 1 : 2, ...paint });
    shapes.push(label(text, x + sample + 6, y));
    x += sample + 24 + textWidth(text);
  }
  return { title, width, height: Math.ceil(y + LINE * 0.7), shapes };
}

function hasValues({ values }: Marks): boolean {
  return values.some((value) => value !== undefined);
}

/** Where a plot puts things: the x of each label along the axis, and the y of a value. */
interface Axes {
  /** The width that each label has. */
  slot: number;
  xOf(index: number): number;
  yOf(value: number): number;
}

/** Draws plots one above another, which share the labels along their x axis. An empty one is left out. */
export function columnChart(width: number, xTitle: string, xs: number[], plots: Plot[]): Figure {
  const shapes: Shape[] = [];
  const slot = (width - AXIS_WIDTH - MARGIN) / xs.length;
  const xOf = (index: number): number => AXIS_WIDTH + (index + 0.5) * slot;
  let top = 0;
  for (const { title, height, marks, logarithmic } of plots) {
    if (!marks.some(hasValues)) continue;
    const bottom = top + LINE * 1.9 + height;
    const greatest = Math.max(...marks.flatMap(({ values }) => values.map((value) => value ?? 0)));
    const [ticks, share] = scale(greatest, logarithmic);
    const yOf = (value: number): number => bottom - share(value) * height;
    shapes.push(
      label(title, MARGIN, top + LINE * 0.8, { bold: true }),
      ...ticks.flatMap((tick) => gridLine(tick, yOf(tick), width)),
      ...marks.flatMap((some) => markShapes(some, { slot, xOf, yOf })),
    );
    top = bottom + MARGIN;
  }
  // Labels that would touch are thinned out.
  const every = Math.ceil((Math.max(...xs.map((x) => textWidth(`${x}`))) + 8) / slot);
  xs.forEach((x, index) => {
    if (index % every === 0) shapes.push(label(`${x}`, xOf(index), top + 4, { anchor: "middle" }));
  });
  shapes.push(label(xTitle, (width + AXIS_WIDTH) / 2, top + 4 + LINE, { anchor: "middle" }));
  const tones = plots.flatMap(({ marks }) => marks.filter(hasValues)).map(({ tone }) => tone);
  const title = `${plots.map((plot) => plot.title).join(", ")} / ${xTitle}`;
  return withLegend(title, width, top + 2 * LINE, shapes, tones);
}

function gridLine(value: number, y: number, width: number): Shape[] {
  const text = value.toLocaleString("en", { notation: "compact" });
  return [
    { kind: "path", d: `M${AXIS_WIDTH} ${y}H${width - MARGIN}`, stroke: PRINT.shade },
    label(text, AXIS_WIDTH - 6, y, { anchor: "end", fill: PRINT.muted }),
  ];
}

function markShapes({ tone, values, kind, from }: Marks, { slot, xOf, yOf }: Axes): Shape[] {
  const points = values.flatMap((value, index) =>
    value === undefined ? [] : { x: xOf(index), y: yOf(value), foot: yOf(from?.[index] ?? 0) },
  );
  if (kind === "line") {
    const d = `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
    return points.length > 0 ? [{ kind: "path", d, strokeWidth: 2, ...tone }] : [];
  }
  const [radius, width] = [Math.min(4, slot / 2), Math.min(slot * 0.72, 36)];
  return points.map(({ x, y, foot }) => {
    const dot = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius, radius };
    const column = { x: x - width / 2, y, width, height: Math.max(foot - y, 1) };
    return { kind: "rect", ...(kind === "dots" ? dot : column), ...tone };
  });
}

interface Bar {
  name: string;
  value: number;
  text: string;
  tone: Tone;
}

/** Draws horizontal bars. Their names stand beside them if there is room, and else above. */
export function barChart(width: number, title: string, bars: Bar[], logarithmic: boolean): Figure {
  const shapes = [label(title, MARGIN, LINE * 0.8, { bold: true })];
  const nameWidth = Math.max(...bars.map(({ name }) => textWidth(name))) + MARGIN;
  const beside = nameWidth < width * 0.45;
  const x = MARGIN + (beside ? nameWidth : 0);
  const room = width - x - Math.max(...bars.map(({ text }) => textWidth(text))) - 2 * MARGIN;
  const greatest = Math.max(...bars.map(({ value }) => value));
  const [, share] = scale(greatest, logarithmic);
  let y = LINE * 2.1;
  for (const { name, value, text, tone } of bars) {
    for (const line of wrap(name, width - 2 * MARGIN)) {
      shapes.push(label(line, MARGIN, y));
      if (!beside) y += 16;
    }
    const length = Math.max((room * share(value)) / share(greatest) || 0, 1);
    shapes.push({ kind: "rect", x, y: y - 7, width: length, height: 14, radius: 2, ...tone });
    shapes.push(label(text, x + length + 6, y));
    y += 23;
  }
  return withLegend(
    title,
    width,
    y - MARGIN / 2,
    shapes,
    bars.map(({ tone }) => tone),
  );
}
