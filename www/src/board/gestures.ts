// Taps, drags and swipes on a board that is being played.

import { runTo } from "../engine/coach.js";
import type { Board, Move } from "../engine/types.js";
import { glide, place, refuse } from "./motion.js";

/** How far a press may wander and still be a tap. */
const TAP_PX = 10;
/** How far a press moves before it is a drag. It is short, so the browser has not begun to scroll. */
const DRAG_PX = 4;
/** A drag that is let go sooner than this is a swipe, and need not cover the distance. */
const SWIPE_MS = 250;
/** How far a swipe must go to push a tile other than the one under it. */
const SWIPE_PX = 20;
/** A slow drag slides its tiles if it covers this share of a cell. Otherwise they slip back. */
const ENOUGH_OF_A_CELL = 0.35;

/** What the gestures need from the board that they are made on. */
interface Surface {
  board(): Board;
  /** The tile element of each cell. */
  tiles(): HTMLElement[];
  /** The player has begun to move a tile. */
  grab(): void;
  /** Asks for the tile in this cell to slide. */
  slide(cell: number): void;
  /** Asks for whichever tile can go in this direction to slide. */
  push(direction: Move): void;
}

interface Drag {
  press: Press;
  tiles: HTMLElement[];
  /** The direction of the blank: one of these is 0, and the other is 1 or -1. */
  across: number;
  down: number;
  /** A cell's width on the screen, so that it compares with the pointer's travel on a scaled slide. */
  cellPx: number;
}

interface Press {
  /** The cell that was pressed, or -1 for the rim of the tray. */
  cell: number;
  began: PointerEvent;
}

export class Gestures {
  readonly #surface: Surface;
  /** A press for each pointer, since a second thumb may land before the first lifts. */
  readonly #presses = new Map<number, Press>();
  #drag: Drag | undefined;

  /** Where the page lets a touch scroll, it does so unless it is dragging a tile. */
  readonly touchMove = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      if (!this.#drag) return;
      event.stopPropagation();
      if (event.cancelable) event.preventDefault();
    },
  };

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  readonly press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const cell = this.#surface.tiles().findIndex((tile) => tile.parentElement === event.target);
    this.#presses.set(event.pointerId, { cell, began: event });
    if (event.isTrusted) (event.target as Element).setPointerCapture(event.pointerId);
  };

  readonly move = (event: PointerEvent): void => {
    const press = this.#presses.get(event.pointerId);
    if (!press) return;
    this.#drag ??= this.#beginDrag(press, event);
    const drag = this.#drag;
    if (drag?.press !== press) return;
    // A slide show would take the drag for a swipe, and turn its page.
    event.stopPropagation();
    const share = Math.min(1, Math.max(0, progressPx(drag, event) / drag.cellPx));
    for (const tile of drag.tiles) place(tile, share * drag.across, share * drag.down);
  };

  /** For both `pointerup` and `pointercancel`. */
  readonly release = (event: PointerEvent): void => {
    const press = this.#presses.get(event.pointerId);
    if (!press) return;
    this.#presses.delete(event.pointerId);
    const drag = this.#drag?.press === press ? this.#drag : undefined;
    if (drag) this.letGo();
    if (event.type === "pointercancel") return;

    const [x, y] = travel(press, event);
    const tapped = Math.hypot(x, y) < TAP_PX && press.cell >= 0;
    const swiped = event.timeStamp - press.began.timeStamp < SWIPE_MS;
    const pulled =
      drag && progressPx(drag, event) > (swiped ? DRAG_PX : drag.cellPx * ENOUGH_OF_A_CELL);
    if (tapped || pulled) {
      this.tap(press.cell);
    } else if (Math.hypot(x, y) >= SWIPE_PX && (swiped || !drag)) {
      const [across, down] = [x > 0 ? "R" : "L", y > 0 ? "D" : "U"] as const;
      this.#surface.push(Math.abs(x) > Math.abs(y) ? across : down);
    }
  };

  tap(cell: number): void {
    const tile = this.#surface.tiles()[cell];
    if (!runTo(this.#surface.board(), cell)) refuse(tile);
    this.#surface.grab();
    this.#surface.slide(cell);
  }

  /** Ends any drag, and lets its tiles slip back. */
  letGo(): void {
    const tiles = this.#drag?.tiles ?? [];
    this.#drag = undefined;
    glide(tiles.map((tile) => [tile, tile.getBoundingClientRect()]));
  }

  /** Only a pull that is mostly towards the blank is a drag. */
  #beginDrag(press: Press, event: PointerEvent): Drag | undefined {
    const board = this.#surface.board();
    const { length } = runTo(board, press.cell);
    if (!length) return undefined;
    const stride = (board.tiles.indexOf(0) - press.cell) / length;
    const [across, down] = Math.abs(stride) === 1 ? [stride, 0] : [0, Math.sign(stride)];
    const all = this.#surface.tiles();
    const tiles = Array.from({ length }, (_, index) => all[press.cell + index * stride]);
    const cellPx = (tiles[0].parentElement as Element).getBoundingClientRect().width;
    const drag = { press, tiles, across, down, cellPx };
    const least = Math.max(DRAG_PX, Math.hypot(...travel(press, event)) * Math.SQRT1_2);
    if (progressPx(drag, event) < least) return undefined;
    this.#surface.grab();
    return drag;
  }
}

function travel({ began }: Press, event: PointerEvent): [number, number] {
  return [event.clientX - began.clientX, event.clientY - began.clientY];
}

function progressPx({ press, across, down }: Drag, event: PointerEvent): number {
  const [x, y] = travel(press, event);
  return x * across + y * down;
}
