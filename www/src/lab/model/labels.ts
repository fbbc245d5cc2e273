// What a node, its costs and a rule are called, in the tree, the lists, the sentences and the tools.

import { PuzzleError } from "../../engine/error.js";
import type { Moment, TreeNode } from "../../engine/replay.js";
import type { OptionName, RulesInForce } from "../../engine/search.js";
import type { LabMessages } from "../../messages/lab.js";
import { errorText } from "../../ui/error-text.js";

/** A path longer than this is cut short in a sentence or on a card. */
export const MOVES_SHOWN = 40;

/** S0, S1, … in order of generation, as textbooks name them. The goal's side has G. */
export function nameOf({ index, fromGoal }: TreeNode): string {
  return index === undefined ? "" : `${fromGoal ? "G" : "S"}${index}`;
}

/** Costs have up to six decimals. Beside a small board there is room for two. */
export function costText(cost: number, decimals = 6): string {
  return cost === Infinity ? "∞" : `${Number(cost.toFixed(decimals))}`;
}

/** What each tile adds to h, for the tile's corner. One that adds nothing has no note. */
export function shareNotes(shares: number[]): (string | undefined)[] {
  return shares.map((share) => (share ? costText(share, 2) : undefined));
}

/** Those of g, h and f that the search has. An f that RBFS has stored follows the node's own: `f=5→7`. */
export function costsOf(node: TreeNode, decimals?: number): string[] {
  const costs = { g: [node.g], h: [node.h], f: [node.f, node.storedF] };
  return Object.entries(costs).flatMap(([name, values]) => {
    const texts = values.flatMap((value) => (value === undefined ? [] : costText(value, decimals)));
    return texts.length > 0 ? `${name}=${texts.join("→")}` : [];
  });
}

/** The one cost that a list has room for: f if the search has it, or else h, or else g. */
export function priorityOf({ g, h, f, storedF }: TreeNode): string {
  if (f !== undefined) return `f=${costText(storedF ?? f, 2)}`;
  return h === undefined ? `g=${g}` : `h=${costText(h, 2)}`;
}

/** The round's limit in words, such as "depth limit 3". */
export function limitOf(rules: RulesInForce, { bound }: Moment, { lab }: LabMessages): string {
  return rules.profile.limit === "f" ? lab.say.bound(costText(bound)) : lab.say.depthLimit(bound);
}

/** An option's value in words. One that has none, such as a move order or a formula, stays as it is. */
export function valueName(option: OptionName, value: string, { lab }: LabMessages): string {
  const names: Record<string, Record<string, string>> = {
    ...lab.choices,
    heuristic: lab.heuristics,
  };
  return names[option]?.[value] ?? value;
}

/** Whether a heuristic is more than one name, and is not the page's own function. */
export function isFormula(heuristic: string | undefined, { lab }: LabMessages): boolean {
  return Boolean(heuristic) && !Object.hasOwn(lab.heuristics, `${heuristic}`);
}

/** An error that calls a bad option what the screen does: "Depth limit", and not `depthLimit`. */
export function labErrorText(error: unknown, messages: LabMessages): string {
  const labels: Record<string, string | undefined> = {
    ...messages.lab.options,
    goal: messages.common.goal,
  };
  const isBadOption = error instanceof PuzzleError && error.is("bad-option");
  if (isBadOption && error.fault) {
    const { atColumn, faults } = messages.formula;
    return atColumn(error.column ?? 1, faults?.[error.fault] ?? error.expected);
  }
  return errorText(error, messages, isBadOption ? labels[error.option] : undefined);
}
