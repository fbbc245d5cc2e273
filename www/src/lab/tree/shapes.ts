// How a node and its edge look. The screen and the printed figure draw the same shapes.

import type { Board } from "../../engine/types.js";
import { PRINT, type Shape } from "../../figure/figure.js";
import type { LabMessages } from "../../messages/lab.js";
import { nameOf } from "../model/labels.js";
import type { Layout, Placed } from "./layout.js";
import { BADGE_DIGIT, CELL, COST_SIZE, cellOf, costsBeside, sizeOfNode } from "./measures.js";

const LABEL_SIZE = 13;
const RADIUS = 6;
/** The upright end of an edge, between the move and the node's name. */
const STEM = 19;

export type Look = keyof LabMessages["lab"]["states"];

interface Style {
  stroke: string;
  strokeWidth: number;
  dash?: number[];
  fill?: string;
  /** The colour of the blank. */
  blank?: string;
  /** The colour of the digits. */
  ink?: string;
  mark?: "slash" | "cross" | "bar";
}

const FILLED: Style = {
  stroke: PRINT.accent,
  strokeWidth: 3.5,
  fill: PRINT.accent,
  blank: PRINT.paper,
  ink: PRINT.paper,
};
const LEFT_OUT: Style = { stroke: PRINT.muted, strokeWidth: 1, ink: PRINT.muted };

/** Each look differs in its line or its mark, so that none depends on colour alone. */
const STYLES: Record<Look, Style> = {
  new: { stroke: PRINT.muted, strokeWidth: 2, dash: [2, 4] },
  open: { stroke: PRINT.accent, strokeWidth: 2, dash: [7, 4] },
  closed: { stroke: PRINT.muted, strokeWidth: 1.4 },
  current: { stroke: PRINT.warning, strokeWidth: 5, blank: PRINT.warning },
  path: { stroke: PRINT.accent, strokeWidth: 3.5, fill: PRINT.tint, blank: PRINT.accent },
  goal: FILLED,
  meeting: FILLED,
  cutoff: { stroke: PRINT.muted, strokeWidth: 1.4, mark: "bar" },
  discarded: { ...LEFT_OUT, mark: "cross" },
  replaced: { ...LEFT_OUT, mark: "slash" },
  dropped: { ...LEFT_OUT, dash: [3, 3] },
};

export function lookOf({ node, current, meets, trail }: Placed): Look {
  if (meets) return "meeting";
  if (trail === "solution") return current ? "goal" : "path";
  return current ? "current" : node.state;
}

/** The looks that a drawing uses, in the order of the legend. */
export function looksIn({ nodes }: Layout, { lab }: LabMessages): Look[] {
  const used = new Set(nodes.map(lookOf));
  return (Object.keys(lab.states) as Look[]).filter((look) => used.has(look));
}

/** A box in the given look with its top middle at `x`, `y`: behind a board, or alone in a legend. */
export function outline(look: Look, x: number, y: number, width: number, height: number): Shape[] {
  const { stroke, strokeWidth, dash, fill = PRINT.paper } = STYLES[look];
  // A stroke is centred on its line, so the box grows to keep the stroke clear of the digits.
  const corner = { x: x - (width + strokeWidth) / 2, y: y - strokeWidth / 2 };
  const box = { ...corner, width: width + strokeWidth, height: height + strokeWidth };
  const radius = Math.min(RADIUS, width / 6) + strokeWidth / 2;
  const frame: Shape = { kind: "rect", ...box, radius, fill, stroke, strokeWidth, dash };
  return [frame, ...mark(look, x, y, width, height)];
}

function mark(look: Look, x: number, y: number, width: number, height: number): Shape[] {
  const kind = STYLES[look].mark;
  const left = x - width / 2;
  if (!kind) return [];
  if (kind === "bar") {
    const d = `M${left - 4} ${y + height + 3}h${width + 8}`;
    return [{ kind: "path", d, stroke: PRINT.ink, strokeWidth: 4 }];
  }
  const rising = `M${left + 2} ${y + height - 2}l${width - 4} ${4 - height}`;
  const falling = kind === "cross" ? `M${left + 2} ${y + 2}l${width - 4} ${height - 4}` : "";
  return [{ kind: "path", d: rising + falling, stroke: PRINT.muted, strokeWidth: 1.2 }];
}

/** A board with its top middle at `x`, `y`. It has no grid, which leaves its cells to the digits. */
export function boardOfNode(board: Board, look: Look, x: number, y: number, cell = CELL): Shape[] {
  const { rows, cols, tiles } = board;
  const { blank = PRINT.shade, ink } = STYLES[look];
  const size = cell * (tiles.length > 10 ? 0.6 : 0.84);
  const cells = tiles.map((tile, index): Shape => {
    const cellX = x + ((index % cols) + 0.5 - cols / 2) * cell;
    const cellY = y + (Math.floor(index / cols) + 0.5) * cell;
    if (tile !== 0) return label(`${tile}`, cellX, cellY, { size, fill: ink });
    const side = cell - 5;
    const box = { x: cellX - side / 2, y: cellY - side / 2, width: side, height: side };
    return { kind: "rect", ...box, radius: 4, fill: blank };
  });
  return [...outline(look, x, y, cols * cell, rows * cell), ...cells];
}

