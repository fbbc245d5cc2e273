// The controls that move through a search.

import { html, type TemplateResult } from "lit";
import type { LabMessages } from "../messages/lab.js";
import { button } from "../ui/button.js";
import { option, scrubber, select } from "../ui/fields.js";
import type { Lab } from "./model/lab.js";
import { PRACTICE_LEVELS, readPractice, readStepSize } from "./model/setup.js";

const SPEEDS = [0.5, 1, 2, 4, 16, 64, 1024];

/** In Your turn, Show me and the level take the place of all that would give the search away. */
export function playbackBar(lab: Lab, messages: LabMessages): TemplateResult {
  const { practice, timeline } = lab;
  const text = messages.common.playback;
  const disabled = timeline.replay && timeline.moment.result !== undefined;
  const forward = practice
    ? button(messages.practice.showMe, () => lab.step(1), {
        icon: "hint",
        look: "forward",
        disabled,
      })
    : button(text.step, () => lab.step(1), { icon: "step", look: "forward primary", disabled });
  return html`<div class="bar" role="group" aria-label=${text.label}>
    ${button(text.back, () => lab.step(-1), { icon: "back", look: "square", disabled: timeline.step === 0 || !!practice })}
    ${forward}
    <button
      type="button"
      part="button"
      role="switch"
      aria-checked=${!!practice}
      @click=${() => lab.setPractice(practice ? undefined : "choose")}
    >${messages.practice.yourTurn}</button>
    ${practice ? levelMenu(lab, messages) : manySteps(lab, !!disabled, messages)}
  </div>`;
}

function levelMenu(lab: Lab, { practice: text }: LabMessages): TemplateResult {
  const levels = PRACTICE_LEVELS.map((level) =>
    option(level, text.levels[level], lab.practice?.level),
  );
  return select(text.level, levels, (level) => lab.setPractice(readPractice(level)));
}

/** Animate, Run to end and the scrubber. */
function manySteps(lab: Lab, atEnd: boolean, messages: LabMessages): TemplateResult {
  const { step, length, seeking } = lab.timeline;
  const text = { ...messages.common.playback, ...messages.lab.playback };
  const animate = lab.ticker.playing
    ? button(text.pause, () => lab.pause(), { icon: "pause" })
    : button(text.animate, () => lab.play(), { icon: "play" });
  const run = seeking
    ? button(text.stop, () => lab.halt(), { icon: "stop" })
    : button(text.runToEnd, () => lab.goTo(Infinity), { icon: "end", disabled: atEnd });
  return html`${animate} ${run} ${scrubber(step, length, (to) => lab.goTo(to), text)}`;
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
