// The lab's screen: which of its parts are on show, and the small parts themselves.

import { html, nothing, type TemplateResult } from "lit";
import "../board/board.js";
import { formatNumber } from "../figure/text.js";
import type { LabMessages } from "../messages/lab.js";
import type { Controls } from "../ui/attributes.js";
import { button } from "../ui/button.js";
import { icon } from "../ui/icons.js";
import { openDialog } from "./dialogs.js";
import { flowchart } from "./flowchart.js";
import type { Lab } from "./model/lab.js";
import { narrate } from "./model/narration.js";
import "./node-list.js";
import { paceMenus, playbackBar } from "./playback-bar.js";
import "./rules-form.js";
import { stage } from "./stage.js";
import { traits } from "./traits.js";

/** The greatest width of a board on OPEN, in pixels. For presenting it grows with the screen. */
const LISTED_BOARD = 56;

/** `host` is the element that goes full screen, which is for presenting. */
export function screen(
  lab: Lab,
  controls: Controls,
  host: HTMLElement,
  messages: LabMessages,
): TemplateResult {
  const layout = controls !== "none" && host.matches(":fullscreen") ? "presenting" : controls;
  const isFull = layout === "full";
  const isPresenting = layout === "presenting";
  const hasBar = layout !== "none";
  const folded = lab.choices.showsFlowchart ? "" : "flowchart-folded";
  return html`<div class="room for-${layout}">
      <div class="lab ${layout} ${folded}" tabindex="-1">
        ${isFull ? header(lab, messages) : nothing}
        ${stage(lab, hasBar ? host : undefined, messages)}
        ${hasBar ? [caption(lab, isFull, messages), playbackBar(lab, messages)] : nothing}
        ${isFull || isPresenting ? paceMenus(lab, messages) : nothing}
        ${isFull ? sidebar(lab, messages) : nothing}
        ${isPresenting ? nodeList(lab, "open", Math.max(innerWidth / 19, LISTED_BOARD)) : nothing}
      </div>
    </div>
    ${controls === "full" ? openDialog(lab, messages) : nothing}`;
}

function header(lab: Lab, messages: LabMessages): TemplateResult {
  const { common, lab: text } = messages;
  const edit = (): void => lab.showDialog("editor");
  const board = (name: "start" | "goal"): TemplateResult =>
    html`<tilepath-board .board=${lab.setup[name]} label=${common[name]}></tilepath-board>`;
  return html`<div class="header">
    <div class="setup">
      <div class="boards">
        ${board("start")}${icon("arrow")}${board("goal")}
        ${button(text.dialogs.editor, edit, { icon: "edit", look: "quiet square" })}
      </div>
      <tilepath-rules brief .lab=${lab}></tilepath-rules>
    </div>
    <div class="tools">
      ${button(text.dialogs.rules, () => lab.showDialog("rules"), { icon: "settings", look: "quiet" })}
      <slot name="tools"></slot>
    </div>
  </div>`;
}

/** The sentence that says what the last step did. */
function caption(lab: Lab, offersPath: boolean, messages: LabMessages): TemplateResult {
  const { timeline } = lab;
  const { replay, moment, stepSize } = timeline;
  const text = messages.lab;
  const waiting = timeline.seeking ? text.say.working : "";
  const sentence = replay ? narrate(timeline, replay, moment, stepSize, messages) : waiting;
  const showPath = (): void => lab.showDialog("solution");
  return html`<div class="caption ${moment.result?.status ?? ""}">
    <p role="status" aria-live=${lab.ticker.playing ? "off" : "polite"}>${sentence}</p>
    ${offersPath && moment.result?.moves ? button(text.dialogs.solution, showPath, { look: "quiet" }) : nothing}
  </div>`;
}

function nodeList(lab: Lab, list: "open" | "closed", largestBoard: number): TemplateResult {
  return html`<tilepath-node-list list=${list} .lab=${lab} .largestBoard=${largestBoard}></tilepath-node-list>`;
}

function sidebar(lab: Lab, messages: LabMessages): TemplateResult {
  const { counts, result } = lab.timeline.moment;
  const branchingFactor = result?.branchingFactor;
  const text = messages.lab;
  const fact = (name: string, value: string): TemplateResult =>
    html`<div><dt>${name}</dt><dd>${value}</dd></div>`;
  const count = (name: keyof typeof counts): TemplateResult =>
    fact(text.counts[name], formatNumber(counts[name]));
  const onToggle = ({ target }: Event): void =>
    lab.choose({ showsFlowchart: (target as HTMLDetailsElement).open });
  return html`<div class="sidebar">
    <div class="lists">
      <dl class="counts">${count("generated")}${count("expanded")}${count("discarded")}</dl>
      ${nodeList(lab, "open", LISTED_BOARD)}
      ${nodeList(lab, "closed", LISTED_BOARD)}
      <dl class="minor counts">
        ${count("peakOpen")}${count("maxDepth")}
        ${branchingFactor ? fact(text.branchingFactor, branchingFactor.toFixed(2)) : nothing}
      </dl>
    </div>
    <details class="method" ?open=${lab.choices.showsFlowchart} @toggle=${onToggle}>
      <summary>${text.flow.label}</summary>
      ${flowchart(lab.timeline, messages)} ${traits(lab.timeline.rules, messages)}
    </details>
  </div>`;
}
