// The algorithm's numbered steps as a flowchart, and what it promises.

import { css, html, nothing, type TemplateResult } from "lit";
import { type Moment, Unit } from "../engine/replay.js";
import type { RulesInForce } from "../engine/search.js";
import type { LabMessages } from "../messages/lab.js";
import { isDepthFirst, isIterative } from "./model/narration.js";
import type { Timeline } from "./model/timeline.js";

type Stage = "start" | "empty" | "take" | "goal" | "cutoff" | "expand" | "add";

/** A question has an `exit`: what happens on yes. */
type Box = [stage: Stage, text: string, exit?: string];

export const flowchartStyles = css`
  .flow { display: grid; gap: 12px; margin: 0; padding: 0 0 0 14px; font-size: 13px; line-height: 1.2; list-style: none; }
  .flow li { position: relative; display: flex; align-items: center; }
  .flow .box { display: flex; flex: 1; gap: 6px; padding: 5px 8px; border: 1px solid var(--_tp-line); border-radius: 4px; background: var(--_tp-raised); }
  .flow .box b { color: var(--_tp-muted); }
  .flow .question { border-radius: 15px; }
  .flow .exit { flex: 0 0 74px; padding-left: 4px; color: var(--_tp-muted); font-size: 12px; }
  .flow li + li::before { content: "↓" / ""; position: absolute; top: -13px; left: 40px; color: var(--_tp-muted); font-size: 11px; }
  /* The way back, from the last box up to the second. */
  .flow li + li::after { content: ""; position: absolute; inset: -12px auto 0 -12px; width: 12px; border: solid var(--_tp-muted); border-width: 0 0 0 1px; }
  .flow li:nth-child(2)::after { top: 50%; border-top-width: 1px; border-top-left-radius: 5px; }
  .flow li:last-child::after { bottom: 50%; border-bottom-width: 1px; border-bottom-left-radius: 5px; }
  .flow li:nth-child(2) .box::before { content: ""; position: absolute; top: calc(50% - 3.5px); left: -6px; width: 6px; height: 8px; background: var(--_tp-muted); clip-path: polygon(0 0, 100% 50%, 0 100%); }
  .flow .passed .box { border-color: var(--_tp-accent); background: var(--_tp-accent-soft); }
  .flow [aria-current] .box { border-color: var(--_tp-accent); outline: 2px solid transparent; background: var(--_tp-accent); color: var(--_tp-accent-text); }
  .flow [aria-current] .box b { color: inherit; }
  @media (forced-colors: active) {
    .flow [aria-current] .box { forced-color-adjust: none; background: Highlight; color: HighlightText; }
  }
  .traits { margin-top: 12px; }
  .traits + p { margin-top: 4px; font-size: 12px; line-height: 1.25; }
`;

function boxesOf(rules: RulesInForce, { lab }: LabMessages): Box[] {
  const { flow } = lab;
  const { algorithm, weight } = rules;
  const both = algorithm === "bidirectional";
  const early = rules.goalTest === "generate";
  let add = isDepthFirst(rules) ? flow.addFront : flow.addBack;
  if (algorithm === "greedy" || algorithm === "astar")
    add = flow.addSorted(
      weight === undefined ? "h" : `f = g + ${weight === 1 ? "" : `${weight}·`}h`,
    );
  const hasDepthLimit = algorithm === "iddfs" || Number.isFinite(rules.depthLimit);
  const boxes: (Box | false)[] = [
    ["start", both ? flow.startBoth : flow.start],
    ["empty", flow.empty, isIterative(rules) ? flow.raise : flow.fail],
    ["take", flow.take],
    algorithm === "idastar" && ["cutoff", flow.over, flow.goTo(2)],
    !early && ["goal", both ? flow.met : flow.goal, flow.solved],
    hasDepthLimit && ["cutoff", flow.deep, flow.goTo(2)],
    [
      "expand",
      flow.expand(rules.order) +
        lab.options.duplicates +
        lab.colon +
        lab.duplicates[rules.duplicates ?? "all"],
    ],
    early && ["goal", both ? flow.anyMet : flow.anyGoal, flow.solved],
    ["add", add],
  ];
  return boxes.filter((box) => box !== false);
}

function stageOf({ action, completed, result }: Moment): Stage {
  if (result?.status === "cutoff") return "empty";
  if (action === "round") return "start";
  if (action !== "generate" && action !== "discard") return action;
  return completed === Unit.action || result ? "expand" : "add";
}

export function flowchart(
  { rules, moment, stepSize, unsolvable }: Timeline,
  messages: LabMessages,
): TemplateResult {
  const boxes = boxesOf(rules, messages);
  const lit = unsolvable ? -1 : boxes.findIndex(([stage]) => stage === stageOf(moment));
  const item = ([, text, exit]: Box, index: number): TemplateResult =>
    html`<li class=${stepSize === "expansion" && index > 0 && index < lit ? "passed" : ""} aria-current=${index === lit ? "step" : nothing}>
      <span class="box ${exit ? "question" : ""}"><b>${index + 1}</b>${text}</span>
      ${exit ? html`<span class="exit">${messages.lab.flow.yes} → ${exit}</span>` : nothing}
    </li>`;
  return html`<ol class="flow">${boxes.map(item)}</ol>${traits(rules, messages)}`;
}

/** They hold for these settings, which may not be the textbook's. */
function traits(rules: RulesInForce, { lab: { traits: text } }: LabMessages): TemplateResult {
  const { algorithm, duplicates, depthLimit } = rules;
  const mayWander = algorithm === "dfs" || algorithm === "greedy";
  const neverLoops = duplicates === "path" || duplicates === "all";
  const complete = !mayWander || (neverLoops && !Number.isFinite(depthLimit));
  // An estimate that is too high can lead a search below the solution's depth.
  const overshoots = mayWander || (rules.heuristic !== undefined && !rules.shortest);
  const depth = overshoots ? "m" : "d";
  const time = html`O(b<sup>${algorithm === "bidirectional" ? "d/2" : depth}</sup>)`;
  const facts = [
    [text.complete, complete ? text.yes : text.no],
    [text.optimal, rules.shortest ? text.yes : text.no],
    [text.time, time],
    [text.space, isDepthFirst(rules) && duplicates !== "all" ? `O(b${depth})` : time],
  ];
  return html`<dl class="facts traits">${facts.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
    <p class="muted">${text.key}</p>`;
}
