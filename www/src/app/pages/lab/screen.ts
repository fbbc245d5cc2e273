import type { Board } from "../../../engine/types.js";
import type { Lab } from "../../../lab/model/lab.js";
import type { App } from "../../page.js";
import type { LabPageMessages } from "./messages.js";

export type DialogName = "export" | "newBoard";

/** All that this page's views draw and act on. */
export interface LabScreen {
  readonly app: App;
  readonly lab: Lab;
  readonly messages: LabPageMessages;
  /** Searches from another board, with the same rules. */
  changeStart(start: Board): void;
  showDialog(dialog: DialogName | undefined): void;
  requestUpdate(): void;
}
