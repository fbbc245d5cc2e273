// Which part of the drawing is in view: it follows the search, and the user pans and zooms it.

import type { Layout, Placed } from "./layout.js";
import { sizeOfNode } from "./measures.js";

/** The largest scale that the camera chooses by itself. */
const LARGEST = 1.5;
/** Below this scale the digits are hard to read, so the camera shows a part of the tree instead. */
const READABLE = 0.55;
/** The scale at which it shows that part, if there is room. */
const CLOSE_UP = 0.85;
const PADDING = 28;
const MIN_ZOOM = 0.03;
const MAX_ZOOM = 4;
/** A press that moves further than this is a drag, and not a click. */
const DRAG_DISTANCE = 5;

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

interface Point {
  x: number;
  y: number;
}

interface Size {
  width: number;
  height: number;
}

/** A box is placed by its middle. */
type Box = Point & Size;

/** The box around one or more nodes, with room for their labels. */
function boxAround(nodes: Placed[]): Box {
  const xs = nodes.flatMap(({ x, node }) => {
    const { width, beside } = sizeOfNode(node);
    return [x - width / 2, x + width / 2 + beside];
  });
  const ys = nodes.flatMap(({ y, node }) => [y - PADDING, y + sizeOfNode(node).height]);
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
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
  /** How much larger the digits must be than at a desk. */
  magnification = 1;
  /** Whether the last change was by hand, and so must show at once. */
  isByHand = true;
  /** Whether the press that ended last was a drag. */
  dragged = false;

  /** The scale is the camera's own choice, or that of the whole tree, or the user's. */
  #mode: "auto" | "fit" | "manual" = "auto";
  #pointers = new Map<number, Point>();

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
   * Shows the most that can be read: the whole tree, or the whole solution, or else `focus` with
   * its children. With `showsAll` it shows the whole tree however small that is.
   */
  follow(layout: Layout, focus: Placed, view: Size, showsAll: boolean): void {
    const [readable, closeUp, largest] = [READABLE, CLOSE_UP, LARGEST].map(
      (scale) => scale * this.magnification,
    );
    const scaleFor = ({ width, height }: Size): number =>
      Math.min(view.width / width, view.height / height, largest);
    const { width, height } = layout;
    const solution = layout.nodes.filter(({ trail }) => trail === "solution");
    const boxes = [{ x: width / 2, y: height / 2, width, height }];
    if (solution.length > 0 && !focus.selected) boxes.push(boxAround(solution));
    const wide = boxes.find((box) => this.fitted || showsAll || scaleFor(box) >= readable);
    const near = boxAround([focus, ...focus.children]);
    if (this.#mode !== "manual") {
      this.scale = wide ? scaleFor(wide) : clamp(scaleFor(near), readable, closeUp);
    }
    const { x, y } = (this.#mode !== "manual" && wide) || near;
    const along = (room: number, length: number, middle: number): number => {
      const spare = room - length * this.scale;
      return spare >= 0 ? spare / 2 : clamp(room / 2 - middle * this.scale, spare, 0);
    };
    // A partial tree's edges mean little, and its overview covers one corner.
    this.x = layout.partial ? view.width / 2 - x * this.scale : along(view.width, layout.width, x);
    this.y = along(view.height, layout.height, y);
    this.isByHand = false;
  }

  /** Whether a node is in view, or so nearly that a small pan would show it. */
  sees(placed: Placed, view: Size): boolean {
    const { x, y, width, height } = boxAround([placed]);
    const within = (middle: number, length: number, room: number): boolean =>
      Math.abs(middle - room / 2) < room / 2 + length * this.scale;
    return (
      within(this.x + x * this.scale, width, view.width) &&
      within(this.y + y * this.scale, height, view.height)
    );
  }

  pan(dx: number, dy: number, isByHand = false): void {
    this.x += dx;
    this.y += dy;
    this.isByHand = isByHand;
    this.changed();
  }

  /** Keeps the point `x`, `y` of the view where it is. */
  zoom(factor: number, x: number, y: number, isByHand = false): void {
    const ratio = clamp(this.scale * factor, MIN_ZOOM, MAX_ZOOM) / this.scale;
    this.#mode = "manual";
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

  /** The wheel is the page's, unless the tree has the focus or this is a pinch on a trackpad. */
  onWheel(event: WheelEvent): void {
    const view = event.currentTarget as HTMLElement;
    if (!event.ctrlKey && !view.matches(":focus")) return;
    event.preventDefault();
    const { x, y } = pointIn(view, event);
    this.zoom(1.01 ** -clamp(event.deltaY, -20, 20), x, y, true);
  }
}

/** In the view's own pixels, which are not the window's on a slide that a CSS transform scales. */
function pointIn(view: HTMLElement, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = view.getBoundingClientRect();
  return {
    x: ((clientX - left) * view.offsetWidth) / width,
    y: ((clientY - top) * view.offsetHeight) / height,
  };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
