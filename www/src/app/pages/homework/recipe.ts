// A set's recipe as text, as saves and links keep it for good:
//
//   size=3x3&goal=spiral&distance=10&students=30&seed=7&least=20&most=30&heuristic=misplaced

import type { Exercise, Recipe } from "../../../engine/homework.js";
import { resolveGoal } from "../../../engine/rules.js";
import { rulesInForce } from "../../../engine/search.js";
import type { Board } from "../../../engine/types.js";
import { readSetup } from "../../../lab/model/setup.js";
import { addressOf, type Link } from "../../link.js";
import { searchName } from "../../tools/naming.js";
import type { HomeworkMessages } from "./messages.js";

/** A set whose boards have been found. `text` is its recipe's. */
export interface HomeworkSet {
  name: string;
  text: string;
  recipe: Recipe;
  exercises: Exercise[];
}

/** The least and the greatest value of each number in a recipe. */
export const LIMITS = {
  distance: [1, 99],
  students: [1, 500],
  seed: [0, 2 ** 32 - 1],
  least: [0, 10 ** 9],
  most: [0, 10 ** 9],
} as const;

export type NumberName = keyof typeof LIMITS;

/** A recipe's text with more fields. Those that are empty are left out. */
export function withFields(text: string, more: Record<string, unknown>): string {
  const fields = new URLSearchParams(text);
  for (const [name, value] of Object.entries(more))
    if (value !== undefined && value !== "") fields.set(name, `${value}`);
  return `${fields}`;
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

/** A line that tells a set from the others. It is empty if the recipe is damaged. */
export function recipeSummary(text: string, messages: HomeworkMessages): string {
  try {
    const { students, options } = readRecipe(text, messages);
    return messages.homework.sets.summary(students, searchName(rulesInForce(options), messages));
  } catch {
    return "";
  }
}

/** The link that opens one problem in the lab. It holds nothing of the set. */
export function problemLink({ goal, options }: Recipe, start: Board): Link {
  return { page: "lab", start, goal, options };
}

/** The address that opens the whole set, key and all. */
export function setAddress({ name, text, recipe, exercises }: HomeworkSet): string {
  const data = { homework: text, name };
  return addressOf({ ...problemLink(recipe, exercises[0].start), page: "homework", data });
}
