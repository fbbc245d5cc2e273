// Which part of the tree the camera shows, when the user has not chosen.

import { type Camera, clamp, type Point, type Size } from "./camera.js";
import type { Layout, Placed } from "./layout.js";
import { sizeOfNode } from "./measures.js";

/** The largest scale that is chosen. */
const LARGEST = 1.5;
/** Below this scale the digits are hard to read, so the camera shows a part of the tree instead. */
const READABLE = 0.55;
/** The scale at which it shows that part, if there is room. */
const CLOSE_UP = 0.85;
const PADDING = 28;

/** The box around one or more nodes, with room for their labels. It is placed by its middle. */
function boxAround(nodes: Placed[]): Point & Size {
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

interface Audience {
  /** How much larger the digits must be than at a desk. */
  magnification: number;
  /** Whether the whole tree is wanted, however small that makes it. */
  showsAll: boolean;
}

/** Shows the most that can be read: the whole tree, or the solution, or the nodes of this step. */
export function follow(camera: Camera, layout: Layout, view: Size, audience: Audience): void {
  const [readable, closeUp, largest] = [READABLE, CLOSE_UP, LARGEST].map(
    (scale) => scale * audience.magnification,
  );
  const scaleFor = ({ width, height }: Size): number =>
    Math.min(view.width / width, view.height / height, largest);
  const { nodes, width, height } = layout;
  const whole = { x: width / 2, y: height / 2, width, height };
  const focus = nodes.find((it) => it.selected) ?? nodes.find((it) => it.current) ?? nodes[0];
  const solution = focus.selected ? [] : nodes.filter(({ trail }) => trail === "solution");
  // The last sentence may name the goal's parent too.
  const others = solution.length > 0 ? [focus.parent ?? focus] : focus.children;
  const near = boxAround([focus, ...others]);

  let box = near;
  if (camera.mode !== "manual") {
    if (camera.mode === "fit" || audience.showsAll || scaleFor(whole) >= readable) box = whole;
    else if (solution.length > 0 && scaleFor(boxAround(solution)) >= closeUp) {
      box = boxAround(solution);
    }
    camera.scale = box === whole ? scaleFor(whole) : clamp(scaleFor(box), readable, closeUp);
  }
  const along = (room: number, length: number, middle: number): number => {
    const spare = room - length * camera.scale;
    return spare >= 0 ? spare / 2 : clamp(room / 2 - middle * camera.scale, spare, 0);
  };
  camera.x = along(view.width, width, box.x);
  camera.y = along(view.height, height, box.y);
  camera.limits = [scaleFor(whole) / 2, 4];
  camera.isByHand = false;
}

/** Whether the middle of a node is in view, or within `slack` times its own size of that. */
export function isInView(placed: Placed, camera: Camera, view: Size, slack: number): boolean {
  const { x, y, width, height } = boxAround([placed]);
  const within = (middle: number, length: number, room: number): boolean =>
    Math.abs(middle - room / 2) < room / 2 + slack * length * camera.scale;
  return (
    within(camera.x + x * camera.scale, width, view.width) &&
    within(camera.y + y * camera.scale, height, view.height)
  );
}
