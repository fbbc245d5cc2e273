// Charts, as figures: the same drawing is shown in the page and saved for print.

import { type Figure, PRINT, type Shape } from "./figure.js";
import { textWidth } from "./text.js";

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

/** Whether the greatest value is so many times the least that a linear scale would lose that. */
export function needsLogScale(values: number[], times: number): boolean {
  return Math.max(...values) > times * Math.max(1, Math.min(...values));
}

/** Round values from the axis up to the greatest, and where a value lies among them, from 0 to 1. */
function scale(greatest: number, logarithmic = false): [number[], (value: number) => number] {
  const project = (value: number): number => (logarithmic ? Math.log10(Math.max(value, 1)) : value);
  const top = Math.max(project(greatest), 1);
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(top / 4, 1)));
  const roundStep = magnitude * ([1, 2, 5].find((factor) => factor * magnitude * 6 >= top) ?? 10);
  const step = logarithmic ? 1 : roundStep;
  const steps = Math.ceil(top / step);
  const ticks = Array.from({ length: steps + 1 }, (_, index) => index * step);
  return [
    ticks.map((tick) => (logarithmic ? 10 ** tick : tick)),
    (value) => project(value) / (steps * step),
  ];
}

/** Adds a legend at the bottom, for the tones that have a label. */
function finish(title: string, width: number, top: number, shapes: Shape[], tones: Tone[]): Figure {
  let [x, y] = [MARGIN, top + LINE / 2];
  for (const { label: text, ...paint } of new Set(tones)) {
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

/** Plots one above another, which share the labels along their x axis. An empty one is left out. */
export function columnChart(width: number, xTitle: string, xs: unknown[], plots: Plot[]): Figure {
  const shapes: Shape[] = [];
  const slot = (width - AXIS_WIDTH - MARGIN) / xs.length;
  const middle = (index: number): number => AXIS_WIDTH + (index + 0.5) * slot;
  const thickness = Math.min(slot * 0.72, 36);
  let bottom = 0;
  for (const { title, height, marks, logarithmic } of plots) {
    if (!marks.some(hasValues)) continue;
    shapes.push(label(title, MARGIN, bottom + LINE * 0.8, { bold: true }));
    bottom += LINE * 1.9 + height;
    const greatest = Math.max(...marks.flatMap(({ values }) => values.map((value) => value ?? 0)));
    const [ticks, share] = scale(greatest, logarithmic);
    const level = (value: number): number => bottom - share(value) * height;
    for (const tick of ticks) {
      const text = tick.toLocaleString("en", { notation: "compact" });
      const d = `M${AXIS_WIDTH} ${level(tick)}H${width - MARGIN}`;
      shapes.push({ kind: "path", d, stroke: PRINT.shade });
      shapes.push(label(text, AXIS_WIDTH - 6, level(tick), { anchor: "end", fill: PRINT.muted }));
    }
    for (const { tone, values, kind, from } of marks) {
      const points: string[] = [];
      values.forEach((value, index) => {
        if (value === undefined) return;
        const [x, y] = [middle(index), level(value)];
        const radius = Math.min(4, slot / 2);
        const dot = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius, radius };
        const length = Math.max(level(from?.[index] ?? 0) - y, 1);
        const column = { x: x - thickness / 2, y, width: thickness, height: length };
        if (kind === "line") points.push(`${x} ${y}`);
        else shapes.push({ kind: "rect", ...(kind ? dot : column), ...tone });
      });
      if (points[0])
        shapes.push({ kind: "path", d: `M${points.join("L")}`, strokeWidth: 2, ...tone });
    }
    bottom += MARGIN;
  }
  const widest = Math.max(...xs.map((x) => textWidth(`${x}`)));
  const every = Math.ceil((widest + 8) / slot);
  xs.forEach((x, index) => {
    if (index % every === 0)
      shapes.push(label(`${x}`, middle(index), bottom + 4, { anchor: "middle" }));
  });
  shapes.push(label(xTitle, (width + AXIS_WIDTH) / 2, bottom + 4 + LINE, { anchor: "middle" }));
  const drawn = plots.flatMap(({ marks }) => marks.filter(hasValues));
  const title = `${plots.map((plot) => plot.title).join(", ")} / ${xTitle}`;
  return finish(
    title,
    width,
    bottom + 2 * LINE,
    shapes,
    drawn.map(({ tone }) => tone),
  );
}

interface Bar {
  name: string;
  value: number;
  text: string;
  tone: Tone;
}

/** Horizontal bars. Their names stand beside them if there is room, and else above. */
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
    shapes.push(label(name, MARGIN, y));
    if (!beside) y += 16;
    const length = Math.max((room * share(value)) / share(greatest) || 0, 1);
    shapes.push({ kind: "rect", x, y: y - 7, width: length, height: 14, radius: 2, ...tone });
    shapes.push(label(text, x + length + 6, y));
    y += 23;
  }
  return finish(
    title,
    width,
    y - MARGIN / 2,
    shapes,
    bars.map(({ tone }) => tone),
  );
}
