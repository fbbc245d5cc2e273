// The tree as a figure: upright for a report, or wide for a slide.

import type { Figure, Shape } from "../../../figure/figure.js";
import { textWidth } from "../../../figure/text.js";
import type { Layout, Placed } from "../../../lab/tree/layout.js";
import { sizeOfNode } from "../../../lab/tree/measures.js";
import { edgeShape, levelShapes, looksIn, nodeShapes, outline } from "../../../lab/tree/shapes.js";
import { withCaption } from "../../tools/caption.js";
import type { LabPageMessages } from "./messages.js";

/** A slide's width over its height. */
export const SLIDE = 16 / 9;

const MARGIN = 24;
const TEXT_SIZE = 14;
const LINE = 1.5 * TEXT_SIZE;
/** A caption widens a narrow figure up to this, and then wraps. */
const MAX_LINE = 720;
/** In a tree that lies on its side: the length of an edge, and the room for a node's labels. */
const EDGE = 56;
const LABELS = 30;

/** The tree or its legend, which can be drawn at any distance from the figure's left edge. */
interface Part {
  width: number;
  height: number;
  shapes(left: number): Shape[];
}

interface Form {
  wide: boolean;
  /** The lines under the legend. With none, there is no legend either. */
  caption: string[];
}

export function treeFigure(
  layout: Layout,
  { wide, caption }: Form,
  messages: LabPageMessages,
): Figure {
  const { tree: text } = messages.lab;
  const lines = caption.length > 0 ? [text.key, ...caption] : [];
  const textHeight = lines.length > 0 ? (lines.length + 2) * LINE : 0;
  const slideWidth = ({ width, height }: Part): number =>
    Math.max(width, (height + textHeight + MARGIN) * SLIDE);
  // On a slide, the layout that needs the smaller frame has the larger digits.
  const [upright, sideways] = [drawUpright(layout), drawSideways(layout)];
  const tree = wide && slideWidth(sideways) < slideWidth(upright) ? sideways : upright;

  const legend = lines.length > 0 ? drawLegend(layout, tree.height, messages) : undefined;
  const lineWidths = lines.map((line) => Math.min(textWidth(line, TEXT_SIZE) + MARGIN, MAX_LINE));
  const width = Math.ceil(
    Math.max(wide ? slideWidth(tree) : tree.width, legend?.width ?? 0, ...lineWidths),
  );
  const shapes = [...tree.shapes((width - tree.width) / 2), ...(legend?.shapes(10) ?? [])];
  const height = tree.height + (legend?.height ?? 0);
  return withCaption({ title: text.label, width, height, shapes }, lines, TEXT_SIZE);
}

function drawUpright(layout: Layout): Part {
  const { nodes, width, height } = layout;
  const shapes = (left: number): Shape[] => [
    ...levelShapes(layout).map((label) =>
      label.kind === "text" ? { ...label, x: label.x + left } : label,
    ),
    ...nodes.flatMap((node) => (node.parent ? edgeShape(node, node.x + left, node.y) : [])),
    ...nodes.flatMap((node) => nodeShapes({ ...node, selected: false }, node.x + left, node.y)),
  ];
  return { width, height, shapes };
}

/** The same layout with its root at the left, since an informed search grows deep and narrow. */
function drawSideways(layout: Layout): Part {
  const { nodes, levels } = layout;
  const sizes = nodes.map(({ node }) => sizeOfNode(node));
  const pitch = Math.max(...sizes.map(({ width, beside }) => width + beside)) + EDGE;
  const levelTops = [...new Set(nodes.map(({ y }) => y))];
  const scale = Math.max(
    ...levelTops.map((y) => scaleToClear(nodes.filter((node) => node.y === y))),
  );
  const leftmost = Math.min(...nodes.map(({ x }) => x));
  const top = (levels.length > 0 ? 2 : 1) * LABELS;
  const yOf = ({ x }: Placed): number => top + (x - leftmost) * scale;

  const shapes = (left: number): Shape[] => {
    const columnX = (column: number): number => left + MARGIN + sizes[0].width / 2 + column * pitch;
    const xOf = ({ y }: Placed): number => columnX(levelTops.indexOf(y));
    const edge = (child: Placed, parent: Placed): Shape => {
      const [from, to] = [sizeOfNode(parent.node), sizeOfNode(child.node)];
      const start = `${xOf(parent) + from.width / 2 + from.beside} ${yOf(parent) + from.height / 2}`;
      const end = `${xOf(child) - to.width / 2 - 12} ${yOf(child) + to.height / 2}`;
      return { ...edgeShape(child, 0, 0), d: `M${start}L${end}h12` };
    };
    return [
      ...levelShapes(layout).map((label, column) => ({
        ...label,
        x: columnX(column) - 14,
        y: LINE,
      })),
      ...nodes.flatMap((node) => (node.parent ? edge(node, node.parent) : [])),
      ...nodes.flatMap((node) => nodeShapes({ ...node, selected: false }, xOf(node), yOf(node))),
    ];
  };
  const height = Math.ceil(
    Math.max(...nodes.map((node) => yOf(node) + roomBelow(node))) - LABELS / 2,
  );
  return { width: Math.ceil(levelTops.length * pitch - EDGE + 2 * MARGIN), height, shapes };
}

/** How far to stretch the gaps in one level, so that its nodes can stand one above another. */
function scaleToClear(level: Placed[]): number {
  return Math.max(
    0,
    ...level.slice(1).map((next, index) => roomBelow(level[index]) / (next.x - level[index].x)),
  );
}

/** From a node's top to the top of one beneath it. */
function roomBelow({ node }: Placed): number {
  return sizeOfNode(node).height + LABELS;
}

function drawLegend(layout: Layout, top: number, messages: LabPageMessages): Part {
  const { states } = messages.lab;
  const looks = looksIn(layout, messages);
  const widths = looks.map((look) => textWidth(states[look], TEXT_SIZE) + 44);
  const before = (count: number): number =>
    widths.slice(0, count).reduce((sum, width) => sum + width, 0);
  const y = top + LINE;
  const shapes = (left: number): Shape[] =>
    looks.flatMap((look, index): Shape[] => {
      const x = left + before(index);
      const text = states[look];
      return [
        ...outline(look, x + 8, y - 7, 14, 14),
        { kind: "text", text, x: x + 24, y, size: TEXT_SIZE, anchor: "start" },
      ];
    });
  return { width: before(looks.length), height: 2 * LINE, shapes };
}
