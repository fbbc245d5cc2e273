// A search's rules in sentences, exact enough that a problem has one right answer.

import type { Recipe } from "../../../engine/homework.js";
import { type HeuristicName, type RulesInForce, rulesInForce } from "../../../engine/search.js";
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

/** The sentence that defines h, which may be a weighted sum such as `manhattan:1,sequence:3`. */
function definition(heuristic: string, { homework: { rules } }: HomeworkMessages): string {
  const terms = heuristic.split(",").map((term) => {
    const [name, weight = "1"] = term.split(":");
    const measure = rules.heuristics[name as HeuristicName];
    return weight === "1" ? measure : `${weight} × (${measure})`;
  });
  return rules.heuristic(terms);
}
