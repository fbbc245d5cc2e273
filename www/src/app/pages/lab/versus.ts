// Versus: the maps of two searches, on one scale, with one bar that steps both.

import { css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { formatNumber } from "../../../figure/text.js";
import type { Lab } from "../../../lab/model/lab.js";
import { nodeCard, nodeCardStyles } from "../../../lab/node-card.js";
import { stepOfKey } from "../../../lab/puzzle-search.js";
import { fullScreenButton } from "../../../lab/stage.js";
import { Camera } from "../../../lab/tree/camera.js";
import { button } from "../../../ui/button.js";
import { Component } from "../../../ui/component.js";
import { controls } from "../../../ui/controls.js";
import { define } from "../../../ui/define.js";
import { errorNotice } from "../../../ui/fields.js";
import { icon } from "../../../ui/icons.js";
import { saveMaps } from "./map-picture.js";
import type { LabPageMessages } from "./messages.js";
import type { Race } from "./race.js";

const styles = css`
  :host { display: flex; flex-direction: column; gap: 8px; padding: 12px; background: var(--_tp-background); container-type: inline-size; }
  .header, .bar, .choice { display: flex; align-items: center; gap: 6px; }
  .header { gap: 2px; color: var(--_tp-muted); font-size: 14px; --_tp-board-height: 48px; }
  .header tilepath-board { flex: none; width: var(--_tp-board-height); }
  .header tilepath-board:last-of-type { margin-right: auto; }
  .header button { padding: 0 10px; }
  .panes { display: grid; flex: 1; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 8px 14px; }
  section { position: relative; display: grid; grid-template: auto auto minmax(150px, 1fr) / minmax(0, 1fr); overflow: hidden; border: 1px solid var(--_tp-line); border-radius: 14px; background: var(--_tp-raised); }
  .choice { justify-content: space-between; padding: 6px 2px 2px 6px; }
  dl { display: flex; align-items: baseline; gap: 0 1.2em; margin: 0; padding: 0 12px; white-space: nowrap; }
  dl div { display: flex; align-items: baseline; gap: 0.4em; }
  dt { color: var(--_tp-muted); font-size: 0.87em; }
  dd { margin: 0; font-size: 1.45em; font-weight: 650; }
  .end { margin-left: auto; color: var(--_tp-warning); font-size: 0.75em; }
  .end.solved { color: var(--_tp-accent); }
  /* The card lies over its map, since the two maps must stay of one size. */
  section .inspector { position: absolute; inset: auto 0 0 auto; max-height: 70%; border: 1px solid var(--_tp-line); border-radius: 14px 0; }
  .bar { position: sticky; bottom: 0; background: inherit; }
  .bar button { flex: none; }
  .bar input { flex: 1; width: 0; height: var(--_tp-target); cursor: pointer; }
  :host(:fullscreen) { overflow: auto; }
  :host(:fullscreen) .header > :not(.screen) { display: none; }
  :host(:fullscreen) .header { position: absolute; right: 12px; bottom: 12px; z-index: 1; }
  :host(:fullscreen) .bar { margin-right: var(--_tp-target); }
  :host(:fullscreen) section { font-size: clamp(13px, 1.5cqw, 30px); }

  @container (width < 620px) {
    .panes { grid-template: 1fr 1fr / minmax(0, 1fr); }
    section { grid-template-rows: auto auto minmax(calc(50svh - 210px), 1fr); font-size: 12px; }
    tilepath-map { min-height: 140px; }
    dl { gap: 0 8px; padding: 0 8px; }
    dd { font-size: 1.2em; }
    .header { --_tp-board-height: 40px; }
    .header button, .bar button:not(.primary) { gap: 0; padding: 0; font-size: 0; }
  }
`;

class Versus extends Component<LabPageMessages> {
  // The race changes in place, so the same object may have something new to show.
  static override properties = {
    race: { attribute: false, hasChanged: () => true },
    ruled: { state: true },
    saveFailed: { state: true },
  };
  static override styles = [controls, nodeCardStyles, styles];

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

  protected override updated(): void {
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
      ? button(text.stop, pause, { icon: "M7 7h10v10H7z" })
      : button(text.runToEnd, () => race.goTo(Infinity), { icon: "end", disabled: hasEnded });
    return html`<div class="bar" role="group" aria-label=${text.label}>
      ${button(text.back, () => race.goTo(race.step - 1), { icon: "back", disabled: step === 0 })}
      ${button(text.step, () => race.goTo(race.step + 1), { icon: "step", disabled: hasEnded })}
      ${animate} ${run}
      <input
        type="range"
        aria-label=${text.position}
        aria-valuetext=${text.positionOf(step, length)}
        max=${length}
        .value=${live(String(step))}
        @input=${(event: Event) => race.goTo((event.target as HTMLInputElement).valueAsNumber)}
      />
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
