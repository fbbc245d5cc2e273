import type { Difficulty } from "../../engine/rules.js";
import type { PlayMessages } from "../../messages/play.js";
import type { Controls } from "../../ui/attributes.js";
import type { PlayModel } from "../model/model.js";

/** A text that is kept for a while, and so must follow a change of language. */
type Notice = (messages: PlayMessages) => string;

/** The state of the screen that is no part of the game, and is never saved. */
export interface ViewState {
  controls: Controls;
  readonly: boolean;
  /** What has just gone wrong with a picture or an answer. */
  error?: Notice;
  /** The last slide, for screen readers. */
  announcement?: Notice;
  /** The text in Check an answer. It is kept after a check, so that a mistake can be mended. */
  answer: string;
  /** What has been chosen in New game, until Start is pressed. */
  draft?: { rows: number; cols: number; difficulty: Difficulty };
}

/** All that the functions in this folder draw and act on. */
export interface Screen extends Readonly<ViewState> {
  model: PlayModel;
  messages: PlayMessages;
  update(change: Partial<ViewState>): void;
  /** Closes the dialog, and scrolls back to the top of the game. */
  returnToBoard(): void;
}

/** What the coach says under the board. Screen readers announce the headline and the details. */
export interface Panel {
  headline?: string;
  details?: (string | false | undefined)[];
  body?: unknown;
  close?: () => void;
  /** On a phone a panel replaces the main buttons, unless it is `brief`. A `win` does so everywhere. */
  kind?: "brief" | "win";
}
