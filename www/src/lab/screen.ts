// The lab's screen: which of its parts are on show, and the small parts themselves.

import { html, type LitElement, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import "../board/board.js";
import type { LabMessages } from "../messages/lab.js";
import type { Controls } from "../ui/attributes.js";
import { button } from "../ui/button.js";
import { icon } from "../ui/icons.js";
import { openDialog } from "./dialogs.js";
import type { Lab } from "./model/lab.js";
import { valueName } from "./model/labels.js";
import { narrate } from "./model/narration.js";
import { paceMenus, playbackBar } from "./playback-bar.js";
import { practiceSentence } from "./practice/feedback.js";
import { lists, method, rulesPanel, toggleRules } from "./sidebar.js";
import { stage } from "./stage.js";

/** `host` is the element that goes full screen, which is for presenting. */
export function screen(
  lab: Lab,
  controls: Controls,
  host: LitElement,
  messages: LabMessages,
): TemplateResult {
  const layout = controls !== "none" && host.matches(":fullscreen") ? "presenting" : controls;
  const isFull = layout === "full";
  const hasBar = layout !== "none";
  const hasMenus = isFull || layout === "presenting";
  const { practice } = lab;
  const showsRules = isFull && lab.choices.showsRules;
  const isFolded = !lab.choices.showsFlowchart;
  const plain = isFull && isFolded && !showsRules && !practice;
  const looks = { [layout]: true, plain, practising: !!practice, "flowchart-folded": isFolded };
  const sidebar = (): TemplateResult =>
    html`<div class="sidebar">${lists(lab, controls !== "full", messages)}${hasMenus ? method(lab, messages) : nothing}</div>`;
  return html`<div class="room ${isFull || (practice && !hasMenus) ? "sized" : ""}">
      <div class="lab ${classMap(looks)}" tabindex="-1">
        ${isFull ? header(lab, host, messages) : nothing}
        ${layout === "presenting" ? title(lab, messages) : nothing}
        ${stage(lab, hasBar ? host : undefined, messages)}
        ${showsRules ? rulesPanel(lab, host, messages) : nothing}
        ${hasBar ? [caption(lab, isFull, messages), playbackBar(lab, messages)] : nothing}
        ${hasMenus && !practice ? paceMenus(lab, messages) : nothing}
        ${(hasMenus || practice) && !showsRules ? sidebar() : nothing}
      </div>
    </div>
    ${controls === "full" ? openDialog(lab, messages) : nothing}`;
}

function header(lab: Lab, host: LitElement, messages: LabMessages): TemplateResult {
  const { common, lab: text } = messages;
  const edit = (): void => lab.showDialog("editor");
  const board = (name: "start" | "goal"): TemplateResult => html`<div>
    <tilepath-board .board=${lab.setup[name]} label=${common[name]}></tilepath-board>
    <small aria-hidden="true">${common[name]}</small>
  </div>`;
  const rules = { icon: "settings", look: "quiet", pressed: !!lab.choices.showsRules } as const;
  return html`<div class="header">
    <div class="setup">
      <div class="boards">
        ${board("start")}${icon("arrow")}${board("goal")}
        ${button(text.dialogs.editor, edit, { icon: "edit", look: "quiet square" })}
      </div>
      <tilepath-rules brief .lab=${lab}></tilepath-rules>
    </div>
    <div class="tools">
      ${button(text.rules, () => toggleRules(lab, host), rules)}
      <slot name="tools"></slot>
    </div>
  </div>`;
}

/** Names the search where the header does not. */
function title({ timeline: { rules } }: Lab, messages: LabMessages): TemplateResult {
  const heuristic = rules.heuristic && valueName("heuristic", rules.heuristic, messages);
  return html`<h2 class="title">${messages.lab.algorithms[rules.algorithm]} <small>${heuristic}</small></h2>`;
}

function caption(lab: Lab, offersPath: boolean, messages: LabMessages): TemplateResult {
  const { result } = lab.timeline.moment;
  const feedback = lab.practice?.feedback;
  const verdict = feedback?.said && (feedback.correct ? "right" : "wrong");
  const showPath = (): void => lab.showDialog("solution");
  return html`<div class="caption ${result?.status ?? ""} ${verdict ?? ""}">
    <p role="status" aria-live=${lab.ticker.playing ? "off" : "polite"}>${sentence(lab, messages)}</p>
    ${offersPath && result?.moves ? button(messages.lab.dialogs.solution, showPath, { look: "quiet" }) : nothing}
  </div>`;
}

/** What the last step did or the last answer was worth, or else what the lab is waiting for. */
function sentence({ timeline, practice }: Lab, messages: LabMessages): string {
  const { replay, moment, stepSize, building, seeking } = timeline;
  if (replay && practice) return practiceSentence(practice.feedback, timeline, replay, messages);
  if (replay) return narrate(timeline, replay, moment, stepSize, messages);
  if (!seeking) return "";
  return building === undefined ? messages.lab.say.working : messages.formula.building(building);
}
