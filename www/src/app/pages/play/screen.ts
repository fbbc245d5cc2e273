import type { PlayPageMessages } from "./messages.js";
import type { Pictures } from "./pictures.js";
import type { Player } from "./player.js";

export type DialogName = "picture" | "records";

/** All that this page's views draw and act on. */
export interface PlayScreen {
  readonly player: Player;
  readonly pictures: Pictures;
  readonly messages: PlayPageMessages;
  /** The name of a file that was chosen as a photo, and is none. */
  readonly refusedPhoto: string | undefined;
  /** Whether the last press of Copy worked. */
  readonly copied: boolean | undefined;
  showDialog(dialog: DialogName | undefined): void;
  choosePhoto(file: File): void;
  copy(text: string): void;
}
