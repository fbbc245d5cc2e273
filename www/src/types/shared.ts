// What the public types of the two elements have in common.

// biome-ignore lint/suspicious/noTsIgnore: whether there is an error depends on the user's project
/** @ts-ignore A project need not have React. */
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { BoardLike, PuzzleError } from "../engine/index.js";

/** The properties of both elements. Each has an attribute of the same name. */
export interface SharedProperties {
  board?: BoardLike;
  goal?: BoardLike;
  /** Rows first, such as `"3x4"`. */
  size?: string;
  controls?: "full" | "playback" | "none";
  /** Whether to start playing when the element is first seen. */
  autoplay: boolean;
}

export interface SharedEvents {
  "puzzle-error": CustomEvent<PuzzleError>;
}

/**
 * The props of a tag in JSX. A number may be written as text, as it is in HTML. React 19 adds a
 * listener for a prop such as `onpuzzle-move`, and React 18 needs `class` in place of `className`.
 */
export type JsxProps<Element, Properties, Events> = DetailedHTMLProps<
  HTMLAttributes<Element>,
  Element
> & {
  [Name in keyof Properties]?:
    | Properties[Name]
    | (number extends Properties[Name] ? `${number}` | "Infinity" : never);
} & {
  [Type in keyof Events & string as `on${Type}`]?: (event: Events[Type]) => void;
} & { class?: string };
