// Experiments: the questions that one search leaves open, each answered by running many.

import { html, type TemplateResult } from "lit";
import { type Rules, rulesInForce } from "../../../engine/search.js";
import type { ToolMessages } from "../../../messages/tools.js";
import { button } from "../../../ui/button.js";
import { puzzleLine, setting, settingField } from "../../tools/parts.js";
import type { ToolPage } from "../../tools/tool-page.js";
import { manyBoards } from "./many-boards.js";
import { sweepView } from "./sweep.js";

const QUESTIONS = { depth: depthLimits, heuristic: evaluationFunctions, many: manyBoards };

export function experiments(page: ToolPage, messages: ToolMessages): TemplateResult {
  const text = messages.tools.experiments;
  const { value: chosen, values, set } = setting(page, "experiment", keysOf(QUESTIONS));
  const tabs = values.map((name) =>
    button(text.questions[name], () => set(name), { pressed: name === chosen }),
  );
  return html`<div class="stack">
    ${puzzleLine(chosen === "many" ? { goal: page.setup.goal } : page.setup, messages)}
    <div class="choices">${tabs}</div>
    <p>${text.introductions[chosen]}</p>
    ${QUESTIONS[chosen](page, messages)}
  </div>`;
}

function depthLimits(page: ToolPage, messages: ToolMessages): TemplateResult {
  const { choices, options: labels } = messages.lab;
  const names = choices.duplicates;
  const rules = rulesFor(page, "dfs");
  const duplicates = setting(page, "discard", keysOf(names), rulesInForce(rules).duplicates);
  return html`
    <div class="row">${settingField(labels.duplicates, duplicates, (name) => names[name])}</div>
    ${sweepView(page, "depthLimit", { ...rules, duplicates: duplicates.value }, messages)}
  `;
}

function evaluationFunctions(page: ToolPage, messages: ToolMessages): TemplateResult {
  return sweepView(page, "weight", rulesFor(page, "astar"), messages);
}

/**
 * The lab's rules, with this algorithm. If the lab runs another kind of search, only the rules that
 * suit any are kept: breadth-first search's duplicates, say, would make depth-first search miss.
 */
function rulesFor({ setup }: ToolPage, algorithm: "dfs" | "astar"): Rules {
  const { order, heuristic, nodeLimit } = setup.options;
  const isAlike =
    rulesInForce(setup.options).profile.method === rulesInForce({ algorithm }).profile.method;
  return { ...(isAlike ? setup.options : { order, heuristic, nodeLimit }), algorithm };
}

function keysOf<Key extends string>(object: Record<Key, unknown>): Key[] {
  return Object.keys(object) as Key[];
}
