// The public types of <sliding-puzzle>: what `import "tilepath/play"` declares.

import type { Board } from "../engine/index.js";
import type { JsxProps, SharedEvents, SharedProperties } from "./shared.js";

interface SlidingPuzzleProperties extends SharedProperties {
  /** With no `board`, deals the same one to every reader. */
  seed?: number;
  /** The address of a picture for the tiles. */
  image?: string;
  /** A path to play in place of the solver's. It need not reach the goal. */
  moves?: string;
  /** Whether the reader is kept from moving tiles. */
  readonly: boolean;
}

export interface SlidingPuzzleElement extends HTMLElement, SlidingPuzzleProperties {
  /** The board on show. There is none while an attribute is bad. */
  readonly current: Board | undefined;
  /** Makes moves as `step` takes them. If one is illegal, this throws and makes none. */
  move(moves: string): void;
  shuffle(): void;
  solve(): void;
  /** Goes back to the start, with no moves and no time. */
  reset(): void;
}

interface SlidingPuzzleEvents extends SharedEvents {
  "puzzle-move": CustomEvent<{ move: string; board: Board }>;
  "puzzle-solved": CustomEvent<{ moves: string; elapsedMs: number; helped: boolean }>;
}

declare global {
  interface HTMLElementTagNameMap {
    "sliding-puzzle": SlidingPuzzleElement;
  }

  interface GlobalEventHandlersEventMap extends SlidingPuzzleEvents {}
}

// biome-ignore lint/suspicious/noTsIgnore: whether there is an error depends on the user's project
/** @ts-ignore A project need not have React. */
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "sliding-puzzle": JsxProps<
        SlidingPuzzleElement,
        SlidingPuzzleProperties,
        SlidingPuzzleEvents
      >;
    }
  }
}
