// The frame in the middle of the lab: the tree with its buttons and the selected node's card, or
// the parity argument where no path exists.

import { html, nothing, type TemplateResult } from "lit";
import { unsolvableNotice } from "../editor/unsolvable.js";
import { resolvePuzzle } from "../engine/rules.js";
import type { LabMessages } from "../messages/lab.js";
import { button } from "../ui/button.js";
import type { Lab } from "./model/lab.js";
import { limitOf } from "./model/labels.js";
import { nodeCard } from "./node-card.js";
import { parityProof } from "./parity.js";
import "./tree/view.js";

const ICONS = {
  previous: "M14 6l-6 6 6 6",
  next: "M10 6l6 6-6 6",
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  leaveFullScreen: "M9 4v5H4M15 4v5h5M20 15h-5v5M9 20v-5H4",
} as const;

/** `host` is the element that goes full screen. Without one, the tree is a figure with no controls. */
export function stage(
  lab: Lab,
  host: HTMLElement | undefined,
  messages: LabMessages,
): TemplateResult {
  if (lab.timeline.unsolvable) return parity(lab, messages);
  return html`<div class="stage">
    ${host && html`<h2 class="visually-hidden">${messages.lab.tree.label}</h2>`}
    <tilepath-tree .lab=${lab} ?figure=${!host} ?presenting=${host?.matches(":fullscreen")}>
      ${host && [rounds(lab, messages), fullScreenButton(host, messages)]}
    </tilepath-tree>
    ${host && nodeCard(lab, messages)}
  </div>`;
}

function parity(lab: Lab, messages: LabMessages): TemplateResult {
  const { start, goal } = lab.setup;
  const label = messages.lab.end.parity;
  return html`<div class="stage parity stack" tabindex="0" role="group" aria-label=${label}>
    ${unsolvableNotice(resolvePuzzle(start, { goal }), messages, (boards) => lab.change(boards))}
    ${parityProof(start, goal, messages)}
  </div>`;
}

/** An iterative search draws a tree for each round, and these buttons turn from one to the next. */
function rounds(lab: Lab, messages: LabMessages): TemplateResult | typeof nothing {
  const { rules, moment, round } = lab.timeline;
  if (!rules.profile.iterative) return nothing;
  const text = messages.lab.tree;
  const look = "quiet square";
  const turnTo = (to: number) => (): void => lab.goToEndOfRound(to);
  const [previous, next] = [turnTo(round - 1), turnTo(moment.position.round + 1)];
  return html`<div class="rounds" slot="rounds">
    ${button(text.previousRound, previous, { icon: ICONS.previous, look, disabled: round === 1 })}
    ${text.round(round, limitOf(rules, moment, messages))}
    ${button(text.nextRound, next, { icon: ICONS.next, look, disabled: !!moment.result })}
  </div>`;
}

function fullScreenButton(host: HTMLElement, { lab: text }: LabMessages): unknown {
  if (!document.fullscreenEnabled) return nothing;
  const isOn = host.matches(":fullscreen");
  const name = isOn ? "leaveFullScreen" : "fullScreen";
  const toggle = (): unknown => (isOn ? document.exitFullscreen() : host.requestFullscreen());
  return button(text[name], toggle, { icon: ICONS[name], look: "quiet square" });
}
