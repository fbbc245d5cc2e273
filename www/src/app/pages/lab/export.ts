// Export: what a student hands in. The tree, the map and the solution are figures, and the trace is text.

import { css, html, nothing, type TemplateResult } from "lit";
import * as v from "valibot";
import { takeTurns } from "../../../engine/jobs/turns.js";
import { shorten } from "../../../figure/text.js";
import { limitOf } from "../../../lab/model/labels.js";
import type { Timeline } from "../../../lab/model/timeline.js";
import { fitsTree, viewOnShow } from "../../../lab/model/view.js";
import { discardedCheckbox } from "../../../lab/rules-form.js";
import { layOut } from "../../../lab/tree/layout.js";
import { button } from "../../../ui/button.js";
import { Component } from "../../../ui/component.js";
import { controls } from "../../../ui/controls.js";
import { define } from "../../../ui/define.js";
import { checkbox, errorNotice } from "../../../ui/fields.js";
import { exportButtons } from "../../tools/export-buttons.js";
import { figureView } from "../../tools/figure-view.js";
import { fileName, puzzleCaption, searchCaption } from "../../tools/naming.js";
import { saveText } from "../../tools/save.js";
import { toolStyles } from "../../tools/styles.js";
import { task } from "../../tools/task.js";
import { saveMaps } from "./map-picture.js";
import type { LabPageMessages } from "./messages.js";
import type { LabScreen } from "./screen.js";
import { solutionStrip } from "./strip.js";
import { traceJob } from "./trace.js";
import { SLIDE, treeFigure } from "./tree-figure.js";

const PREVIEW_LENGTH = 4000;
/** A tree of more nodes is offered only if it is the view on show. */
const LARGEST_UNASKED = 300;

class Export extends Component<LabPageMessages> {
  // The lab changes in place, so the same page may have something new to show.
  static override properties = {
    page: { attribute: false, hasChanged: () => true },
    failed: { state: true },
  };
  static override styles = [
    controls,
    toolStyles,
    css`tilepath-map { display: block; height: 260px; }`,
  ];

  declare page: LabScreen;
  /** Whether the map could not be saved. */
  declare private failed: boolean;

  protected override render(): TemplateResult {
    const { page, messages } = this;
    const { timeline, choices } = page.lab;
    const solution = (): TemplateResult =>
      html`<h3>${messages.lab.states.path}</h3>${solutionStrip(timeline, messages)}`;
    return html`<div class="stack">
      ${viewOnShow(choices.view, timeline) === "map" && !timeline.unsolvable ? this.#mapSection() : nothing}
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

  #mapSection(): TemplateResult {
    const { page, messages } = this;
    const text = messages.labPage.export;
    const save = async (): Promise<void> => {
      this.failed = !(await saveMaps([page.lab.timeline], messages));
    };
    return html`<h3>${text.map}</h3>
      <tilepath-map class="card" figure .lab=${page.lab}></tilepath-map>
      <div class="row">${button(messages.tools.save("PNG"), save, { icon: "download" })}</div>
      ${this.failed ? errorNotice(text.saveFailed) : nothing}`;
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

function treeSection(page: LabScreen, messages: LabPageMessages): unknown {
  const { lab } = page;
  const { timeline, choices } = lab;
  const { replay, moment, rules, setup, round, step } = timeline;
  const isWanted = moment.nodes <= LARGEST_UNASKED || viewOnShow(choices.view, timeline) === "tree";
  if (!replay || moment.nodes === 0 || !isWanted || !fitsTree(timeline)) return nothing;
  const text = messages.labPage.export;
  const [wide, toggleWide] = option(page, "wideFigure", false);
  const [captioned, toggleCaption] = option(page, "figureCaption", true);
  const layout = layOut(replay, moment, choices, wide ? SLIDE : undefined);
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
