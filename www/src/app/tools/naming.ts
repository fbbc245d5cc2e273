// What a search and a puzzle are called: on the screen, in exports, and in the names of files.

import { boardText, goalName } from "../../engine/rules.js";
import { type RulesInForce, rulesInForce } from "../../engine/search.js";
import type { Board } from "../../engine/types.js";
import { formatNumber } from "../../figure/text.js";
import { valueName } from "../../lab/model/labels.js";
import { OPTIONS } from "../../lab/model/setup.js";
import type { ToolMessages } from "../../messages/tools.js";

/** The most characters of a board, or of a formula, that go into a file's name. */
const PART_OF_FILE_NAME = 40;

/** Each algorithm's default rules. A long table would otherwise ask the core again for every row. */
const USUAL = new Map<string, RulesInForce>();

/** A puzzle, or only its goal where there are many starts. */
export interface Boards {
  start?: Board;
  goal: Board;
}

/** The algorithm with whatever sets it apart, such as `A* (Manhattan distance, w = 2)`. */
export function searchName(rules: RulesInForce, messages: ToolMessages): string {
  const { lab, tools } = messages;
  const { algorithm, heuristic, weight = 1, depthLimit, beamWidth } = rules;
  const details = [
    heuristic && weight > 0 && valueName("heuristic", heuristic, messages),
    weight !== 1 && `w = ${weight}`,
    depthLimit !== undefined && tools.depthLimit(depthLimit),
    beamWidth !== undefined && tools.beamWidth(beamWidth),
  ].filter((detail) => typeof detail === "string");
  const name = lab.algorithms[algorithm];
  return details.length > 0 ? tools.detailed(name, tools.list(details)) : name;
}

/** A way to say the rules: in whole words for the screen, or briefly for exports. */
type Wording = "inWords" | "briefly";

/**
 * The move order, the goal test and the duplicates, and then any rarer rule that is not as usual.
 * In words, the node limit is always there.
 */
export function ruleList(
  rules: RulesInForce,
  { lab, tools }: ToolMessages,
  wording: Wording,
): string[] {
  const { algorithm, order, goalTest, duplicates = "all", ties, shorterPath, nodeLimit } = rules;
  const usual = USUAL.get(algorithm) ?? rulesInForce({ algorithm });
  USUAL.set(algorithm, usual);
  const text = tools.rules[wording];
  const isBrief = wording === "briefly";
  const nodes = isBrief ? `${nodeLimit}` : formatNumber(nodeLimit);
  const limit = nodeLimit === Infinity ? tools.noNodeLimit : tools.nodeLimit(nodes);
  return [
    order,
    goalTest && text.goalTests[goalTest],
    text.duplicates[duplicates],
    ties && ties !== usual.ties && text.ties(ties, lab.choices.ties[ties]),
    shorterPath === "ignore" && text.ignoresShorterPaths,
    !(isBrief && nodeLimit === usual.nodeLimit) && limit,
  ].filter((rule) => typeof rule === "string");
}

/** The rules as an export has them, such as `LURD, generate, all`. */
export function rulesText(rules: RulesInForce, messages: ToolMessages): string {
  return messages.tools.list(ruleList(rules, messages, "briefly"));
}

/** A search's name and rules, as a line of a caption. */
export function searchCaption(rules: RulesInForce, messages: ToolMessages): string {
  return `${searchName(rules, messages)} · ${rulesText(rules, messages)}`;
}

/** Searches that share a name add the rules in which they differ. Exact repeats are numbered. */
export function distinctNames(searches: RulesInForce[], messages: ToolMessages): string[] {
  const described = searches.map((rules) => ({
    name: searchName(rules, messages),
    rules: ruleList(rules, messages, "briefly"),
  }));
  const names = described.map(({ name, rules }) => {
    const namesakes = described.filter((other) => other.name === name);
    const differing = rules.filter((rule) =>
      namesakes.some((other) => !other.rules.includes(rule)),
    );
    return differing.length > 0 ? `${name} · ${messages.tools.list(differing)}` : name;
  });
  return names.map((name, index) => {
    const earlier = names.slice(0, index).filter((other) => other === name).length;
    return earlier > 0 ? `${name} #${earlier + 1}` : name;
  });
}

/** A line for each set of rules, with the searches that follow it. */
export function rulesCaption(searches: RulesInForce[], messages: ToolMessages): string[] {
  const groups = new Map<string, Set<string>>();
  for (const rules of searches) {
    const text = rulesText(rules, messages);
    groups.set(text, (groups.get(text) ?? new Set<string>()).add(searchName(rules, messages)));
  }
  return [...groups].map(([rules, names]) => `${rules} · ${messages.tools.list([...names])}`);
}

/** A goal by its name, which suits any size, or else as a board. */
export function goalText(goal: Board): string {
  return goalName(goal) ?? boardText(goal);
}

export function puzzleCaption({ start, goal }: Boards, { common }: ToolMessages): string {
  const toGoal = `${common.goal} ${boardText(goal)}`;
  return start ? `${common.start} ${boardText(start)} → ${toGoal}` : toGoal;
}

/** The name and value of each of these rules that is not its algorithm's default. */
export function unusualOptions(rules: Partial<RulesInForce>): [name: string, value: unknown][] {
  const usual = rulesInForce({ algorithm: rules.algorithm });
  const names = OPTIONS.filter((name) => rules[name] !== undefined && rules[name] !== usual[name]);
  return names.map((name) => [name, rules[name]]);
}

/**
 * A file's name without its extension, the same in any language: `what` it holds, the search and
 * the boards. For example, `trace-bfs-LURD-generate-all-283164705-to-123804765`.
 */
export function fileName(
  what: string,
  { start, goal }: Boards,
  rules: Partial<RulesInForce> = {},
): string {
  const { heuristic, order, goalTest, duplicates, ...rarer } = rules;
  const digits = (board: Board): string => boardText(board).slice(0, PART_OF_FILE_NAME);
  const search = [
    rules.algorithm,
    heuristic?.slice(0, PART_OF_FILE_NAME),
    order,
    goalTest,
    duplicates,
    ...unusualOptions(rarer).flat(),
  ];
  // Two large boards would make the name too long, so the goal then goes by its name if it has one.
  const isLong = start && goal.tiles.length > 9;
  const toGoal = (isLong && goalName(goal)) || digits(goal);
  const parts = [what, ...search, start && digits(start), "to", toGoal];
  return parts
    .filter((part) => part !== undefined)
    .join("-")
    .replace(/[^\w.]+/g, "-");
}

/** A range of counts, such as "13 to 1,047", or one count if its ends are equal. */
export function rangeText([least, most]: [number, number], { tools }: ToolMessages): string {
  return least === most
    ? formatNumber(least)
    : tools.range(formatNumber(least), formatNumber(most));
}
