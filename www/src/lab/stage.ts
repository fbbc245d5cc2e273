// The frame in the middle of the lab: the tree or the map, with its buttons and the selected node's
// card, or the parity argument where no path exists.

import { html, nothing, type TemplateResult } from "lit";
import { unsolvableNotice } from "../editor/unsolvable.js";
import { resolvePuzzle } from "../engine/rules.js";
import type { LabMessages } from "../messages/lab.js";
import { button } from "../ui/button.js";
import "./map/view.js";
import type { Lab } from "./model/lab.js";
import { limitOf } from "./model/labels.js";
import { fitsTree, viewOnShow } from "./model/view.js";
import { nodeCard } from "./node-card.js";
import { parityProof } from "./parity.js";
import "./tree/view.js";

const ICONS = {
  tree: "M9 3h6v6H9zM3 15h6v6H3zM15 15h6v6h-6zM12 9v3M6 15v-3h12v3",
  map: "M12 12V3M12 12l6-4M12 12l9 3M12 12l2 6M12 12l-6 8M12 12H5M12 12L6 5",
  previous: "M14 6l-6 6 6 6",
  next: "M10 6l6 6-6 6",
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  leaveFullScreen: "M9 4v5H4M15 4v5h5M20 15h-5v5M9 20v-5H4",
} as const;

/** `host` is the element that goes full screen. Without one, the drawing is a figure with no controls. */
export function stage(
  lab: Lab,
  host: HTMLElement | undefined,
  messages: LabMessages,
): TemplateResult {
  if (lab.timeline.unsolvable) return parity(lab, messages);
  const view = viewOnShow(lab.choices.view, lab.timeline);
  const [isFigure, isPresenting] = [!host, host?.matches(":fullscreen")];
  const buttons = host && [rounds(lab, messages), fullScreenButton(host, messages)];
  const drawing =
    view === "tree"
      ? html`<tilepath-tree .lab=${lab} ?figure=${isFigure} ?presenting=${isPresenting}>${buttons}</tilepath-tree>`
      : html`<tilepath-map .lab=${lab} ?figure=${isFigure} ?presenting=${isPresenting}>${buttons}</tilepath-map>`;
  const heading = view === "tree" ? messages.lab.tree.label : messages.map.label;
  return html`<div class="stage">
    ${host && html`<h2 class="visually-hidden">${heading}</h2>`}
    ${host && viewSwitch(lab, view === "tree" ? "map" : "tree", messages)}
    ${drawing} ${host && nodeCard(lab, messages)}
  </div>`;
}

/** The button for the other view. If `auto` would show that one, the choice returns to `auto`. */
function viewSwitch(lab: Lab, other: "tree" | "map", { map: text }: LabMessages): TemplateResult {
  const { timeline } = lab;
  const view = viewOnShow("auto", timeline) === other ? "auto" : other;
  const disabled = !fitsTree(timeline);
  return html`<div class="view-switch" title=${disabled ? text.tooLarge : nothing}>
    ${button(text.views[other], () => lab.choose({ view }), { icon: ICONS[other], disabled })}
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
    ${button(text.previousRound, previous, { icon: ICONS.previous, look, disabled: round === 1 || !!lab.practice })}
    ${text.round(round, limitOf(rules, moment, messages))}
    ${button(text.nextRound, next, { icon: ICONS.next, look, disabled: !!(moment.result ?? lab.practice) })}
  </div>`;
}

export function fullScreenButton(host: HTMLElement, { lab: text }: LabMessages): unknown {
  if (!document.fullscreenEnabled) return nothing;
  const isOn = host.matches(":fullscreen");
  const name = isOn ? "leaveFullScreen" : "fullScreen";
  const toggle = (): unknown => (isOn ? document.exitFullscreen() : host.requestFullscreen());
  return button(text[name], toggle, { icon: ICONS[name], look: "quiet square" });
}
