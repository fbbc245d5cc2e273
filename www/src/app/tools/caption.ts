// The lines under a saved figure, which say what it shows wherever the file ends up.

import type { Figure, Shape } from "../../figure/figure.js";
import { wrap } from "../../figure/text.js";

const MARGIN = 8;
/** A narrow figure is widened to this, so that its caption is not broken into scraps. */
const MIN_WIDTH = 420;

export function withCaption(figure: Figure, caption: string[], size = 12): Figure {
  if (caption.length === 0) return figure;
  const width = Math.max(figure.width, MIN_WIDTH);
  const lines = caption.flatMap((line) => wrap(line, width - 2 * MARGIN, size));
  const top = (line: number): number => figure.height + line * size * 1.5;
  const shapes = lines.map(
    (text, line): Shape => ({
      kind: "text",
      text,
      x: MARGIN,
      y: top(line + 0.5),
      size,
      anchor: "start",
    }),
  );
  return {
    title: [figure.title, ...caption].join(" · "),
    width,
    height: Math.ceil(top(lines.length) + MARGIN),
    shapes: [...figure.shapes, ...shapes],
  };
}
