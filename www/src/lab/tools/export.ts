// Export: what a student hands in. The tree and the solution are figures, and the trace is text.

import { html, nothing, type TemplateResult } from "lit";
import { takeTurns } from "../../engine/jobs/turns.js";
import { saveText } from "../../figure/save.js";
import { shorten } from "../../figure/text.js";
import type { LabMessages } from "../../messages/lab.js";
import type { Lab } from "../model/lab.js";
import { limitOf } from "../model/labels.js";
import type { Timeline } from "../model/timeline.js";
import { layOut } from "../tree/layout.js";
import { exportButtons } from "./export-buttons.js";
import { checkbox, discardedCheckbox } from "./fields.js";
import { figureView } from "./figure-view.js";
import { fileName, puzzleCaption, searchCaption } from "./naming.js";
import { setting } from "./parts.js";
import { solutionStrip } from "./strip.js";
import { task } from "./task.js";
import { traceJob } from "./trace.js";
import { SLIDE, treeFigure } from "./tree-figure.js";

const PREVIEW_LENGTH = 4000;

export function exportView(lab: Lab, messages: LabMessages): TemplateResult {
  const { timeline } = lab;
  const solution = (): TemplateResult =>
    html`<h3>${messages.lab.states.path}</h3>${solutionStrip(timeline, messages)}`;
  return html`<div class="stack">
    ${treeSection(lab, messages)}
    ${timeline.moment.result?.moves ? solution() : nothing}
    <h3 id="trace">${messages.tools.export.trace}</h3>
    ${task({
      inputs: [timeline.setup, messages.locale],
      run: ({ signal }) => takeTurns(traceJob(timeline, messages), { signal }),
      draw: ({ result = "", running, status }) =>
        html`${traceView(timeline, result, messages)}${running ? nothing : status()}`,
    })}
  </div>`;
}

function treeSection(lab: Lab, messages: LabMessages): unknown {
  const { timeline, choices } = lab;
  const { replay, moment, rules, setup, round, step } = timeline;
  if (!replay || moment.nodes === 0) return nothing;
  const text = messages.tools.export;
  const shape = setting(lab, "shape", ["plain", "wide"]);
  const caption = setting(lab, "caption", ["yes", "no"]);
  const [wide, captioned] = [shape.value === "wide", caption.value === "yes"];
  const layout = layOut(replay, moment, { ...choices, whole: true }, wide ? SLIDE : undefined);
  const figure = treeFigure(
    layout,
    { wide, caption: captioned ? treeCaption(timeline, messages) : [] },
    messages,
  );
  const when = `${rules.profile.iterative ? `round-${round}-` : ""}step-${step}`;
  return html`
    <h3>${text.tree}</h3>
    <div class="row options">
      ${checkbox(text.wide, wide, () => shape.set(wide ? "plain" : "wide"))}
      ${checkbox(text.caption, captioned, () => caption.set(captioned ? "no" : "yes"))}
      ${discardedCheckbox(lab, messages)}
    </div>
    <div class="preview">${figureView({ draw: () => figure, fileName: fileName(`tree-${when}`, setup, rules) })}</div>
    ${layout.partial ? html`<p class="note">${text.partial}</p>` : nothing}
  `;
}

function treeCaption(
  { rules, setup, moment, round, step }: Timeline,
  messages: LabMessages,
): string[] {
  const { counts, tree } = messages.lab;
  const progress = [
    ...(rules.profile.iterative ? [tree.round(round, limitOf(rules, moment, messages))] : []),
    messages.tools.export.step(step),
    `${counts.generated} ${moment.counts.generated}`,
    `${counts.expanded} ${moment.counts.expanded}`,
    tree.nodes(moment.nodes),
  ];
  return [searchCaption(rules, messages), puzzleCaption(setup, messages), progress.join(" · ")];
}

function traceView(
  { setup, rules }: Timeline,
  trace: string,
  { tools }: LabMessages,
): TemplateResult {
  const text = tools.export;
  const action = (): void => saveText(`${fileName("trace", setup, rules)}.txt`, trace);
  return html`
    <pre class="card" tabindex="0" role="group" aria-labelledby="trace">${shorten(trace, PREVIEW_LENGTH)}</pre>
    <div class="row">
      ${exportButtons({
        copies: [{ label: text.copy, text: () => trace, done: text.copied }],
        save: { label: text.saveText, action },
        disabled: !trace,
      })}
    </div>
  `;
}
