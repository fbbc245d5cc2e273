// Boards as people write them.

import type { Guess, Note, Reading, Role } from "#wasm";
import * as wasm from "#wasm";
import { call } from "./core.js";

export type { Note, Reading };

/** The fields that come with each kind of note. */
export type NoteFacts = { [Kind in Guess as Kind["code"]]: Omit<Kind, "code"> };

export interface ParseOptions {
  /** Rows first, such as `"3x4"`. The boards must have it, and a flat list takes its shape. */
  size?: string;
}

/** Reads a start, and a goal if there is one, from text or from the bytes of a file in UTF-8. */
export function parse(text: string | Uint8Array, options?: ParseOptions): Reading {
  return call(() => wasm.parse(text, options));
}

/** The text of a file in UTF-8. It throws for any other encoding. */
export function decodeFile(bytes: Uint8Array): string {
  return call(() => wasm.decodeFile(bytes));
}

/** What a text with only one board, or only a goal's name, is labelled as. It never throws. */
export function labelledSide(text: string): Role | undefined {
  return call(() => wasm.labelledSide(text));
}
