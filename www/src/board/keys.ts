import type { Move } from "../engine/types.js";

const DIRECTIONS: Record<string, Move | undefined> = {
  arrowup: "U",
  arrowdown: "D",
  arrowleft: "L",
  arrowright: "R",
  w: "U",
  s: "D",
  a: "L",
  d: "R",
};

/** The direction of an arrow key, or of W, A, S or D. A shortcut such as Ctrl+S has none. */
export function directionOfKey(event: KeyboardEvent): Move | undefined {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  return isShortcut ? undefined : DIRECTIONS[event.key.toLowerCase()];
}
