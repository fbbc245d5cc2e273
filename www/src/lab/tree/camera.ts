// Which part of the drawing is in view: it follows the search, and the user pans and zooms it.

import type { Layout, Placed } from "./layout.js";
import { sizeOfNode } from "./shapes.js";

/** The scales between which the camera chooses by itself: large for a room, and never illegible. */
const LARGEST = 1.7;
const SMALLEST = 0.85;
/** A solution is worth seeing whole, down to this scale. */
const SMALLEST_SOLVED = 0.5;
const PADDING = 28;
const MIN_ZOOM = 0.03;
const MAX_ZOOM = 4;
/** A press that moves further than this is a drag, and not a click. */
const SLOP = 5;

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** `x` and `y` are its middle. */
interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** With room for the labels. No nodes give a box that fits nowhere. */
function boxAround(nodes: Placed[]): Box {
  const xs = nodes.flatMap(({ x, node }) => {
    const { width, beside } = sizeOfNode(node);
    return [x - width / 2, x + width / 2 + beside];
  });
  const ys = nodes.flatMap(({ y, node }) => [y - PADDING, y + sizeOfNode(node).height]);
  const [left, right, top, bottom] = [
    Math.min(...xs),
    Math.max(...xs),
    Math.min(...ys),
    Math.max(...ys),
  ];
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left + PADDING,
    height: bottom - top + PADDING,
  };
}

export class Camera {
  x = 0;
  y = 0;
  scale = 1;
  /** Whether the last change was by hand, and so must show at once. */
  direct = true;
  /** Whether the press that ended last was a drag. */
  dragged = false;

  /** What decides the scale: the camera, the whole tree, or the user. */
  #mode: "auto" | "fit" | "manual" = "auto";
  #pointers = new Map<number, { x: number; y: number }>();

  constructor(readonly changed: () => void) {}

  reset(): void {
    this.#mode = "auto";
  }

  /** Asks `follow` for the whole tree or, if it has that already, to choose by itself again. */
  toggleFit(): void {
    this.#mode = this.fitted ? "auto" : "fit";
  }

  get fitted(): boolean {
    return this.#mode === "fit";
  }

  /**
   * Shows the most that is legible: the whole tree, or the whole solution, or else `focus` with
   * its children.
   */
  follow(layout: Layout, focus: Placed, view: DOMRectReadOnly): void {
    const scaleFor = ({ width, height }: Box): number =>
      Math.min(view.width / width, view.height / height, LARGEST);
    const whole = {
      x: layout.width / 2,
      y: layout.height / 2,
      width: layout.width,
      height: layout.height,
    };
    const solution = layout.nodes.filter(({ trail }) => trail === "solution");
    const least = solution.length > 0 ? SMALLEST_SOLVED : SMALLEST;
    const wide = [whole, boxAround(solution)].find((box) => this.fitted || scaleFor(box) >= least);
    const near = boxAround([focus, ...focus.children]);
    if (this.#mode !== "manual") {
      this.scale = wide ? scaleFor(wide) : clamp(scaleFor(near), SMALLEST_SOLVED, SMALLEST);
    }
    const { x, y } = (this.#mode !== "manual" && wide) || near;
    const along = (room: number, length: number, middle: number): number => {
      const spare = room - length * this.scale;
      return spare >= 0 ? spare / 2 : clamp(room / 2 - middle * this.scale, spare, 0);
    };
    // A partial tree's edges mean little, and its overview covers one corner.
    this.x = layout.partial ? view.width / 2 - x * this.scale : along(view.width, layout.width, x);
    this.y = along(view.height, layout.height, y);
    this.direct = false;
  }

  sees(placed: Placed, view: DOMRectReadOnly): boolean {
    const { x, y, width, height } = boxAround([placed]);
    const within = (middle: number, length: number, room: number): boolean =>
      Math.abs(middle - room / 2) < room / 2 + length * this.scale;
    return (
      within(this.x + x * this.scale, width, view.width) &&
      within(this.y + y * this.scale, height, view.height)
    );
  }

  pan(dx: number, dy: number, direct = false): void {
    this.x += dx;
    this.y += dy;
    this.direct = direct;
    this.changed();
  }

  /** Keeps the point `x`, `y` of the view where it is. */
  zoom(factor: number, x: number, y: number, direct = false): void {
    const ratio = clamp(this.scale * factor, MIN_ZOOM, MAX_ZOOM) / this.scale;
    this.#mode = "manual";
    this.scale *= ratio;
    this.pan((x - this.x) * (1 - ratio), (y - this.y) * (1 - ratio), direct);
  }

  /** One pointer drags and two pinch. */
  onPointer(event: PointerEvent): void {
    const view = event.currentTarget as HTMLElement;
    const { pointerId, type } = event;
    const now = pointIn(view, event);
    const before = this.#pointers.get(pointerId);
    if (type === "pointerdown") {
      this.#pointers.set(pointerId, now);
      this.dragged = this.#pointers.size > 1;
    } else if (type !== "pointermove" || event.buttons === 0) {
      this.#pointers.delete(pointerId);
    } else if (before && (this.dragged || distance(before, now) > SLOP)) {
      this.dragged = true;
      view.setPointerCapture(pointerId);
      this.#pointers.set(pointerId, now);
      const other = [...this.#pointers.values()].find((point) => point !== now);
      const share = other ? 0.5 : 1;
      this.pan((now.x - before.x) * share, (now.y - before.y) * share, true);
      if (other) {
        const factor = (distance(now, other) + 1) / (distance(before, other) + 1);
        this.zoom(factor, (now.x + other.x) / 2, (now.y + other.y) / 2, true);
      }
    }
  }

  /** The wheel is the page's, unless the tree has the focus or this is a pinch on a trackpad. */
  onWheel(event: WheelEvent): void {
    const view = event.currentTarget as HTMLElement;
    if (!event.ctrlKey && !view.matches(":focus")) return;
    event.preventDefault();
    const { x, y } = pointIn(view, event);
    this.zoom(1.01 ** -clamp(event.deltaY, -20, 20), x, y, true);
  }
}

function pointIn(view: HTMLElement, { clientX, clientY }: MouseEvent): { x: number; y: number } {
  const { left, top } = view.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

function distance(a: { x: number; y: number }, b: { x: number; y: number }): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
