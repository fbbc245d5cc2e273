// The core's errors and notes, as sentences in the reader's language.

import { PuzzleError } from "../engine/error.js";
import type { Note } from "../engine/read.js";
import type { CommonMessages } from "../messages/common.js";

/** What an error and a note have in common. */
interface Remark {
  message: string;
  line?: number;
  column?: number;
}

/**
 * A remark with its place. `translate` is the message table's function for this kind of remark.
 * English has none, and uses the core's own message.
 */
function sentence(remark: Remark, translate: unknown, { errors }: CommonMessages): string {
  const text =
    (translate as ((facts: Remark) => string) | undefined)?.(remark) ??
    remark.message.replace(/^line \d+(, column \d+)?: /, "");
  // No one place is to blame for an ambiguous shape.
  if ("shapes" in remark) return errors.sentence(text.replace(/(\d)x/g, "$1×"));
  return errors.sentence(remark.line ? errors.atPlace(text, remark.line, remark.column) : text);
}

/**
 * An error as a sentence. The core names a bad option as a program would, such as `depthLimit`, so
 * a caller may give the `label` that the option has on screen.
 */
export function errorText(error: unknown, messages: CommonMessages, label?: string): string {
  if (!(error instanceof PuzzleError)) {
    return error instanceof Error ? error.message : String(error);
  }
  const translate = messages.errors.translation?.reasons[error.reason];
  const { message } = error;
  if (!label || !error.is("bad-option")) return sentence(error, translate, messages);
  const labelled = { ...error, label, message: message.replace(error.option, label) };
  return sentence(labelled, translate, messages);
}

export function noteText(note: Note, messages: CommonMessages): string {
  return sentence(note, messages.errors.translation?.notes[note.code], messages);
}
