// How a node and its edge look. The screen and the printed figure draw the same shapes.

import type { TreeNode } from "../../engine/replay.js";
import { boardShapes, PRINT, type Shape } from "../../figure/figure.js";
import { formatNumber } from "../../figure/text.js";
import type { Messages } from "../../messages/index.js";
import { costsOf, nameOf } from "../narration.js";
import type { Layout, Placed } from "./layout.js";

const CELL = 23;
const DISCARDED_CELL = 15;
const LABEL_SIZE = 13;
const COST_SIZE = 15;
/** The upright end of an edge, between the move and the node's name. */
const STEM = 21;
const LABEL_HEIGHT = 24;

export type Look = keyof Messages["lab"]["states"];

/** Each look differs in its line or its mark, so that none depends on colour alone. */
const OUTLINES: Record<Look, { stroke: string; strokeWidth: number; dash?: number[] }> = {
  open: { stroke: PRINT.accent, strokeWidth: 2.5, dash: [6, 3] },
  closed: { stroke: PRINT.ink, strokeWidth: 1.2 },
  current: { stroke: PRINT.warning, strokeWidth: 5 },
  path: { stroke: PRINT.accent, strokeWidth: 4 },
  cutoff: { stroke: PRINT.muted, strokeWidth: 1.2 },
  discarded: { stroke: PRINT.muted, strokeWidth: 1 },
  replaced: { stroke: PRINT.muted, strokeWidth: 1 },
};

export function lookOf({ node, current, trail }: Placed): Look {
  if (trail === "solution") return "path";
  return current ? "current" : node.state;
}

/** The looks that a drawing uses, in the order of the legend. */
export function looksIn({ nodes }: Layout, { lab }: Messages): Look[] {
  const used = new Set(nodes.map(lookOf));
  return (Object.keys(lab.states) as Look[]).filter((look) => used.has(look));
}

function boardSize({ board, state }: TreeNode): { cell: number; width: number; height: number } {
  const cell = state === "discarded" ? DISCARDED_CELL : CELL;
  return { cell, width: board.cols * cell, height: board.rows * cell };
}

/**
 * The room that a node needs: its board, and its costs. Blind searches grow wide, so their g goes
 * under the board. Informed ones grow deep, so their costs go `beside` it.
 */
export function sizeOfNode(node: TreeNode): { width: number; height: number; beside: number } {
  const { width, height } = boardSize(node);
  const widest = Math.max(width + 4, 18 * `${node.index ?? 0}`.length + 28);
  if (node.h === undefined) return { width: widest, height: height + LABEL_HEIGHT, beside: 0 };
  const beside = Math.max(...costsOf(node).map(({ length }) => length)) * COST_SIZE * 0.66 + 16;
  return { width: widest, height: height + 2, beside };
}

/** The frame of a box whose top middle is at `x`, `y`: around a board, or alone in a legend. */
export function outline(look: Look, x: number, y: number, width: number, height: number): Shape[] {
  const style = OUTLINES[look];
  const [left, out] = [x - width / 2, style.strokeWidth / 2];
  const box = { x: left - out, y: y - out, width: width + 2 * out, height: height + 2 * out };
  const shapes: Shape[] = [{ kind: "rect", ...box, radius: 2 * out, ...style }];
  if (look === "discarded" || look === "replaced") {
    const d = `M${left} ${y + height}l${width} ${-height}${look === "discarded" ? `M${left} ${y}l${width} ${height}` : ""}`;
    shapes.push({ kind: "path", d, stroke: PRINT.muted, strokeWidth: 1.5 });
  }
  if (look === "cutoff") shapes.push(cutoffBar(x, y + height, width));
  return shapes;
}

function cutoffBar(x: number, y: number, width: number): Shape {
  return {
    kind: "path",
    d: `M${x - width / 2 - 4} ${y + 2}h${width + 8}`,
    stroke: PRINT.ink,
    strokeWidth: 4,
  };
}

function pill(text: string, x: number, y: number, fill: string, ink: string): Shape[] {
  const width = Math.max(20, text.length * 8 + 10);
  return [
    { kind: "rect", x: x - width / 2, y: y - 10, width, height: 20, radius: 10, fill },
    { kind: "text", x, y, text, size: LABEL_SIZE, bold: true, fill: ink },
  ];
}

/** The line from the parent's labels down to a node at `x`, `y`. */
export function edgeShape(placed: Placed, x: number, y: number): Extract<Shape, { kind: "path" }> {
  const { parent = placed, node, trail } = placed;
  const dx = parent.x - placed.x;
  const dy = parent.y + sizeOfNode(parent.node).height - placed.y;
  const stroke = trail === "solution" ? PRINT.accent : trail ? PRINT.ink : PRINT.muted;
  const strokeWidth = trail === "solution" ? 4 : trail ? 2.2 : 1.2;
  const dash = node.state === "discarded" ? [3, 3] : undefined;
  const d = `M${x} ${y}v${-STEM}l${dx} ${dy + STEM}`;
  return { kind: "path", d, stroke, strokeWidth, dash };
}

/** A node whose top middle is at `x`, `y`. */
export function nodeShapes(placed: Placed, x: number, y: number, { lab }: Messages): Shape[] {
  const { node, parent, folded, selected } = placed;
  const { cell, width, height } = boardSize(node);
  const look = lookOf(placed);
  const [left, bottom] = [x - width / 2, y + height];
  const shapes = boardShapes(node.board, left, y, cell);
  const label = (text: string, x: number, y: number, more?: object): void => {
    shapes.push({ kind: "text", x, y, text, size: LABEL_SIZE, ...more });
  };
  if (look === "path") Object.assign(shapes[0] ?? {}, { fill: PRINT.tint });
  if (selected) {
    const halo = { x: left - 9, y: y - 9, width: width + 18, height: height + 18, radius: 9 };
    shapes.unshift({ kind: "rect", ...halo, fill: PRINT.tint, stroke: PRINT.accent });
  }
  shapes.push(...outline(look, x, y, width, height));
  if (look === "current" && node.state === "cutoff")
    shapes.push(cutoffBar(x, bottom + 2, width + 8));

  if (parent) label(node.move ?? "", x - 6, y - 13, { anchor: "end", bold: true, size: 14 });
  else if (node.g > 0) label(`⋮ ${lab.tree.above(node.g)}`, x, y - 32, { fill: PRINT.muted });
  if (node.state === "discarded") return shapes;

  label(nameOf(node), x + 6, y - 12, { anchor: "start", size: 12, fill: PRINT.muted });
  const costs = costsOf(node);
  costs.forEach((cost, line) => {
    const bold = line === costs.length - 1;
    const middle = y + height / 2 + (line - (costs.length - 1) / 2) * 19;
    if (node.h === undefined) label(cost, x, bottom + 14);
    else label(cost, x + width / 2 + 8, middle, { anchor: "start", size: COST_SIZE, bold });
  });
  if (node.order)
    shapes.push(
      ...pill(
        `${node.order}`,
        left + 2 - `${node.order}`.length * 4,
        y - 9,
        PRINT.ink,
        PRINT.paper,
      ),
    );
  if (folded) {
    const top = y + sizeOfNode(node).height;
    shapes.push(
      { kind: "path", d: `M${x} ${top}v14`, stroke: PRINT.muted, strokeWidth: 1.2 },
      ...pill(`+${formatNumber(node.descendants)}`, x, top + 22, PRINT.shade, PRINT.ink),
    );
  }
  return shapes;
}
