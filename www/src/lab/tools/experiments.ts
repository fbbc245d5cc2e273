// Experiments: the questions that one search leaves open, each answered by running many.

import { html, type TemplateResult } from "lit";
import { type Rules, rulesInForce } from "../../engine/search.js";
import type { LabMessages } from "../../messages/lab.js";
import { button } from "../../ui/button.js";
import type { Lab } from "../model/lab.js";
import { valueName } from "../model/labels.js";
import { adaptSetup } from "../model/setup.js";
import { auditView } from "./audit.js";
import { manyBoards } from "./many-boards.js";
import { puzzleLine, setting, settingField } from "./parts.js";
import { sweepView } from "./sweep.js";

const QUESTIONS = { depth: depthLimits, heuristic: evaluationFunctions, many: manyBoards };

export function experiments(lab: Lab, messages: LabMessages): TemplateResult {
  const text = messages.tools.experiments;
  const { value: chosen, values, set } = setting(lab, "experiment", keysOf(QUESTIONS));
  const tabs = values.map((name) =>
    button(text.questions[name], () => set(name), { pressed: name === chosen }),
  );
  return html`<div class="stack">
    ${puzzleLine(chosen === "many" ? { goal: lab.setup.goal } : lab.setup, messages)}
    <div class="choices">${tabs}</div>
    <p>${text.introductions[chosen]}</p>
    ${QUESTIONS[chosen](lab, messages)}
  </div>`;
}

function depthLimits(lab: Lab, messages: LabMessages): TemplateResult {
  const { choices, options: labels } = messages.lab;
  const names = choices.duplicates;
  const rules = rulesFor(lab, "dfs");
  const duplicates = setting(lab, "discard", keysOf(names), rulesInForce(rules).duplicates);
  return html`
    <div class="row">${settingField(labels.duplicates, duplicates, (name) => names[name])}</div>
    ${sweepView(lab, "depthLimit", { ...rules, duplicates: duplicates.value }, messages)}
  `;
}

function evaluationFunctions(lab: Lab, messages: LabMessages): TemplateResult {
  const text = messages.tools.experiments;
  const rules = rulesFor(lab, "astar");
  const { heuristic = "" } = rulesInForce(rules);
  const { setup } = lab;
  const suitsGoal = (name: string): boolean =>
    adaptSetup({ ...setup, options: { heuristic: name } }).options.heuristic === name;
  const named = Object.keys(messages.lab.heuristics).filter(suitsGoal);
  const labHeuristic = {
    value: heuristic,
    values: [...new Set([...named, heuristic])],
    set: (name: string) =>
      lab.show(adaptSetup({ ...setup, options: { ...setup.options, heuristic: name } })),
  };
  return html`
    <div class="row fields">
      ${settingField(messages.lab.options.heuristic, labHeuristic, (name) => valueName("heuristic", name, messages))}
      <p class="note">${text.sharedHeuristic}</p>
    </div>
    <div class="columns">
      <div class="stack"><h3>${text.onThisBoard}</h3>${sweepView(lab, "weight", rules, messages)}</div>
      <div class="stack"><h3>${text.onEveryBoard}</h3>${auditView(lab, rules, messages)}</div>
    </div>
  `;
}

/**
 * The lab's rules, with this algorithm. If the lab runs another kind of search, only the rules that
 * suit any are kept: breadth-first search's duplicates, say, would make depth-first search miss.
 */
function rulesFor({ setup, timeline }: Lab, algorithm: "dfs" | "astar"): Rules {
  const { order, heuristic, nodeLimit } = setup.options;
  const isAlike = timeline.rules.profile.method === rulesInForce({ algorithm }).profile.method;
  return { ...(isAlike ? setup.options : { order, heuristic, nodeLimit }), algorithm };
}

function keysOf<Key extends string>(object: Record<Key, unknown>): Key[] {
  return Object.keys(object) as Key[];
}
