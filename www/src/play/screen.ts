import type { Picture } from "../board/pieces.js";
import type { Locale, Messages } from "../messages/index.js";
import type { GameController } from "./controller.js";
import type { Dialogs } from "./dialogs.js";

/** The values of the `controls` attribute. The first is the default. */
export const CONTROLS = ["full", "playback", "none"] as const;

/** A text that follows the language. */
export type Notice = (messages: Messages) => string;

/** All that the templates of `<sliding-puzzle>` show and act on. */
export interface Screen {
  play: GameController;
  dialogs: Dialogs;
  controls: (typeof CONTROLS)[number];
  locale: Locale;
  messages: Messages;
  picture: Picture | undefined;
  photo: Picture | undefined;
  /** What last went wrong with a picture. */
  notice: Notice | undefined;
  /** For screen readers: the last slide. */
  announcement: Notice | undefined;
  choosePhoto(file: File): void;
}
