// The rings under a map, the paths over it, and its key. The screen and a saved picture share them.

import { PRINT, type Shape } from "../../figure/figure.js";
import { formatNumber, textWidth } from "../../figure/text.js";
import type { LabMessages } from "../../messages/lab.js";
import { nameOf } from "../model/labels.js";
import { keepsOnePath } from "../model/setup.js";
import type { Timeline } from "../model/timeline.js";
import type { Point } from "../tree/camera.js";
import { star } from "../tree/shapes.js";
import { OPEN_COLOUR, RAMP } from "./paint.js";
import type { Discs } from "./plan.js";

/** The least room between two rings, in pixels. */
const RING_GAP = 44;
/** On a disc of a smaller radius, in pixels, a node's name would hide too much. */
const NAMED_FROM = 110;

type Line = { stroke: string; strokeWidth: number; dash?: number[] };

const LINES = {
  solution: { stroke: PRINT.warning, strokeWidth: 3.5 },
  current: { stroke: PRINT.ink, strokeWidth: 2.2 },
  selected: { stroke: PRINT.ink, strokeWidth: 1.4, dash: [4, 3] },
};

/** The path to a node that stands out. */
export interface Trail {
  look: keyof typeof LINES;
  name: string;
  /** Which disc it is on. */
  disc: number;
  /** Each node's x and y, in moves from the centre. */
  points: Float32Array;
}

/** The paths to draw over the map. During a long seek they are not known. */
export function trailsOf({ replay, moment }: Timeline, selected?: number): Trail[] | undefined {
  if (!replay) return undefined;
  const trail = (look: Trail["look"], index: number | undefined): Trail[] => {
    if (index === undefined) return [];
    const node = replay.node(index);
    return [{ look, name: nameOf(node), disc: Number(node.fromGoal), points: replay.trail(index) }];
  };
  const solution = moment.goals.flatMap((goal) => trail("solution", goal));
  const main = solution.length > 0 ? solution : trail("current", moment.current);
  return [...main, ...trail("selected", selected)];
}

function circle({ x, y }: Point, radius: number, paint: object): Shape {
  const side = 2 * radius;
  return {
    kind: "rect",
    x: x - radius,
    y: y - radius,
    width: side,
    height: side,
    radius,
    ...paint,
  };
}

/** A text on a patch of paper, so that it can be read among the lines. */
function tag(text: string, { x, y }: Point, size: number, fill: string): Shape[] {
  const [width, height] = [textWidth(text, size) + 4, size + 3];
  const patch = { x: x - width / 2, y: y - height / 2, width, height, radius: 5 };
  return [
    { kind: "rect", ...patch, fill: PRINT.paper },
    { kind: "text", x, y, text, size, fill },
  ];
}

/** The g of each ring: round numbers, and then the rim. */
function ringsOf({ scale, radius }: Discs): number[] {
  const least = Math.max(RING_GAP / scale, radius / 50, 1);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
  const inner = Array.from({ length: Math.round(radius / step) - 1 }, (_, nth) => (nth + 1) * step);
  return [...inner, radius];
}

export function shapesUnder(discs: Discs): Shape[] {
  return discs.centres.flatMap((centre) =>
    ringsOf(discs).map((g) => circle(centre, g * discs.scale, { stroke: PRINT.shade })),
  );
}

