// The map as a picture for a slide: one search, or the two of Versus side by side.

import { takeTurns } from "../../../engine/jobs/turns.js";
import { paintShape, type Shape, toCanvas } from "../../../figure/figure.js";
import { formatNumber, textWidth } from "../../../figure/text.js";
import { paintMap } from "../../../lab/map/paint.js";
import { discsOf, planMap } from "../../../lab/map/plan.js";
import { keyOf, shapesOver, shapesUnder, trailsOf } from "../../../lab/map/shapes.js";
import type { Timeline } from "../../../lab/model/timeline.js";
import { withCaption } from "../../tools/caption.js";
import { fileName, puzzleCaption, searchCaption } from "../../tools/naming.js";
import { saveCanvas } from "../../tools/save.js";
import type { LabPageMessages } from "./messages.js";

/** The side of the square that holds one disc, and the pixels of the picture to each unit of it. */
const SIDE = 640;
const DENSITY = 2;
const TEXT_SIZE = 14;
const KEY_HEIGHT = 36;

/** Saves a PNG, and says whether it could. */
export async function saveMaps(searches: Timeline[], messages: LabPageMessages): Promise<boolean> {
  const panes = await Promise.all(searches.map((one) => drawPane(one, searches, messages)));
  if (!panes.every((pane) => pane !== undefined)) return false;
  const width = panes.length * panes[0].width;
  const height = Math.max(...panes.map((pane) => pane.height));
  const canvas = toCanvas({ title: "", width, height, shapes: [] }, 1);
  for (const [nth, pane] of panes.entries()) {
    canvas.getContext("2d")?.drawImage(pane, nth * pane.width, 0);
  }
  const [{ setup, rules, step }, rival] = searches;
  const what = rival ? `map-${rival.rules.algorithm}-versus` : `map-step-${step}`;
  return saveCanvas(fileName(what, setup, rules), canvas);
}

async function drawPane(
  timeline: Timeline,
  all: Timeline[],
  messages: LabPageMessages,
): Promise<HTMLCanvasElement | undefined> {
  const { rules, setup, moment } = timeline;
  const isWide = rules.profile.bidirectional && all.length === 1;
  const size = { width: isWide ? 2 * SIDE : SIDE, height: SIDE };
  const plan = planMap(timeline, all, size);
  const discs = discsOf(plan, { x: size.width / 2, y: SIDE / 2, scale: plan.fitScale });
  const over = shapesOver(discs, trailsOf(timeline) ?? [], 1.2, messages);
  const request = { ...size, discs, density: DENSITY, pen: 1 };
  const painted = await takeTurns(paintMap(timeline, request));
  if (!painted) return undefined;

  const counts = [
    `${messages.lab.counts.expanded} ${formatNumber(moment.counts.expanded)}`,
    `${messages.versus.held} ${formatNumber(moment.held)}`,
    puzzleCaption(setup, messages),
  ];
  const caption = [searchCaption(rules, messages), counts.join(" · "), messages.map.key];
  const bare = { title: "", width: size.width, height: SIDE + KEY_HEIGHT };
  const figure = withCaption({ ...bare, shapes: shapesUnder(discs) }, caption, TEXT_SIZE);
  const canvas = toCanvas(figure, DENSITY);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.drawImage(await createImageBitmap(painted.image), 0, 0, size.width, SIDE);
  context.lineJoin = "round";
  for (const shape of over) paintShape(context, shape);

  context.translate(8, SIDE + 8);
  for (const [picture, text] of keyOf(timeline, painted.range, messages)) {
    const label: Shape = { kind: "text", text, x: 25, y: 10, size: TEXT_SIZE, anchor: "start" };
    for (const shape of [...picture, label]) paintShape(context, shape);
    context.translate(textWidth(text, TEXT_SIZE) + 40, 0);
  }
  return canvas;
}
