// The public types of the two elements: what `import "tilepath/elements"` declares.

import type { Board, PuzzleError, SearchEvent, SearchResult } from "./engine/index.js";

export interface SlidingPuzzleElement extends HTMLElement {
  /** The board on show. There is none while an attribute is bad. */
  readonly current: Board | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    "sliding-puzzle": SlidingPuzzleElement;
    "puzzle-search": HTMLElement;
  }

  interface GlobalEventHandlersEventMap {
    "puzzle-move": CustomEvent<{ move: string; board: Board }>;
    "puzzle-solved": CustomEvent<{ moves: string }>;
    "search-step": CustomEvent<SearchEvent>;
    "search-done": CustomEvent<SearchResult>;
    "puzzle-error": CustomEvent<PuzzleError>;
  }
}
