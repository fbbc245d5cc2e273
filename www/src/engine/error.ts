// Bad input, as the core reports it.

/** More codes may be added. */
export type ErrorCode =
  | "empty"
  | "bad-token"
  | "bad-shape"
  | "bad-tiles"
  | "ambiguous"
  | "size-mismatch"
  | "too-large"
  | "illegal-move"
  | "bad-option";

/** The fields that come with each `reason`. Sizes are written as `"3x4"`, and the blank is 0. */
export interface Facts {
  empty: object;
  "bad-token": { token: string };
  "bad-move": { token: string };
  "bad-value": { what: string; value: string; expected: string };
  "board-too-large": { rows: number; cols: number };
  "board-too-small": { rows: number; cols: number };
  "cell-count": { size: string; found: number };
  "row-length": { row: number; found: number; expected: number };
  "no-shape": { found: number };
  "bad-tiles": { repeated: number[]; missing: number[]; outOfRange: number[] };
  "lost-blank": { row: number };
  "too-many-cells": { found: number };
  "text-too-long": object;
  "too-many-moves": object;
  /** `withBlank` is the square that one more cell would make, if no blank is written. */
  "ambiguous-shape": { shapes: string[]; withBlank?: string };
  "ambiguous-arrow": object;
  "extra-board": object;
  "wrong-size": { expected: string; found: string };
  "goal-size": { start: string; goal: string };
  "illegal-move": { number: number; move: string };
  "bad-option": { option: string; value: string; expected: string };
}

/** An error as a plain object: what the core throws, and what crosses from the worker. */
export interface ErrorData {
  code: ErrorCode;
  reason: keyof Facts;
  message: string;
  line?: number;
  column?: number;
}

/** Bad input. The `message` is English; `reason` and its fields say the same for a translation. */
export class PuzzleError extends Error {
  override readonly name = "PuzzleError";
  declare readonly code: ErrorCode;
  /** The exact cause, which decides the other fields. More reasons may be added. */
  declare readonly reason: keyof Facts;
  /** Where in a text, from 1. */
  declare readonly line?: number;
  /** The character in that line, from 1. */
  declare readonly column?: number;

  constructor({ message, ...fields }: ErrorData) {
    super(message);
    Object.assign(this, fields);
  }

  /** Whether this is the reason, and so whether its fields are there. */
  is<Reason extends keyof Facts>(reason: Reason): this is Facts[Reason] {
    return this.reason === reason;
  }

  /** Structured cloning drops an `Error`'s own fields, so send this instead. */
  toJSON(): ErrorData {
    return { ...this, message: this.message };
  }
}

/** A `PuzzleError` for the plain form of one. Anything else comes back as it is. */
export function toPuzzleError(thrown: unknown): unknown {
  const plain = typeof thrown === "object" && thrown !== null && !(thrown instanceof Error);
  return plain && "code" in thrown && "reason" in thrown
    ? new PuzzleError(thrown as ErrorData)
    : thrown;
}
