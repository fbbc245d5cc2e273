// The map's nodes and edges, which Rust paints.

import type { Job } from "../../engine/jobs/turns.js";
import { MapPainting } from "../../engine/replay.js";
import type { Timeline } from "../model/timeline.js";
import type { Point, Size } from "../tree/camera.js";
import type { Discs } from "./plan.js";

// No colour is very light or very dark, so one painting suits both themes, and paper.
export const OPEN_COLOUR = 0xe5487d;
/** From indigo, through blue and teal, to green. Each is lighter than the last, for greyscale. */
export const RAMP = [
  0x5a4bd1, 0x4b5ed6, 0x3a70d6, 0x2581d0, 0x0f90c4, 0x059db4, 0x0ba8a1, 0x24b28e, 0x42bb7b,
  0x61c368, 0x80ca58,
];

/** What to paint. Lengths are in CSS pixels, each of which is `density` pixels of the picture. */
interface Request extends Size {
  discs: Discs;
  density: number;
  /** The width of a thin line. */
  pen: number;
}

interface Painted {
  image: ImageData;
  /** The f, or the place in the order of expansion, at each end of the ramp. */
  range: number[];
}

/** Points as Rust takes them. */
export function flatten(points: Point[], times = 1): Float32Array {
  return Float32Array.from(points.flatMap(({ x, y }) => [x * times, y * times]));
}

/** Gives nothing if the search closes or begins a long seek meanwhile, or if memory runs out. */
export function* paintMap(timeline: Timeline, request: Request): Job<never, Painted | undefined> {
  const { discs, density, pen } = request;
  const [width, height] = [request.width, request.height].map((side) => Math.ceil(side * density));
  const colours = Uint32Array.of(OPEN_COLOUR, ...RAMP);
  const [centres, scale] = [flatten(discs.centres, density), discs.scale * density];
  const painting = MapPainting.of(width, height, centres, scale, pen * density, colours);
  try {
    while (painting && timeline.replay) {
      const range = timeline.replay.paint(painting);
      if (range) {
        const pixels = painting.takePixels() as ImageDataArray;
        return { image: new ImageData(pixels, width), range: [...range] };
      }
      yield;
    }
    return undefined;
  } finally {
    painting?.free();
  }
}
