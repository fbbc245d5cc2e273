// A set's recipe as text, which the lab keeps in its save and its link. Links keep it for good:
//
//   size=3x3&goal=spiral&distance=10&students=30&seed=7&least=20&most=30&heuristic=misplaced

import type { Recipe } from "../../../engine/homework.js";
import { boardText, goalName, resolveGoal, sizeOf } from "../../../engine/rules.js";
import type { Board } from "../../../engine/types.js";
import { readSetup } from "../../../lab/model/setup.js";
import type { HomeworkMessages } from "./messages.js";

/** The least and the greatest value of each number in a recipe. */
export const LIMITS = {
  distance: [1, 99],
  students: [1, 500],
  seed: [0, 2 ** 32 - 1],
  least: [0, 10 ** 9],
  most: [0, 10 ** 9],
} as const;

export type NumberName = keyof typeof LIMITS;

/** A goal by its name, which suits any size, or else as a board. */
export function goalText(goal: Board): string {
  return goalName(goal) ?? boardText(goal);
}

export function writeRecipe({ goal, options, ...numbers }: Recipe): string {
  const fields = Object.entries({
    size: sizeOf(goal),
    goal: goalText(goal),
    ...numbers,
    ...options,
  });
  const given = fields.filter(([, value]) => value !== undefined);
  return `${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}`;
}

/** Throws an error that names the field at fault. */
export function readRecipe(text: string, { homework: { form } }: HomeworkMessages): Recipe {
  const fields = Object.fromEntries(new URLSearchParams(text));
  const number = (name: NumberName, min: number = LIMITS[name][0]): number => {
    const [value, max] = [Number(fields[name] || Number.NaN), LIMITS[name][1]];
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new RangeError(form.badNumber(form[name], min, max));
  };
  const least = fields.least ? number("least") : undefined;
  const goal = resolveGoal({ size: fields.size, goal: fields.goal });
  return {
    goal,
    options: readSetup(goal, goal, fields).options,
    distance: number("distance"),
    students: number("students"),
    seed: number("seed"),
    least,
    most: fields.most ? number("most", least) : undefined,
  };
}
