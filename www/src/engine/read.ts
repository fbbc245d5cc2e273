// Boards as people write them.

import * as wasm from "#wasm";
import { call } from "./core.js";
import type { Board } from "./types.js";

/** The fields that come with each kind of note. */
export interface NoteFacts {
  "number-as-blank": { number: number };
  "empty-as-blank": object;
  "empties-ignored": object;
  "size-line": { size: string };
  "leading-number": { number: number };
  skipped: { text: string };
  "hash-comment": object;
  "goal-second": object;
  "goal-first": object;
  "side-by-side": object;
}

/** A guess that the reader made. */
export interface Note {
  /** More codes may be added. */
  code: keyof NoteFacts;
  /** In English. */
  message: string;
  /** From 1. */
  line?: number;
}

export interface Reading {
  start: Board;
  /** If the text has a second board. */
  goal?: Board;
  notes: Note[];
}

export interface ParseOptions {
  /** Rows first, such as `"3x4"`. The boards must have it, and a flat list takes its shape. */
  size?: string;
}

/** Reads a start, and a goal if there is one, from text or from the bytes of a file. */
export function parse(text: string | Uint8Array, options?: ParseOptions): Reading {
  return call(() => wasm.parse(text, options));
}

/** The text of a file, in whichever encoding `parse` would find. */
export function decodeFile(bytes: Uint8Array): string {
  return call(() => wasm.decodeFile(bytes));
}
