// The public types of the two elements: what `import "tilepath/elements"` declares.

import type {
  Board,
  BoardLike,
  PuzzleError,
  SearchEvent,
  SearchOptions,
  SearchResult,
} from "./engine/index.js";

/** Each attribute has a property. */
export interface SlidingPuzzleElement extends HTMLElement {
  board?: BoardLike;
  goal?: BoardLike;
  size?: string;
  seed?: number;
  moves?: string;
  image?: string;
  controls?: "full" | "playback" | "none";
  autoplay: boolean;
  readonly: boolean;
  /** The board on show. There is none while an attribute is bad. */
  readonly current: Board | undefined;
  /** Makes moves as `step` takes them. If one is illegal, this throws and makes none. */
  move(moves: string): void;
  /** Deals another board with the same goal. */
  shuffle(): void;
  /** Plays a solution from the board on show, or the path in `moves`. */
  solve(): void;
  /** Goes back to the start, with no moves and no time. */
  reset(): void;
}

/** Each attribute has a property, which takes what `search` takes. */
export interface PuzzleSearchElement extends HTMLElement, SearchOptions {
  board?: BoardLike;
  size?: string;
  controls?: "full" | "playback" | "none";
  /** The step on show. There is none while an attribute is bad. */
  get step(): number | undefined;
  set step(step: number | "end" | undefined);
  stepSize?: "expansion" | "action";
  autoplay: boolean;
  /** Steps by the clock. A search that has ended starts again. */
  play(): void;
  /** Stops the clock, or a run to the end. */
  pause(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "sliding-puzzle": SlidingPuzzleElement;
    "puzzle-search": PuzzleSearchElement;
  }

  interface GlobalEventHandlersEventMap {
    "puzzle-move": CustomEvent<{ move: string; board: Board }>;
    "puzzle-solved": CustomEvent<{ moves: string }>;
    "search-step": CustomEvent<SearchEvent>;
    "search-done": CustomEvent<SearchResult>;
    "puzzle-error": CustomEvent<PuzzleError>;
  }
}
