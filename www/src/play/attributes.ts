// Reads the attributes of <sliding-puzzle>.

import { PuzzleError } from "../engine/error.js";
import { deal, type Puzzle, resolveGoal, resolvePuzzle, scramble } from "../engine/rules.js";
import { CONTROLS, type Screen } from "./screen.js";

export const PUZZLE_ATTRIBUTES = ["board", "goal", "size", "seed"];

/** An empty attribute counts as none, since that is what a template makes of a missing value. */
export function attribute(element: Element, name: string): string | undefined {
  const value = element.getAttribute(name);
  return value?.trim() ? value : undefined;
}

export function puzzleOf(element: Element): Puzzle {
  const [board, goal, size, seed] = PUZZLE_ATTRIBUTES.map((name) => attribute(element, name));
  if (board) return resolvePuzzle(board, { goal, size });
  if (seed && !/^\s*\d+\s*$/.test(seed)) throw badAttribute("seed", seed, "a whole number");
  const start = seed ? scramble({ goal, size, seed: Number(seed) }) : deal({ goal, size });
  return resolvePuzzle(start, { goal: resolveGoal({ goal, size }) });
}

export function controlsOf(element: Element): Screen["controls"] {
  const value = attribute(element, "controls") ?? CONTROLS[0];
  const controls = CONTROLS.find((known) => known === value.trim().toLowerCase());
  if (!controls) throw badAttribute("controls", value, "full, playback or none");
  return controls;
}

export function badAttribute(option: string, value: string, expected: string): PuzzleError {
  const message = `${option} cannot be "${value}": expected ${expected}`;
  const facts = { option, value, expected };
  return new PuzzleError({ code: "bad-option", reason: "bad-option", message, ...facts });
}
