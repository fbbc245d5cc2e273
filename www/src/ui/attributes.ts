// The attributes of the public elements. Each has a property of the same name in camel case, and
// a value is read in the same way whichever of the two it came by.

import type { PropertyDeclaration, PropertyDeclarations } from "lit";
import { PuzzleError } from "../engine/error.js";

/** The values of both elements' `controls` attribute. */
export const CONTROLS = ["full", "playback", "none"] as const;
export type Controls = (typeof CONTROLS)[number];

/** An empty value is an absent one, since that is what a template makes of a missing value. */
function readValue(given: unknown): unknown {
  return given === null || (typeof given === "string" && !given.trim()) ? undefined : given;
}

/** Text that is not a number, such as `"end"`, is left for the element to accept or refuse. */
function readNumber(given: unknown): unknown {
  const value = readValue(given);
  return typeof value === "string" && Number(value) >= 0 ? Number(value) : value;
}

/** Frameworks pass a bare `autoplay` as `""`, and `autoplay="false"` as text. */
function readSwitch(given: unknown): boolean {
  return typeof given === "string" ? given.trim().toLowerCase() !== "false" : Boolean(given);
}

/** Throws if the value is none of `CONTROLS`. */
export function readControls(given: unknown = "full"): Controls {
  const known = CONTROLS.find((name) => name === String(given).trim().toLowerCase());
  if (!known) throw badOption("controls", given, "full, playback or none");
  return known;
}

/** How each kind of attribute is read. */
export const READERS = { value: readValue, number: readNumber, switch: readSwitch };

export interface AttributeDeclaration extends PropertyDeclaration {
  read(given: unknown): unknown;
}

/** Turns an element's table of attributes, such as `{ seed: "number" }`, into Lit's `properties`. */
export function attributes<Attributes>(
  table: Record<keyof Attributes, keyof typeof READERS>,
): PropertyDeclarations {
  const declarations = Object.entries<keyof typeof READERS>(table).map(([name, kind]) => [
    name,
    { attribute: attributeName(name), read: READERS[kind] },
  ]);
  return Object.fromEntries(declarations);
}

/** The attribute of a property: `goal-test` for `goalTest`. */
export function attributeName(property: string): string {
  return property.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** The error for a value that an attribute cannot take, worded as the core words its own. */
export function badOption(option: string, given: unknown, expected: string): PuzzleError {
  const value = String(given);
  const message = `${option} cannot be "${value}": expected ${expected}`;
  const facts = { option, value, expected };
  return new PuzzleError({ code: "bad-option", reason: "bad-option", message, ...facts });
}
