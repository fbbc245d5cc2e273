// The textbook's four facts about a search. They hold for the settings in force, which may not be
// the textbook's own: depth-first search is complete here if it has no limit and cannot loop.

import { css, html, type TemplateResult } from "lit";
import { type RulesInForce, rulesInForce } from "../engine/search.js";
import type { LabMessages } from "../messages/lab.js";
import { isFormula } from "./model/labels.js";
import { keepsOnePath } from "./model/setup.js";

export const traitStyles = css`
  .traits { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 4px 8px; margin: 10px 4px 0; font-size: 14px; line-height: 1.25; }
  .traits dt { color: var(--_tp-muted); font-size: 12px; }
  .traits dd { margin: 0; font-weight: 650; }
  .traits sup { line-height: 0; }
`;

export function traits(rules: RulesInForce, messages: LabMessages): TemplateResult {
  const text = messages.lab.traits;
  const [time, space] = complexity(rules);
  const facts = [
    [text.complete, isComplete(rules) ? text.yes : text.no],
    [text.optimal, optimality(rules, messages)],
    [text.time, time],
    [text.space, space],
  ];
  return html`<dl class="traits" title=${text.key}>
    ${facts.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}
  </dl>`;
}

/** A formula may be admissible although its form does not show it, and so may a function. */
function optimality(rules: RulesInForce, messages: LabMessages): string {
  const { heuristic, shortest } = rules;
  if (shortest) return messages.lab.traits.yes;
  const isUnknown = heuristic === "own" || isFormula(heuristic, messages);
  const restsOnIt = isUnknown && rulesInForce({ ...rules, heuristic: "zero" }).shortest;
  return restsOnIt ? messages.formula.notChecked : messages.lab.traits.no;
}

/** Whether nothing holds the search back from going ever deeper: neither g nor a rising limit. */
function mayWander({ profile }: RulesInForce): boolean {
  return profile.priority === "h" || (profile.method === "stack" && !profile.iterative);
}

function isComplete(rules: RulesInForce): boolean {
  const { profile, duplicates, depthLimit = Infinity } = rules;
  if (profile.method === "beam" || profile.method === "climb") return false;
  const mayLoop = duplicates === "none" || duplicates === "parent";
  return !mayWander(rules) || (!mayLoop && depthLimit === Infinity);
}

function complexity(rules: RulesInForce): [time: unknown, space: unknown] {
  const { method, bidirectional } = rules.profile;
  if (method === "beam") return ["O(kbm)", "O(kbm)"];
  if (method === "climb") return ["O(bm)", "O(m)"];
  // An estimate that is too high can lead a search below the solution's depth.
  const overshoots = mayWander(rules) || (rules.heuristic !== undefined && !rules.shortest);
  const depth = overshoots ? "m" : "d";
  const time = html`O(b<sup>${bidirectional ? "d/2" : depth}</sup>)`;
  return [time, keepsOnePath(rules) ? `O(b${depth})` : time];
}