/** `zoom` enlarges the marks, for a lecture hall. */
export function shapesOver(
  discs: Discs,
  trails: Trail[],
  zoom: number,
  { common }: LabMessages,
): Shape[] {
  const { centres, scale, radius } = discs;
  const labels = centres.flatMap(({ x, y }, disc) => {
    const rim =
      centres.length > 1 ? [common.start, common.goal][disc] : `g=${formatNumber(radius)}`;
    const ringLabels = ringsOf(discs).flatMap((g) =>
      tag(g === radius ? rim : formatNumber(g), { x, y: y + g * scale }, 11 * zoom, PRINT.muted),
    );
    return [...ringLabels, circle({ x, y }, 3.5 * zoom, { fill: PRINT.ink })];
  });

  const line = (pixels: Point[], paint: Line): Shape => {
    const d = `M${pixels.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
    return { kind: "path", d, ...paint, strokeWidth: paint.strokeWidth * zoom };
  };
  const paths = trails.map((trail) => ({ ...trail, pixels: pixelsOf(trail, discs) }));
  const lines = paths.flatMap(({ look, pixels }) => [
    line(pixels, { stroke: PRINT.paper, strokeWidth: LINES[look].strokeWidth + 1.5 }),
    line(pixels, LINES[look]),
  ]);
  // The two sides of a bidirectional search meet at one board, which is on both discs.
  const goals = paths.flatMap(({ look, pixels }) => (look === "solution" ? pixels.slice(-1) : []));
  if (goals.length > 1)
    lines.push(line(goals, { ...LINES.solution, strokeWidth: 2, dash: [6, 5] }));

  const isRoomy = radius * scale > NAMED_FROM;
  const tips = paths.flatMap(({ look, name, pixels }) =>
    tipShapes(look, isRoomy ? name : "", pixels, zoom),
  );
  return [...lines, ...labels, ...tips];
}

/** The mark at the end of a trail, with the node's name to one side, where it hides none of the trail. */
function tipShapes(look: Trail["look"], name: string, pixels: Point[], zoom: number): Shape[] {
  const [centre, { x, y }] = [pixels[0], pixels.at(-1) as Point];
  const angle = Math.atan2(y - centre.y, x - centre.x);
  const across = (textWidth(name) / 2 + 14) * zoom;
  const beside = { x: x - across * Math.sin(angle), y: y + 20 * zoom * Math.cos(angle) };
  const fill = look === "current" ? PRINT.warning : PRINT.paper;
  const dot = circle({ x, y }, 5 * zoom, { fill, stroke: PRINT.ink, strokeWidth: 2 });
  return [
    ...(name ? tag(name, beside, 12 * zoom, PRINT.ink) : []),
    ...(look === "solution" ? star(x, y, 0.8 * zoom) : [dot]),
  ];
}

/** Depth-first search can have a path of 100,000 moves, so points that cannot be told apart go. */
function pixelsOf({ points, disc }: Trail, { centres, scale }: Discs): Point[] {
  const centre = centres[disc];
  const pixels = [centre];
  for (let at = 2; at < points.length; at += 2) {
    const [x, y] = [centre.x + points[at] * scale, centre.y + points[at + 1] * scale];
    const last = pixels.at(-1) as Point;
    if (Math.hypot(x - last.x, y - last.y) > 3 || at + 2 === points.length) pixels.push({ x, y });
  }
  return pixels;
}

/** Each entry of the key has a picture in a square of 20, and a text. `range` is the ramp's. */
export function keyOf(
  { rules, moment }: Timeline,
  range: number[],
  { lab, map: text }: LabMessages,
): [Shape[], string][] {
  const colour = (rgb: number): string => `#${rgb.toString(16).padStart(6, "0")}`;
  const line = (paint: object): Shape[] => [{ kind: "path", d: "M1 10h18", ...paint }];
  const ramp = RAMP.map(
    (rgb, nth): Shape => ({
      kind: "rect",
      x: 1 + 1.6 * nth,
      y: 4,
      width: 2,
      height: 12,
      fill: colour(rgb),
    }),
  );
  const { method, priority, limit } = rules.profile;
  const numbers = new Set(range.map((end) => formatNumber(Number(end.toPrecision(7)))));
  // The word joiner keeps the range on one line.
  const ends = [...numbers].join("–\u2060");
  const look = moment.goals.length > 0 ? "solution" : "current";
  const entries: [Shape[], string][] = [
    [ramp, priority === "f" || limit === "f" ? `f ${ends}` : text.order(ends)],
    [[circle({ x: 10, y: 10 }, 4, { fill: colour(OPEN_COLOUR) })], lab.states.open],
    [line(LINES[look]), look === "solution" ? lab.states.path : lab.states.current],
  ];
  const faded = line({ stroke: `${colour(RAMP[5])}78`, strokeWidth: 2.2 });
  const isForgetful = method === "beam" || keepsOnePath(rules);
  return isForgetful ? [...entries, [faded, text.forgotten]] : entries;
}
