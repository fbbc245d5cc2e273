// Export: what a student hands in. The tree and the solution are figures, and the trace is text.

import { html, nothing, type TemplateResult } from "lit";
import * as v from "valibot";
import { takeTurns } from "../../../engine/jobs/turns.js";
import { shorten } from "../../../figure/text.js";
import { limitOf } from "../../../lab/model/labels.js";
import type { Timeline } from "../../../lab/model/timeline.js";
import { discardedCheckbox } from "../../../lab/rules-form.js";
import { layOut } from "../../../lab/tree/layout.js";
import { Component } from "../../../ui/component.js";
import { controls } from "../../../ui/controls.js";
import { define } from "../../../ui/define.js";
import { checkbox } from "../../../ui/fields.js";
import { exportButtons } from "../../tools/export-buttons.js";
import { figureView } from "../../tools/figure-view.js";
import { fileName, puzzleCaption, searchCaption } from "../../tools/naming.js";
import { saveText } from "../../tools/save.js";
import { toolStyles } from "../../tools/styles.js";
import { task } from "../../tools/task.js";
import type { LabPageMessages } from "./messages.js";
import type { LabScreen } from "./screen.js";
import { solutionStrip } from "./strip.js";
import { traceJob } from "./trace.js";
import { SLIDE, treeFigure } from "./tree-figure.js";

const PREVIEW_LENGTH = 4000;

class Export extends Component<LabPageMessages> {
  // The lab changes in place, so the same page may have something new to show.
  static override properties = { page: { attribute: false, hasChanged: () => true } };
  static override styles = [controls, toolStyles];

  declare page: LabScreen;

  protected override render(): TemplateResult {
    return exportView(this.page, this.messages);
  }
}

define("tilepath-lab-export", Export);

/** A choice about the figure, which is kept for later visits. */
function option(page: LabScreen, name: string, usual: boolean): [on: boolean, toggle: () => void] {
  const { store } = page.app;
  const on = store.setting(name, v.boolean(), usual);
  const toggle = (): void => {
    store.saveSetting(name, !on);
    page.requestUpdate();
  };
  return [on, toggle];
}

function exportView(page: LabScreen, messages: LabPageMessages): TemplateResult {
  const { timeline } = page.lab;
  const solution = (): TemplateResult =>
    html`<h3>${messages.lab.states.path}</h3>${solutionStrip(timeline, messages)}`;
  return html`<div class="stack">
    ${treeSection(page, messages)}
    ${timeline.moment.result?.moves ? solution() : nothing}
    <h3 id="trace">${messages.labPage.export.trace}</h3>
    ${task({
      inputs: [timeline.setup, messages.locale],
      run: ({ signal }) => takeTurns(traceJob(timeline, messages), { signal }),
      draw: ({ result = "", running, status }) =>
        html`${traceView(timeline, result, messages)}${running ? nothing : status()}`,
    })}
  </div>`;
}

function treeSection(page: LabScreen, messages: LabPageMessages): unknown {
  const { lab } = page;
  const { timeline, choices } = lab;
  const { replay, moment, rules, setup, round, step } = timeline;
  if (!replay || moment.nodes === 0) return nothing;
  const text = messages.labPage.export;
  const [wide, toggleWide] = option(page, "wideFigure", false);
  const [captioned, toggleCaption] = option(page, "figureCaption", true);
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
      ${checkbox(text.wide, wide, toggleWide)}
      ${checkbox(text.caption, captioned, toggleCaption)}
      ${discardedCheckbox(lab, messages)}
    </div>
    <div class="preview">${figureView({ draw: () => figure, fileName: fileName(`tree-${when}`, setup, rules) })}</div>
    ${layout.partial ? html`<p class="note">${text.partial}</p>` : nothing}
  `;
}

function treeCaption(
  { rules, setup, moment, round, step }: Timeline,
  messages: LabPageMessages,
): string[] {
  const { counts, tree } = messages.lab;
  const progress = [
    ...(rules.profile.iterative ? [tree.round(round, limitOf(rules, moment, messages))] : []),
    messages.labPage.export.step(step),
    `${counts.generated} ${moment.counts.generated}`,
    `${counts.expanded} ${moment.counts.expanded}`,
    tree.nodes(moment.nodes),
  ];
  return [searchCaption(rules, messages), puzzleCaption(setup, messages), progress.join(" · ")];
}

function traceView(
  { setup, rules }: Timeline,
  trace: string,
  { labPage }: LabPageMessages,
): TemplateResult {
  const text = labPage.export;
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
