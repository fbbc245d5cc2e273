// A drawing for print, which is written as SVG or painted on a canvas.
//
// A strict CSP refuses an SVG as an image source, so a PNG is painted from the same shapes instead.

import type { Board } from "../engine/types.js";

interface Paint {
  fill?: string;
  stroke?: string;
  strokeWidth?: number;
  dash?: number[];
}

interface Rect extends Paint {
  kind: "rect";
  x: number;
  y: number;
  width: number;
  height: number;
  radius?: number;
}

interface Path extends Paint {
  kind: "path";
  d: string;
}

interface Text {
  kind: "text";
  x: number;
  /** The middle of the line. */
  y: number;
  text: string;
  size: number;
  fill?: string;
  bold?: boolean;
  /** `middle` by default. */
  anchor?: "start" | "middle" | "end";
}

export type Shape = Rect | Path | Text;

export interface Figure {
  width: number;
  height: number;
  title: string;
  shapes: Shape[];
}

/** Colours for white paper, which stay apart in greyscale. */
export const PRINT = {
  paper: "#ffffff",
  ink: "#1a1d24",
  muted: "#5b6270",
  shade: "#e4e7ec",
  accent: "#0b7268",
  tint: "#e0f0ed",
  /** For fills. It is too light for text. */
  warning: "#eda53c",
} as const;

const FONT = "Helvetica, Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";

/** Word processors ignore `dominant-baseline`, so text is placed by its baseline. */
function baseline({ y, size }: Text): number {
  return y + size * 0.35;
}

/** A board as a textbook prints it, with its top left corner at `x`, `y`, and one tile `marked`. */
export function boardShapes(
  { rows, cols, tiles }: Board,
  x: number,
  y: number,
  cell: number,
  marked?: number,
): Shape[] {
  const [width, height] = [cols * cell, rows * cell];
  const shapes: Shape[] = [{ kind: "rect", x, y, width, height, fill: PRINT.paper }];
  const size = cell * (tiles.length > 10 ? 0.54 : 0.66);
  let grid = "";
  tiles.forEach((tile, index) => {
    const [left, top] = [x + (index % cols) * cell, y + Math.floor(index / cols) * cell];
    const isMarked = tile === marked;
    if (tile === 0 || isMarked) {
      const fill = isMarked ? PRINT.accent : PRINT.shade;
      shapes.push({ kind: "rect", x: left, y: top, width: cell, height: cell, fill });
    }
    if (tile !== 0) {
      const [text, fill] = [`${tile}`, isMarked ? PRINT.paper : undefined];
      shapes.push({ kind: "text", x: left + cell / 2, y: top + cell / 2, text, size, fill });
    }
    if (index < cols) grid += `M${left} ${y}v${height}`;
    if (index % cols === 0) grid += `M${x} ${top}h${width}`;
  });
  const d = `${grid}M${x} ${y}h${width}v${height}h${-width}z`;
  return [...shapes, { kind: "path", d, stroke: PRINT.ink, strokeWidth: 0.8 }];
}

function escapeXml(text: string): string {
  return text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
}

function attributes(values: Record<string, string | number | undefined>): string {
  let text = "";
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined) continue;
    text += ` ${name}="${typeof value === "number" ? +value.toFixed(2) : escapeXml(value)}"`;
  }
  return text;
}

export function shapeToSvg(shape: Shape): string {
  if (shape.kind === "text") {
    const { x, size, fill, anchor, bold, text } = shape;
    const font = { "font-size": size, "font-weight": bold ? 700 : undefined };
    const place = { x, y: baseline(shape), "text-anchor": anchor };
    return `<text${attributes({ ...place, ...font, fill })}>${escapeXml(text)}</text>`;
  }
  const paint = attributes({
    fill: shape.fill ?? "none",
    stroke: shape.stroke,
    "stroke-width": shape.strokeWidth,
    "stroke-dasharray": shape.dash?.join(" "),
  });
  if (shape.kind === "path") return `<path${attributes({ d: shape.d })}${paint}/>`;
  const { x, y, width, height, radius } = shape;
  return `<rect${attributes({ x, y, width, height, rx: radius })}${paint}/>`;
}

function onPaper({ width, height, shapes }: Figure): Shape[] {
  return [{ kind: "rect", x: 0, y: 0, width, height, fill: PRINT.paper }, ...shapes];
}

export function toSvg(figure: Figure): string {
  const { width, height, title } = figure;
  const frame = { width, height, viewBox: `0 0 ${width} ${height}` };
  const defaults = { "font-family": FONT, "text-anchor": "middle", fill: PRINT.ink };
  return [
    `<svg xmlns="http://www.w3.org/2000/svg"${attributes({ ...frame, ...defaults })}>`,
    `<title>${escapeXml(title)}</title>`,
    ...onPaper(figure).map(shapeToSvg),
    "</svg>\n",
  ].join("\n");
}

export function paintShape(context: CanvasRenderingContext2D, shape: Shape): void {
  context.fillStyle = shape.fill ?? PRINT.ink;
  if (shape.kind === "text") {
    const { anchor = "middle" } = shape;
    context.font = `${shape.bold ? 700 : 400} ${shape.size}px ${FONT}`;
    context.textAlign = anchor === "middle" ? "center" : anchor;
    context.fillText(shape.text, shape.x, baseline(shape));
    return;
  }
  const path = new Path2D(shape.kind === "path" ? shape.d : undefined);
  if (shape.kind === "rect") {
    path.roundRect(shape.x, shape.y, shape.width, shape.height, shape.radius);
  }
  if (shape.fill && shape.fill !== "none") context.fill(path);
  if (shape.stroke) {
    context.strokeStyle = shape.stroke;
    context.lineWidth = shape.strokeWidth ?? 1;
    context.setLineDash(shape.dash ?? []);
    context.stroke(path);
  }
}

/** Paints the figure with `scale` pixels to each of its units. */
export function toCanvas(figure: Figure, scale: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.floor(figure.width * scale));
  canvas.height = Math.max(1, Math.floor(figure.height * scale));
  const context = canvas.getContext("2d");
  if (context) {
    context.scale(scale, scale);
    for (const shape of onPaper(figure)) paintShape(context, shape);
  }
  return canvas;
}
