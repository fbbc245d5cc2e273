// A search's rules in sentences, exact enough that a problem has one right answer.

import type { Recipe } from "../../../engine/homework.js";
import { type RulesInForce, rulesInForce } from "../../../engine/search.js";
import { puzzleCaption, rangeText, searchCaption } from "../../tools/naming.js";
import type { HomeworkMessages } from "./messages.js";

/** All that decides a set, on one line. */
export function recipeCaption(recipe: Recipe, messages: HomeworkMessages): string {
  const { options, distance, seed, least, most } = recipe;
  const { paper } = messages.homework;
  const range =
    (least ?? most) !== undefined && rangeText([least ?? 0, most ?? Infinity], messages);
  const search = searchCaption(rulesInForce(options), messages);
  const parts = [search, puzzleCaption(recipe, messages), paper.recipe(distance, seed)];
  return [...parts, ...(range ? [paper.heldTo(range)] : [])].join(" · ");
}

/** A paragraph for each rule. `mayStop` says that the limit on nodes matters to some problem. */
export function ruleParagraphs(
  rules: RulesInForce,
  mayStop: boolean,
  messages: HomeworkMessages,
): string[] {
  const text = messages.homework.rules;
  const { algorithm, profile, order, heuristic, weight, shorterPath } = rules;
  const { goalTest = "expand", duplicates = "all" } = rules;
  // Where h is the priority, or there is no h, it cannot break a tie.
  const ties = rules.ties === "lowest-h" && profile.priority !== "f" ? "oldest" : rules.ties;
  const paragraphs = [
    [text.moves([...order])],
    [weight !== undefined && text.priority(weight), heuristic && definition(heuristic, messages)],
    [text.algorithms[algorithm](rules), ties && text.ties[ties]],
    [text.duplicates[duplicates], shorterPath === "replace" && text.replace],
    [
      text.goalTests[goalTest](profile.bidirectional ? text.meets : text.isGoal),
      mayStop && text.nodeLimit(rules.nodeLimit),
    ],
  ];
  return paragraphs
    .map((parts) => messages.tools.sentences(parts.filter((part) => typeof part === "string")))
    .filter(Boolean);
}

/** The sentences that define h: a name in words, or a formula and what each word of it means. */
function definition(heuristic: string, { homework: { rules }, tools }: HomeworkMessages): string {
  const names: Record<string, string | undefined> = rules.heuristics;
  const calls: Record<string, string | undefined> = rules.calls;
  const measure = names[heuristic];
  if (measure) return tools.sentences([rules.means("h", measure), rules.blankIsNoTile]);
  // A list of names, such as `manhattan:1,sequence:3`, is easier to read as a sum.
  const sum = heuristic.replace(/([a-z-]+):([\d.]+)/g, "$2*$1").replace(/(?<![\d.])1\*/g, "");
  const formula = heuristic.includes("(") ? heuristic : sum.replace(/, ?/g, " + ");
  const words = [...new Set(formula.match(/linear-conflict|[a-z]+/g))];
  const meanings = words.flatMap((word) => {
    const named = names[word];
    return named ? rules.means(word, named) : (calls[word] ?? []);
  });
  return tools.sentences([rules.formula(formula), ...new Set(meanings), rules.blankIsNoTile]);
}