/** The line from the parent down to a node at `x`, `y`. */
export function edgeShape(placed: Placed, x: number, y: number): Extract<Shape, { kind: "path" }> {
  const { parent = placed, node, trail } = placed;
  const dx = parent.x - placed.x;
  const dy = parent.y + sizeOfNode(parent.node).height - placed.y;
  const stroke = trail === "solution" ? PRINT.accent : trail ? PRINT.ink : PRINT.muted;
  const strokeWidth = trail === "solution" ? 4 : trail ? 2.2 : 1.2;
  const dash = node.state === "discarded" || node.state === "dropped" ? [3, 3] : undefined;
  return { kind: "path", d: `M${x} ${y}v${-STEM}l${dx} ${dy + STEM}`, stroke, strokeWidth, dash };
}

/** A node with its labels. The top middle of its board is at `x`, `y`. */
export function nodeShapes(placed: Placed, x: number, y: number): Shape[] {
  const { node } = placed;
  const look = lookOf(placed);
  const width = node.board.cols * cellOf(node);
  const { height } = sizeOfNode(node);
  const shapes = placed.selected ? [highlight(placed, x, y)] : [];
  shapes.push(...boardOfNode(node.board, look, x, y, cellOf(node)));
  // The current node's look hides that it was cut off or left out, so its mark is added again.
  if (look === "current") shapes.push(...mark(node.state, x, y, width, height));
  shapes.push(...labelsAbove(node, x, y), ...costLabels(placed, x + width / 2 + 8, y + height / 2));
  if (node.order) shapes.push(...orderBadge(node.order, x - width / 2, y));
  if (look === "goal") shapes.push(...star(x - width / 2 - 2, y - 4));
  return shapes;
}

/** The depth of each level, at the left of the drawing, where the nodes do not give their own g. */
export function levelShapes({ levels }: Layout): Shape[] {
  return levels.map(({ g, y }) =>
    label(`g=${g}`, 10, y, { anchor: "start", size: COST_SIZE, fill: PRINT.muted }),
  );
}

type TextStyle = Partial<Extract<Shape, { kind: "text" }>>;

function label(text: string, x: number, y: number, style: TextStyle): Shape {
  return { kind: "text", x, y, text, size: LABEL_SIZE, ...style };
}

/** The panel behind the selected node and its labels. */
function highlight({ node }: Placed, x: number, y: number): Shape {
  const { width, height, beside } = sizeOfNode(node);
  const box = { x: x - width / 2 - 6, y: y - 23, width: width + beside + 12, height: height + 31 };
  return { kind: "rect", ...box, radius: 12, fill: PRINT.tint };
}

/** The move that made a node, and the node's name. */
function labelsAbove({ move, ...node }: Placed["node"], x: number, y: number): Shape[] {
  if (!move) return [label(nameOf(node), x, y - 12, { fill: PRINT.muted })];
  return [
    label(move, x - 6, y - 12, { anchor: "end", bold: true }),
    label(nameOf(node), x + 6, y - 12, { anchor: "start", fill: PRINT.muted }),
  ];
}

/** The last cost is the one by which the search chooses, so it stands out. */
function costLabels({ node }: Placed, left: number, middle: number): Shape[] {
  const costs = costsBeside(node);
  return costs.map((cost, line) => {
    const y = middle + (line - (costs.length - 1) / 2) * 18;
    const emphasis = line === costs.length - 1 ? { bold: true } : { fill: PRINT.muted };
    return label(cost, left, y + 4, { anchor: "start", size: COST_SIZE, ...emphasis });
  });
}

/** A node's place in the order of expansion, on its top left corner. It grows to the left. */
function orderBadge(order: number, x: number, y: number): Shape[] {
  const width = 12 + BADGE_DIGIT * `${order}`.length;
  const box = { x: x + 8 - width, y: y - 16, width, height: 20, radius: 10 };
  return [
    { kind: "rect", ...box, fill: PRINT.ink },
    label(`${order}`, x + 8 - width / 2, y - 6, { bold: true, fill: PRINT.paper }),
  ];
}

export function star(x: number, y: number, scale = 1): Shape[] {
  const points = Array.from({ length: 10 }, (_, nth) => {
    const [radius, angle] = [scale * (nth % 2 ? 6.5 : 14), (nth * Math.PI) / 5];
    return `${(x + radius * Math.sin(angle)).toFixed(1)} ${(y - radius * Math.cos(angle)).toFixed(1)}`;
  });
  const d = `M${points.join("L")}z`;
  return [{ kind: "path", d, fill: PRINT.warning, stroke: PRINT.paper, strokeWidth: 1.5 }];
}
