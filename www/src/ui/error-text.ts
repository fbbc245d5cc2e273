// The core's errors and notes, as sentences in the reader's language.

import { PuzzleError } from "../engine/error.js";
import type { Note } from "../engine/read.js";
import type { CommonMessages } from "../messages/common.js";

interface Remark {
  message: string;
  line?: number;
  column?: number;
}

/** `translate` is the entry for the remark's own kind, so the remark has the fields that it reads. */
function sentence(remark: Remark, translate: unknown, { errors }: CommonMessages): string {
  const text =
    (translate as ((facts: Remark) => string) | undefined)?.(remark) ??
    remark.message.replace(/^line \d+(, column \d+)?: /, "");
  // No one place is to blame for an ambiguous shape.
  if ("shapes" in remark) return errors.sentence(text.replace(/(\d)x/g, "$1×"));
  return errors.sentence(remark.line ? errors.atPlace(text, remark.line, remark.column) : text);
}

/** Anything but a `PuzzleError` keeps its own message. */
export function errorText(error: unknown, messages: CommonMessages): string {
  if (error instanceof PuzzleError)
    return sentence(error, messages.errors.translation?.reasons[error.reason], messages);
  return error instanceof Error ? error.message : String(error);
}

export function noteText(note: Note, messages: CommonMessages): string {
  return sentence(note, messages.errors.translation?.notes[note.code], messages);
}
