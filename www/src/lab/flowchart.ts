// The algorithm's numbered steps as a flowchart, with the step in hand lit.

import { css, html, nothing, type TemplateResult } from "lit";
import type { RulesInForce } from "../engine/search.js";
import type { LabMessages } from "../messages/lab.js";
import { remembersBoards } from "./model/setup.js";
import type { Timeline } from "./model/timeline.js";

/** Where in its loop a search can stand. */
type Stage = "start" | "empty" | "take" | "drop" | "goal" | "cutoff" | "expand" | "add" | "backup";

/** A question has an `exit`, which is what happens on yes. */
type Box = [stages: Stage[], text: unknown, exit?: string];

type Texts = LabMessages["lab"]["flow"];

export const flowchartStyles = css`
  .flow { display: grid; gap: 8px; margin: 0; padding: 0 2px 0 14px; font-size: 12.5px; line-height: 1.2; list-style: none; }
  .flow li { position: relative; display: flex; align-items: center; gap: 4px; }
  .box { display: flex; flex: 1 1 auto; gap: 6px; padding: 3px 8px; border: 1px solid var(--_tp-line); border-radius: 5px; background: var(--_tp-raised); }
  .box b { color: var(--_tp-muted); }
  .question { flex-grow: 0; border-radius: 12px; }
  .exit { flex: 1 0 64px; color: var(--_tp-muted); font-size: 12px; }
  .flow li + li::before, .flow li:nth-child(2) .box::before { content: ""; position: absolute; background: var(--_tp-muted); }
  .flow li + li::before { top: -6px; left: 28px; width: 8px; height: 5px; clip-path: polygon(0 0, 100% 0, 50% 100%); }
  /* The loop, from the last box back up to the second. */
  .flow li + li::after { content: ""; position: absolute; inset: -8px auto 0 -12px; width: 12px; border: solid var(--_tp-muted); border-width: 0 0 0 1px; }
  .flow li:nth-child(2)::after { top: 50%; border-top-width: 1px; border-top-left-radius: 5px; }
  .flow li:last-child::after { bottom: 50%; border-bottom-width: 1px; border-bottom-left-radius: 5px; }
  .flow li:nth-child(2) .box::before { top: calc(50% - 3.5px); left: -6px; width: 6px; height: 8px; clip-path: polygon(0 0, 100% 50%, 0 100%); }
  .flow [aria-current] .box { border-color: var(--_tp-accent); background: var(--_tp-accent-soft); box-shadow: 0 0 0 1px var(--_tp-accent); }
  .flow [aria-current] b, .flow .passed b { color: var(--_tp-accent); }
  .flow .passed .box { border-color: color-mix(in srgb, var(--_tp-accent) 55%, var(--_tp-background)); }
  @media (forced-colors: active) {
    .flow [aria-current] .box { outline: 2px solid Highlight; }
  }
`;

export function flowchart(timeline: Timeline, { lab: { flow } }: LabMessages): TemplateResult {
  const { rules, stepSize, unsolvable } = timeline;
  const boxes = boxesOf(rules, flow);
  const stage = stageOf(timeline);
  const lit = unsolvable ? -1 : boxes.findIndex(([stages]) => stages.includes(stage));
  const passesBoxes = stepSize === "expansion" && stage !== "backup";
  const item = ([, text, exit]: Box, index: number): TemplateResult =>
    html`<li
      class=${passesBoxes && index > 0 && index < lit ? "passed" : ""}
      aria-current=${index === lit ? "step" : nothing}
    >
      <span class="box ${exit ? "question" : ""}"><b>${index + 1}</b><span>${text}</span></span>
      ${exit ? html`<span class="exit">${flow.yes} → ${exit}</span>` : nothing}
    </li>`;
  return html`<ol class="flow">${boxes.map(item)}</ol>`;
}

function stageOf({ moment, replay }: Timeline): Stage {
  const { action, completed, result, current } = moment;
  if (result?.status === "cutoff" || result?.status === "stuck") return "empty";
  if (action === "round") return "start";
  if (action !== "generate" && action !== "discard") return action;
  if (replay?.node(current ?? 0).state === "discarded") return "drop";
  return completed === "action" || result ? "expand" : "add";
}

function boxesOf(rules: RulesInForce, flow: Texts): Box[] {
  const expand: Box = [
    ["expand"],
    flow.expand(rules.order, flow.discarding[rules.duplicates ?? "all"]),
  ];
  switch (rules.profile.method) {
    case "recursion":
      return [
        [["start"], flow.visitStart],
        [["goal"], flow.goal, flow.solved],
        expand,
        [["add"], flow.storeF],
        [["backup"], flow.overLimit, flow.backUp],
        [["take"], flow.visitBest],
      ];
    case "climb":
      return [
        [["start"], flow.standAtStart],
        [["take", "goal"], flow.goal, flow.solved],
        expand,
        [["empty"], flow.noneLower, flow.stuck],
        [["add"], flow.climb],
      ];
    default:
      return openLoop(rules, flow, expand);
  }
}

/** The loop that most searches share. They differ in where successors join OPEN, and in their tests. */
function openLoop(rules: RulesInForce, flow: Texts, expand: Box): Box[] {
  const { method, limit, iterative, bidirectional } = rules.profile;
  const testsEarly = rules.goalTest === "generate";
  const hasDepthLimit = limit === "depth" && rules.depthLimit !== Infinity;
  const whenEmpty = method === "beam" ? flow.stuck : iterative ? flow.raise : flow.fail;
  const boxes: (Box | false)[] = [
    [["start"], bidirectional ? flow.startBoth : flow.start],
    [["empty"], flow.empty, whenEmpty],
    rules.duplicates === "closed" && [["drop"], flow.alreadyClosed, flow.drop],
    [["take"], remembersBoards(rules) ? flow.take : flow.takeOnly],
    limit === "f" && [["cutoff"], flow.over, flow.goTo(2)],
    !testsEarly && [["goal"], bidirectional ? flow.met : flow.goal, flow.solved],
    hasDepthLimit && [["cutoff"], flow.deep, flow.goTo(2)],
    expand,
    testsEarly && [["goal"], bidirectional ? flow.anyMet : flow.anyGoal, flow.solved],
    [["add"], addText(rules, flow)],
  ];
  return boxes.filter((box) => box !== false);
}

function addText({ profile, weight, beamWidth }: RulesInForce, flow: Texts): unknown {
  if (beamWidth) return flow.addToBeam(beamWidth);
  if (!profile.priority) return profile.method === "stack" ? flow.addFront : flow.addBack;
  const f = `f = g + ${weight === 1 ? "" : `${weight}·`}h`;
  const key = profile.priority === "f" ? f : profile.priority;
  return flow.addSorted(html`<span class="formula">${key}</span>`);
}
