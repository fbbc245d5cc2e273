// Where a map's discs lie, and how large they are.

import type { Timeline } from "../model/timeline.js";
import type { Point, Size } from "../tree/camera.js";

/** Room is kept for the depth that a search will reach, up to this. A deeper one shrinks as it goes. */
const ROOM_AHEAD = 64;
/** From the middle of a bidirectional search's map to the centre of either disc, in radii. */
const APART = 1.06;
/** The pixels left around the discs, for the marks on their rims. */
const MARGIN = 14;

export interface Plan {
  /** A disc's radius, in moves. */
  radius: number;
  /** From the middle of the map to the centre of the goal's disc, in moves. The start's is opposite. */
  offset?: Point;
  /** The pixels to a move, when the whole map is in view. */
  fitScale: number;
}

/** A map in place: the pixel at its middle, and the pixels to a move. */
export type Placement = Point & { scale: number };

/** The discs as they are on show. A bidirectional search has the start's, and then the goal's. */
export interface Discs {
  centres: Point[];
  scale: number;
  radius: number;
}

function radiusOf({ moment, deepest }: Timeline): number {
  return Math.max(moment.counts.maxDepth, Math.min(deepest, ROOM_AHEAD), 1);
}

/** The map of `timeline`, on one scale with the maps of its `rivals`. */
export function planMap(timeline: Timeline, rivals: Timeline[], { width, height }: Size): Plan {
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  const all = [timeline, ...rivals];
  const isDouble = ({ rules }: Timeline): boolean => rules.profile.bidirectional;
  const scaleFor = (one: Timeline): number => {
    const length = isDouble(one) ? (long - 2 * MARGIN) / (1 + APART) : long;
    return Math.max(Math.min(length, short - 2 * MARGIN), 1) / 2 / radiusOf(one);
  };
  // Single discs have one rim, which makes it easier to see how far each has got.
  const alike = all.filter((one) => isDouble(one) === isDouble(timeline));
  const radius = Math.max(...alike.map(radiusOf));
  const apart = APART * radius;
  const offset = width < height ? { x: 0, y: apart } : { x: apart, y: 0 };
  const fitScale = Math.min(...all.map(scaleFor));
  return { radius, fitScale, offset: isDouble(timeline) ? offset : undefined };
}

export function discsOf({ offset, radius }: Plan, { x, y, scale }: Placement): Discs {
  const centres = offset
    ? [-scale, scale].map((by) => ({ x: x + by * offset.x, y: y + by * offset.y }))
    : [{ x, y }];
  return { centres, scale, radius };
}
