// The sheet that is being marked. It goes in no save or link, since it has students' names.

import { PuzzleError } from "../../../engine/error.js";
import {
  type Chosen,
  type ColumnRole,
  isWorkbook,
  type MarkedSheet,
} from "../../../engine/homework.js";
import { decodeFile } from "../../decode.js";

const MAX_FILE_BYTES = 10 << 20;

const firstLine = (text: string): string => text.split(/[\r\n]/, 1)[0];

export class Answers {
  text = "";
  /** The columns that the teacher has chosen. The core finds the others. */
  chosen: Chosen = {};
  /** Whether the sheet is marked against the lab's puzzle even though there is a set. */
  ignoresSet = false;
  /** The last result, whose menus stay on show, and keep the focus, while the next is made. */
  last: MarkedSheet | undefined;
  /** Why the last file could not be opened. */
  failure: "workbook" | "tooLarge" | "notText" | "noDecoder" | undefined;

  /** A correction to a row keeps the chosen columns, and another sheet does not. */
  edit(text: string): void {
    if (firstLine(text) !== firstLine(this.text)) this.chosen = {};
    this.text = text;
    this.failure = undefined;
  }

  /** A column has one role, so it leaves any other for which it was chosen. */
  choose(role: ColumnRole, columns: number[]): void {
    const others = Object.entries(this.chosen).filter(([, its]) => !its.includes(columns[0]));
    this.chosen = { ...Object.fromEntries(others), [role]: columns };
  }

  /** A file that cannot be opened leaves the sheet as it was. */
  async open(file: Blob): Promise<void> {
    try {
      const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES).arrayBuffer());
      if (isWorkbook(bytes)) this.failure = "workbook";
      else if (bytes.length < file.size) this.failure = "tooLarge";
      else this.edit(await decodeFile(bytes, "sheet"));
    } catch (error) {
      this.failure = error instanceof PuzzleError ? "notText" : "noDecoder";
    }
  }
}
