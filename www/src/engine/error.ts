// Bad input, as the core reports it.

import type { ErrorCode, Problem } from "#wasm";

/** The fields that come with each `reason`. */
export type Facts = { [Cause in Problem as Cause["reason"]]: Omit<Cause, "reason"> };

/** An error as a plain object, without the fields that depend on its reason. */
type ErrorData = Pick<PuzzleError, "code" | "reason" | "message" | "line" | "column">;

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

  /** The error as a plain object, for the worker to send: cloning an `Error` drops its own fields. */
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
