import type { Facts } from "../../engine/error.js";
import type { NoteFacts } from "../../engine/read.js";

/** A sentence for each kind, from its fields. */
type Wording<Kinds> = { [Kind in keyof Kinds]: (facts: Kinds[Kind]) => string };

export const errors = {
  atPlace: (text: string, line: number, column?: number): string =>
    `Line ${line}${column ? `, column ${column}` : ""}: ${text}`,
  sentence: (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`,
  /** The core words errors and notes in English. Every other language has to give all of them. */
  translation: undefined as { reasons: Wording<Facts>; notes: Wording<NoteFacts> } | undefined,
};
