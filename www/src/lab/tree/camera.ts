// Which part of a drawing is in view, as the user pans and zooms it.

/** A press that moves further than this is a drag, and not a click. */
const DRAG_DISTANCE = 5;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export class Camera {
  x = 0;
  y = 0;
  scale = 1;
  /** The least and the greatest scale to which the user may zoom. */
  limits: [number, number] = [1, 1];
  /** The scale is the view's own choice, or that of the whole drawing, or the user's. */
  mode: "auto" | "fit" | "manual" = "auto";
  /** Whether the last change was by hand, and so must show at once. */
  isByHand = true;
  /** Whether the press that ended last was a drag. */
  dragged = false;

  #pointers = new Map<number, Point>();

  constructor(readonly changed: () => void) {}

  pan(dx: number, dy: number, isByHand = false): void {
    this.x += dx;
    this.y += dy;
    this.isByHand = isByHand;
    this.changed();
  }

  /** Keeps the point `x`, `y` of the view where it is. */
  zoom(factor: number, x: number, y: number, isByHand = false): void {
    const ratio = clamp(this.scale * factor, ...this.limits) / this.scale;
    this.mode = "manual";
    this.scale *= ratio;
    this.pan((x - this.x) * (1 - ratio), (y - this.y) * (1 - ratio), isByHand);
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
    } else if (before && (this.dragged || distance(before, now) > DRAG_DISTANCE)) {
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

  /** The wheel is the page's, unless the view has the focus or this is a pinch on a trackpad. */
  onWheel(event: WheelEvent): void {
    const view = event.currentTarget as HTMLElement;
    if (!event.ctrlKey && !view.matches(":focus")) return;
    event.preventDefault();
    const { x, y } = pointIn(view, event);
    this.zoom(1.01 ** -clamp(event.deltaY, -20, 20), x, y, true);
  }
}

/** In the view's own pixels, which are not the window's on a slide that a CSS transform scales. */
export function pointIn(view: HTMLElement, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = view.getBoundingClientRect();
  return {
    x: ((clientX - left) * view.offsetWidth) / width,
    y: ((clientY - top) * view.offsetHeight) / height,
  };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
