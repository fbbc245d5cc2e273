// What the lab searches, and how that is read from attributes, fields and links.

import { type Boards, resolvePuzzle } from "../../engine/rules.js";
import { type OptionName, type Rules, type RulesInForce, search } from "../../engine/search.js";
import type { BoardLike } from "../../engine/types.js";
import { badOption, READERS } from "../../ui/attributes.js";

/**
 * How an attribute reads each search option. An element names its attributes before the core has
 * started, so they are listed here, and the compiler checks the list against the core's.
 */
export const OPTION_ATTRIBUTES = {
  algorithm: "value",
  heuristic: "value",
  weight: "number",
  depthLimit: "number",
  beamWidth: "number",
  order: "value",
  goalTest: "value",
  duplicates: "value",
  ties: "value",
  shorterPath: "value",
  nodeLimit: "number",
} as const satisfies Record<OptionName, string>;

export const OPTIONS = Object.keys(OPTION_ATTRIBUTES) as OptionName[];

export interface Setup extends Boards {
  /** Only those that were set, so that the rest follow the algorithm. */
  options: Rules;
}

/** Search options as an attribute, a field or a link gives them, where a number may be text. */
export type GivenOptions = { [Name in OptionName]?: Rules[Name] | string };

export type StepSize = "expansion" | "action";

/** In Your turn a student chooses each node, or expands it too. */
export const PRACTICE_LEVELS = ["choose", "expand"] as const;
export type PracticeLevel = (typeof PRACTICE_LEVELS)[number];

/** A search, and the step of it that is on show. */
export interface LabState extends Setup {
  step: number;
  stepSize: StepSize;
  practice?: PracticeLevel;
}

/** The example that most textbooks work through. */
export const CLASSIC = { start: "283164705", goal: "spiral" };

/** Throws a `PuzzleError` unless a search can start. */
export function readSetup(
  start: BoardLike,
  goal: BoardLike | undefined,
  given: GivenOptions = {},
): Setup {
  const puzzle = resolvePuzzle(start, { goal });
  const names = OPTIONS.filter((name) => given[name] !== undefined);
  const options = Object.fromEntries(
    names.map((name) => [name, READERS[OPTION_ATTRIBUTES[name]](given[name])]),
  );
  search(puzzle.start, { ...options, goal: puzzle.goal }).close();
  return { start: puzzle.start, goal: puzzle.goal, options };
}

/** As `readSetup`, but gives up a heuristic that a new goal or algorithm cannot have. */
export function adaptSetup(setup: Boards & { options: GivenOptions }): Setup {
  const { start, goal, options } = setup;
  try {
    return readSetup(start, goal, options);
  } catch {
    return readSetup(start, goal, { ...options, heuristic: undefined });
  }
}

/** Whether a search keeps a table of boards, and so can discard one that it met on another branch. */
export function remembersBoards({ duplicates = "all" }: RulesInForce): boolean {
  return duplicates === "all" || duplicates === "closed";
}

/** Whether a search forgets each subtree that it has finished. */
export function keepsOnePath(rules: RulesInForce): boolean {
  const { method } = rules.profile;
  const isDepthFirst = method === "stack" && !remembersBoards(rules);
  return isDepthFirst || method === "recursion" || method === "climb";
}

/** A step's number, or `Infinity` for `"end"`. A negative one is 0, so that `element.step--` is safe. */
export function readStep(given: unknown = 0): number {
  if (given === "end" || given === Infinity) return Infinity;
  if (typeof given === "number" && Number.isInteger(given)) return Math.max(given, 0);
  throw badOption("step", given, "a whole number or end");
}

export function readStepSize(given: unknown = "expansion"): StepSize {
  if (given === "expansion" || given === "action") return given;
  throw badOption("stepSize", given, "expansion or action");
}

export function readPractice(given: unknown): PracticeLevel | undefined {
  const level = PRACTICE_LEVELS.find((level) => level === given);
  if (level || given === undefined) return level;
  throw badOption("practice", given, "choose or expand");
}
