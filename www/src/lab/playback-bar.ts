// The controls that move through a search.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { LabMessages } from "../messages/lab.js";
import { button } from "../ui/button.js";
import { option, select } from "../ui/fields.js";
import type { Lab } from "./model/lab.js";
import { readStepSize } from "./model/setup.js";

const SPEEDS = [0.5, 1, 2, 4, 16, 64];
const STOP_ICON = "M7 7h10v10H7z";

export function playbackBar(lab: Lab, messages: LabMessages): TemplateResult {
  const { step, length, moment, replay, seeking } = lab.timeline;
  const text = { ...messages.common.playback, ...messages.lab.playback };
  const atEnd = replay && moment.result !== undefined;
  const animate = lab.ticker.playing
    ? button(text.pause, () => lab.pause(), { icon: "pause" })
    : button(text.animate, () => lab.play(), { icon: "play" });
  const run = seeking
    ? button(text.stop, () => lab.halt(), { icon: STOP_ICON })
    : button(text.runToEnd, () => lab.goTo(Infinity), { icon: "end", disabled: atEnd });
  return html`<div class="bar" role="group" aria-label=${text.label}>
    ${button(text.back, () => lab.step(-1), { icon: "back", disabled: step === 0 })}
    ${button(text.step, () => lab.step(1), { icon: "step", look: "primary", disabled: atEnd })}
    ${animate} ${run}
    <input
      type="range"
      aria-label=${text.position}
      aria-valuetext=${text.positionOf(step, length)}
      max=${length}
      .value=${live(String(step))}
      @input=${(event: Event) => lab.goTo((event.target as HTMLInputElement).valueAsNumber)}
    />
  </div>`;
}

/** How much one step does, and how fast the steps follow each other. */
export function paceMenus(lab: Lab, { common, lab: text }: LabMessages): TemplateResult {
  const { ticker, timeline } = lab;
  const speeds = SPEEDS.map((speed) => option(speed, `${speed}×`, ticker.speed));
  const sizes = Object.entries(text.stepSizes).map(([size, name]) =>
    option(size, name, timeline.stepSize),
  );
  const setSpeed = (speed: string): void => {
    ticker.speed = Number(speed);
  };
  return html`<div class="pace">
    ${select(common.playback.speed, speeds, setSpeed)}
    ${select(text.stepSize, sizes, (size) => lab.setStepSize(readStepSize(size)))}
  </div>`;
}
