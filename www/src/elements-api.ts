// The public types of the two elements: what `import "tilepath/elements"` declares.

import type {
  Board,
  BoardLike,
  PuzzleError,
  SearchEvent,
  SearchOptions,
  SearchResult,
} from "./engine/index.js";

/** The properties of both elements. Each has an attribute of the same name. */
interface SharedProperties {
  board?: BoardLike;
  goal?: BoardLike;
  /** Rows first, such as `"3x4"`. */
  size?: string;
  controls?: "full" | "playback" | "none";
  /** Whether to start playing when the element is first seen. */
  autoplay: boolean;
}

export interface SlidingPuzzleElement extends HTMLElement, SharedProperties {
  /** With no `board`, deals the same one to every reader. */
  seed?: number;
  /** The address of a picture for the tiles. */
  image?: string;
  /** A path to play in place of the solver's. It need not reach the goal. */
  moves?: string;
  /** Whether the reader is kept from moving tiles. */
  readonly: boolean;
  /** The board on show. There is none while an attribute is bad. */
  readonly current: Board | undefined;
  /** Makes moves as `step` takes them. If one is illegal, this throws and makes none. */
  move(moves: string): void;
  shuffle(): void;
  solve(): void;
  /** Goes back to the start, with no moves and no time. */
  reset(): void;
}

/** Each of the search options is a property too. */
export interface PuzzleSearchElement extends HTMLElement, SharedProperties, SearchOptions {
  /** The step on show. There is none while an attribute is bad. */
  get step(): number | undefined;
  set step(step: number | "end" | undefined);
  stepSize?: "expansion" | "action";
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
