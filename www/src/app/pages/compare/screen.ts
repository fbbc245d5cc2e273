import type { Lab } from "../../../lab/model/lab.js";
import type { ToolPage } from "../../tools/tool-page.js";
import type { Comparison } from "./comparison.js";
import type { CompareMessages } from "./messages.js";

/** What the functions that draw Compare know of their page. */
export interface CompareScreen extends ToolPage<CompareMessages> {
  comparison: Comparison;
  /** The place in the table of the first row on show. */
  firstRow: number;
  /** Whether a very long table is being written to a file. */
  isSaving?: boolean;
  /** Why the last list that was pasted or opened was not taken. */
  refusal?: string;
  /** A search's place in the list, and a lab that is never on show, for the lab's Rules to edit. */
  editing?: { index: number; lab: Lab };
}
