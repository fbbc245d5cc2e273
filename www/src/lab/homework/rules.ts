// A search's rules in sentences, exact enough that a problem has one right answer.

import { type Rules, rulesInForce } from "../../engine/search.js";
import type { LabMessages } from "../../messages/lab.js";

/** A paragraph for each rule. `mayStop` says that the limit on nodes matters to some problem. */
export function ruleParagraphs(options: Rules, mayStop: boolean, messages: LabMessages): string[] {
  const text = messages.homework.rules;
  const rules = rulesInForce(options);
  const { algorithm, order, goalTest, duplicates, heuristic, weight, shorterPath } = rules;
  // Where h is the priority, or there is no h, it cannot break a tie.
  const ties = rules.ties === "lowest-h" && algorithm !== "astar" ? "oldest" : rules.ties;
  const paragraphs = [
    [text.moves([...order])],
    [weight !== undefined && text.priority(weight), heuristic && define(heuristic, messages)],
    [text.algorithms[algorithm](rules), ties && text.ties[ties]],
    [text.duplicates[duplicates ?? "all"], shorterPath === "replace" && text.replace],
    [
      algorithm !== "bidirectional" && text.goalTests[goalTest ?? "expand"],
      mayStop && text.nodeLimit(rules.nodeLimit),
    ],
  ];
  return paragraphs.map((sentences) => sentences.filter(Boolean).join(" ")).filter(Boolean);
}

/** Defines h, which may be a weighted sum such as `manhattan:1,sequence:3`. */
function define(heuristic: string, { homework: { rules } }: LabMessages): string {
  const definitions: Record<string, string> = rules.heuristics;
  const terms = heuristic.split(",").map((term) => {
    const [name, weight = "1"] = term.split(":");
    return weight === "1" ? definitions[name] : `${weight} × (${definitions[name]})`;
  });
  return rules.heuristic(terms);
}
