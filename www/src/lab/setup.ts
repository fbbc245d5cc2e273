// What the lab searches, and how that is read from attributes and from saved state.

import { PuzzleError } from "../engine/error.js";
import { resolvePuzzle } from "../engine/rules.js";
import { type Rules, type RulesInForce, search } from "../engine/search.js";
import type { Board, BoardLike } from "../engine/types.js";

export interface Setup {
  start: Board;
  goal: Board;
  /** Only those that were set, so that the rest follow the algorithm. */
  options: Rules;
}

export type StepSize = "expansion" | "action";

/** What `element[state]` holds. Links keep it for good. Defaults are left out. */
export interface LabState {
  start: BoardLike;
  goal: BoardLike;
  /** A number may be given as text, and `Infinity` always is. */
  options?: Partial<Record<keyof Rules, string | number>>;
  step?: number;
  stepSize?: StepSize;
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

export function attributeOf(option: string): string {
  return option.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`);
}

/** Throws a `PuzzleError` unless a search can start. Numbers may be given as text. */
export function readSetup(
  start: BoardLike,
  goal: BoardLike | undefined,
  given: LabState["options"] = {},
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

export function readState(data: LabState): [Setup, step: number, StepSize] {
  const { start, goal, options, step = 0, stepSize = "expansion" } = data;
  if (!Number.isInteger(step) || step < 0) throw badOption("step", step, "a whole number");
  if (stepSize !== "expansion" && stepSize !== "action") {
    throw badOption("stepSize", stepSize, "expansion or action");
  }
  return [readSetup(start, goal, options), step, stepSize];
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

function badOption(option: string, given: unknown, expected: string): PuzzleError {
  const value = String(given);
  const message = `${option} cannot be "${value}": expected ${expected}`;
  const facts = { option, value, expected };
  return new PuzzleError({ code: "bad-option", reason: "bad-option", message, ...facts });
}

/** The algorithm as the page names it: A* with no weight is uniform-cost search. */
export function methodOf({ algorithm, weight }: RulesInForce): RulesInForce["algorithm"] | "ucs" {
  return algorithm === "astar" && weight === 0 ? "ucs" : algorithm;
}
