// The public types of both elements: what `import "tilepath/elements"` declares.

import type { SearchEvent, SearchOptions, SearchResult } from "../engine/index.js";
import type { JsxProps, SharedEvents, SharedProperties } from "./shared.js";

export type * from "./play.js";

/** Each of the search options is a property too. */
interface PuzzleSearchProperties extends SharedProperties, SearchOptions {
  stepSize?: "expansion" | "action";
  view?: "auto" | "tree" | "map";
  /** Your turn: the reader chooses each node, or expands it too. */
  practice?: "choose" | "expand";
}

export interface PuzzleSearchElement extends HTMLElement, PuzzleSearchProperties {
  /** The step on show. There is none while an attribute is bad. */
  get step(): number | undefined;
  set step(step: number | "end" | undefined);
  /** Steps by the clock. A search that has ended starts again. */
  play(): void;
  /** Stops the clock, or a run to the end. */
  pause(): void;
}

interface PuzzleSearchEvents extends SharedEvents {
  "search-step": CustomEvent<SearchEvent>;
  "search-done": CustomEvent<SearchResult>;
  /** `reason` is a sentence in the element's language. */
  "practice-answer": CustomEvent<{ correct: boolean; reason: string }>;
}

declare global {
  interface HTMLElementTagNameMap {
    "puzzle-search": PuzzleSearchElement;
  }

  interface GlobalEventHandlersEventMap extends PuzzleSearchEvents {}
}

// biome-ignore lint/suspicious/noTsIgnore: whether there is an error depends on the user's project
/** @ts-ignore A project need not have React. */
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "puzzle-search": JsxProps<
        PuzzleSearchElement,
        PuzzleSearchProperties & { step?: number | "end" },
        PuzzleSearchEvents
      >;
    }
  }
}
