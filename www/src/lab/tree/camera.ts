// Which part of the drawing is in view: it follows the search, and the user pans and zooms it.

import type { Layout, Placed } from "./layout.js";
import { sizeOfNode } from "./shapes.js";

/** The scales between which the camera chooses by itself: large for a room, and never illegible. */
const LARGEST = 1.7;
const SMALLEST = 0.85;
/** A finished tree is worth seeing whole, down to this scale. */
const SMALLEST_WHOLE = 0.55;
const MIN_ZOOM = 0.03;
const MAX_ZOOM = 4;
/** A press that moves further than this is a drag, and not a click. */
const SLOP = 5;

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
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

  /** Shows all of the tree if it fits, and otherwise `focus` with its children. */
  follow(layout: Layout, focus: Placed, width: number, height: number, ended: boolean): void {
    const whole = Math.min(width / layout.width, height / layout.height, LARGEST);
    if (this.#mode !== "manual") {
      const showsWhole = this.fitted || whole >= (ended ? SMALLEST_WHOLE : SMALLEST);
      this.scale = showsWhole
        ? whole
        : Math.min(SMALLEST, height / 2.6 / sizeOfNode(focus.node).height);
    }
    const bottom = (focus.children[0] ?? focus).y + sizeOfNode(focus.node).height;
    const along = (view: number, length: number, middle: number): number => {
      const spare = view - length * this.scale;
      return spare >= 0 ? spare / 2 : clamp(view / 2 - middle * this.scale, spare, 0);
    };
    this.x = along(width, layout.width, focus.x);
    this.y = along(height, layout.height, (focus.y + bottom) / 2);
    this.direct = false;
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
