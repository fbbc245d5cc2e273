// The tree as a figure for a lab report, with a caption and a legend.

import { type Figure, PRINT, type Shape } from "../../figure/figure.js";
import type { Messages } from "../../messages/index.js";
import type { Layout } from "../tree/layout.js";
import { edgeShape, looksIn, nodeShapes, outline } from "../tree/shapes.js";

const MARGIN = 20;
const TEXT_SIZE = 14;
const LINE = 22;

/** An estimate on the generous side. A Chinese character is a full em. */
function widthOf(text: string): number {
  return [...text].reduce((sum, char) => sum + TEXT_SIZE * (char > "\u2000" ? 1 : 0.54), 0);
}

export function treeFigure(layout: Layout, caption: string[], messages: Messages): Figure {
  const { lab } = messages;
  const shapes: Shape[] = [];
  const write = (text: string, x: number, y: number, fill?: string): void => {
    shapes.push({ kind: "text", x, y, text, size: TEXT_SIZE, anchor: "start", fill });
  };
  let [x, y] = [MARGIN + 2, layout.height + LINE];
  for (const look of looksIn(layout, messages)) {
    shapes.push(...outline(look, x + 7, y - 7, 14, 14));
    write(lab.states[look], x + 24, y);
    x += widthOf(lab.states[look]) + 48;
  }
  const lines = [lab.tree.key, ...caption];
  lines.forEach((line, index) => {
    write(line, MARGIN, y + 6 + (index + 1) * LINE, index === 0 ? PRINT.muted : undefined);
  });
  const width = Math.ceil(
    Math.max(layout.width, x, ...lines.map((line) => widthOf(line) + 2 * MARGIN)),
  );
  const shift = (width - layout.width) / 2;
  shapes.push(
    ...layout.nodes
      .filter(({ parent }) => parent)
      .map((placed) => edgeShape(placed, placed.x + shift, placed.y)),
    ...layout.nodes.flatMap((placed) =>
      nodeShapes({ ...placed, selected: false }, placed.x + shift, placed.y, messages),
    ),
  );
  return { width, height: y + lines.length * LINE + 1.5 * MARGIN, title: lab.tree.label, shapes };
}
