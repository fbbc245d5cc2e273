// What the lab searches, and how that is read from attributes and from saved state.

import { resolvePuzzle } from "../../engine/rules.js";
import { type Rules, type RulesInForce, search } from "../../engine/search.js";
import type { Board, BoardLike } from "../../engine/types.js";
import { badOption } from "../../ui/attributes.js";

export interface Setup {
  start: Board;
  goal: Board;
  /** Only those that were set, so that the rest follow the algorithm. */
  options: Rules;
}

/** Search options as an attribute, a field or a link gives them, where a number may be text. */
export type GivenOptions = { [Name in keyof Rules]?: Rules[Name] | string };

export type StepSize = "expansion" | "action";

/** What `element[state]` holds. Links keep it for good. Defaults are left out. */
export interface LabState {
  start: BoardLike;
  goal: BoardLike;
  /** `Infinity` is kept as text, since JSON has no such number. */
  options?: GivenOptions;
  step?: number;
  stepSize?: StepSize;
  /** The name of the open tool. */
  tool?: string;
  /** The text that each tool keeps. */
  data?: Record<string, string>;
}

const NUMERIC = ["depthLimit", "weight", "nodeLimit"] as const;
export const OPTIONS = [
  "algorithm",
  "order",
  "goalTest",
  "duplicates",
  "heuristic",
  ...NUMERIC,
] as const;

/** Throws a `PuzzleError` unless a search can start. Numbers may be given as text. */
export function readSetup(
  start: BoardLike,
  goal: BoardLike | undefined,
  given: GivenOptions = {},
): Setup {
  const puzzle = resolvePuzzle(start, { goal });
  const options: Record<string, unknown> = {};
  for (const name of OPTIONS) {
    const value = given[name];
    const isNumber =
      NUMERIC.some((other) => other === name) && /\S/.test(`${value}`) && Number(value) >= 0;
    if (value !== undefined)
      options[name] = isNumber && typeof value === "string" ? Number(value) : value;
  }
  search(puzzle.start, { ...options, goal: puzzle.goal }).close();
  return { start: puzzle.start, goal: puzzle.goal, options };
}

/** As `readSetup`, but gives up a heuristic that a new goal or algorithm cannot have. */
export function adaptSetup({ start, goal, options }: Setup): Setup {
  try {
    return readSetup(start, goal, options);
  } catch {
    return readSetup(start, goal, { ...options, heuristic: undefined });
  }
}

/** A step's number, or `Infinity` for `"end"`. */
export function readStep(given: unknown = 0): number {
  if (given === "end" || given === Infinity) return Infinity;
  if (typeof given === "number" && Number.isInteger(given) && given >= 0) return given;
  throw badOption("step", given, "a whole number or end");
}

export function readStepSize(given: unknown = "expansion"): StepSize {
  if (given === "expansion" || given === "action") return given;
  throw badOption("stepSize", given, "expansion or action");
}

export function readState(state: LabState): [Setup, step: number, StepSize] {
  const { start, goal, options, step, stepSize } = state;
  return [readSetup(start, goal, options), readStep(step), readStepSize(stepSize)];
}

export function writeState(setup: Setup, step: number, stepSize: StepSize): LabState {
  const { start, goal, options } = structuredClone(setup);
  const entries = Object.entries(options).map(([name, value]) => [
    name,
    value === Infinity ? "Infinity" : value,
  ]);
  return {
    start,
    goal,
    ...(entries.length > 0 && { options: Object.fromEntries(entries) }),
    ...(step > 0 && { step }),
    ...(stepSize !== "expansion" && { stepSize }),
  };
}

/** The algorithm as the page names it: A* with no weight is uniform-cost search. */
export function methodOf({ algorithm, weight }: RulesInForce): RulesInForce["algorithm"] | "ucs" {
  return algorithm === "astar" && weight === 0 ? "ucs" : algorithm;
}
