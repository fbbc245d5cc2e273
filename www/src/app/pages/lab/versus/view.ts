// Versus: the maps of two searches, on one scale, with one bar that steps both.

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import "../../../../board/board.js";
import { formatNumber } from "../../../../figure/text.js";
import "../../../../lab/map/view.js";
import type { Lab } from "../../../../lab/model/lab.js";
import { nodeCard, nodeCardStyles } from "../../../../lab/node-card.js";
import { stepOfKey } from "../../../../lab/puzzle-search.js";
import "../../../../lab/rules-form.js";
import { fullScreenButton } from "../../../../lab/stage.js";
import { Camera } from "../../../../lab/tree/camera.js";
import { button } from "../../../../ui/button.js";
import { Component } from "../../../../ui/component.js";
import { controls } from "../../../../ui/controls.js";
import { define } from "../../../../ui/define.js";
import "../../../../ui/dialog.js";
import { errorNotice, scrubber } from "../../../../ui/fields.js";
import { icon } from "../../../../ui/icons.js";
import { saveMaps } from "../map-picture.js";
import type { LabPageMessages } from "../messages.js";
import type { Race } from "./race.js";
import { versusStyles } from "./styles.js";

class Versus extends Component<LabPageMessages> {
  // The race changes in place, so the same object may have something new to show.
  static override properties = {
    race: { attribute: false, hasChanged: () => true },
    ruled: { state: true },
    saveFailed: { state: true },
  };
  static override styles = [controls, nodeCardStyles, versusStyles];

  declare race: Race;
  /** The search whose rules are open. */
  declare private ruled: Lab | undefined;
  declare private saveFailed: boolean;

  /** Both maps have it, so they pan and zoom together. */
  readonly #camera = new Camera(() => this.requestUpdate());

  constructor() {
    super();
    this.addEventListener("fullscreenchange", () => {
      // The focus would stay on the button that leaves full screen, where Space would press it.
      if (this.matches(":fullscreen")) this.focus();
      this.requestUpdate();
    });
    this.addEventListener("keydown", (event) => {
      if (!event.defaultPrevented && stepByKey(this.race, event, this)) event.preventDefault();
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.race.close();
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.get("race") !== this.race) changed.get("race")?.close();
    if (this.isConnected) this.race.open();
  }

  protected override render(): TemplateResult {
    const { race, ruled, messages } = this;
    const { common, lab: text, tools, versus } = messages;
    const board = (name: "start" | "goal"): TemplateResult =>
      html`<tilepath-board .board=${race.labs[0].setup[name]} label=${common[name]}></tilepath-board>`;
    const save = async (): Promise<void> => {
      race.pause();
      this.saveFailed = !(await saveMaps(race.timelines, messages));
    };
    const rules = html`<tilepath-dialog heading=${text.rules} @close=${() => this.#showRules()}>
      <tilepath-rules .lab=${ruled}></tilepath-rules>
    </tilepath-dialog>`;
    return html`<div class="header">
        ${board("start")}${icon("arrow")}${board("goal")}
        <slot></slot>
        ${button(tools.save("PNG"), save, { icon: "download", look: "quiet" })}
        <span class="screen">${fullScreenButton(this, messages)}</span>
        ${button(versus.leave, () => this.emit("leave"), { icon: "close", look: "quiet" })}
      </div>
      ${this.saveFailed ? errorNotice(messages.labPage.export.saveFailed) : nothing}
      <div class="panes">${race.labs.map((lab, nth) => this.#pane(lab, nth))}</div>
      ${this.#bar()} ${ruled ? rules : nothing}`;
  }

  #showRules(lab?: Lab): void {
    this.race.ticker.pause();
    this.ruled = lab;
  }

  #pane(lab: Lab, nth: number): TemplateResult {
    const { messages } = this;
    const { common, lab: text, versus } = messages;
    const { counts, held, result } = lab.timeline.moment;
    const fact = (name: string, value: string, look = ""): TemplateResult =>
      html`<div class=${look}><dt class=${look && "visually-hidden"}>${name}</dt><dd>${value}</dd></div>`;
    const end = (status: NonNullable<typeof result>["status"]): string =>
      status === "solved" ? common.moves(result?.moves?.length ?? 0) : versus.ends[status];
    return html`<section aria-label=${versus.panes[nth]}>
      <div class="choice">
        <tilepath-rules brief .lab=${lab}></tilepath-rules>
        ${button(text.rules, () => this.#showRules(lab), { icon: "settings", look: "quiet square" })}
      </div>
      <dl>
        ${fact(text.counts.expanded, formatNumber(counts.expanded))}
        ${fact(versus.held, formatNumber(held))}
        ${result ? fact(text.states.path, end(result.status), `end ${result.status}`) : nothing}
      </dl>
      <tilepath-map
        .lab=${lab} .camera=${this.#camera} .rivals=${this.race.timelines}
        ?presenting=${this.matches(":fullscreen")}
      ></tilepath-map>
      ${nodeCard(lab, messages)}
    </section>`;
  }

  #bar(): TemplateResult {
    const { race } = this;
    const { step, length, hasEnded } = race;
    const text = { ...this.messages.common.playback, ...this.messages.lab.playback };
    const pause = (): void => race.pause();
    const animate = race.ticker.playing
      ? button(text.pause, pause, { icon: "pause", look: "primary" })
      : button(text.animate, () => race.play(), { icon: "play", look: "primary" });
    const run = race.seeking
      ? button(text.stop, pause, { icon: "stop" })
      : button(text.runToEnd, () => race.goTo(Infinity), { icon: "end", disabled: hasEnded });
    return html`<div class="bar" role="group" aria-label=${text.label}>
      ${button(text.back, () => race.goTo(race.step - 1), { icon: "back", disabled: step === 0 })}
      ${button(text.step, () => race.goTo(race.step + 1), { icon: "step", disabled: hasEnded })}
      ${animate} ${run}
      ${scrubber(step, length, (to) => race.goTo(to), text)}
    </div>`;
  }
}

/** Says whether the key was one that steps. */
export function stepByKey(race: Race, event: KeyboardEvent, host: Element): boolean {
  const direction = stepOfKey(event, host);
  if (direction) race.goTo(race.step + direction);
  return direction !== undefined;
}

define("tilepath-versus", Versus);
