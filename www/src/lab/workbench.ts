import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import "../board/board.js";
import type { Editor } from "../editor/editor.js";
import { unsolvableNotice } from "../editor/unsolvable.js";
import { Unit } from "../engine/replay.js";
import { resolvePuzzle } from "../engine/rules.js";
import { button } from "../ui/button.js";
import { Component } from "../ui/component.js";
import { controls } from "../ui/controls.js";
import { define } from "../ui/define.js";
import { icon } from "../ui/icons.js";
import "../ui/playback.js";
import type { Ticker } from "../ui/ticker.js";
import { flowchart, flowchartStyles } from "./flowchart.js";
import { inspector, inspectorStyles } from "./inspector.js";
import "./lists.js";
import { formatNumber } from "../figure/text.js";
import { isIterative, limitOf, narrate } from "./narration.js";
import { availableTools, type Panel, panel } from "./panels.js";
import { menu } from "./rules-form.js";
import { adaptSetup, type Setup, type StepSize } from "./setup.js";
import { WIDE, workbenchStyles } from "./styles.js";
import type { Timeline } from "./timeline.js";
import type { Choices } from "./tree/layout.js";
import "./tree/view.js";

const SPEEDS = [0.5, 1, 2, 4, 16, 64];
const COUNTS = ["generated", "expanded", "peakOpen", "maxDepth"] as const;
const FULL_SCREEN_ICON = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";

/** The lab's screen: every view of one timeline. It fires `setup` when the user wants another. */
export class Workbench extends Component {
  static override properties = {
    // The same timeline may have moved since the last render.
    timeline: { attribute: false, hasChanged: (): boolean => true },
    ticker: { attribute: false },
    screen: { attribute: false },
    choices: { state: true },
    panel: { state: true },
  };
  static override styles = [controls, workbenchStyles, flowchartStyles, inspectorStyles];

  declare timeline: Timeline;
  declare ticker: Ticker;
  /** The element that goes full screen. */
  declare screen: Element;
  declare choices: Choices;
  declare panel: Panel | undefined;

  /** A comparison is built up over several visits, so it outlives its dialog. */
  comparison: HTMLElement | undefined;
  #round = 0;
  /** The flowchart starts folded where it would only make the page longer. */
  #firstWidth = 0;

  constructor() {
    super();
    this.choices = { unfolded: new Map(), keepDiscarded: false };
  }

  choose(change: Partial<Choices>): void {
    this.choices = { ...this.choices, ...change };
  }

  load(setup: Setup): void {
    this.emit("setup", setup);
  }

  show(panel: Panel | undefined): void {
    this.ticker.pause();
    this.panel = panel;
  }

  /** Takes the focus from a control that is about to go, so that the keys go on working. */
  holdFocus(): void {
    this.renderRoot.querySelector<HTMLElement>(".bench")?.focus({ preventScroll: true });
  }

  /** Opens the editor on a pasted text or a dropped file. */
  async offer(input: string | File): Promise<void> {
    this.show("editor");
    await this.updateComplete;
    await this.renderRoot.querySelector<Editor>("tilepath-editor")?.load(input);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { timeline } = this;
    const { moment, round } = timeline;
    const isAnother = changed.has("timeline") && changed.get("timeline") !== timeline;
    // An index names a node only within one round, and only once that node has been made.
    if (isAnother || round !== this.#round)
      this.choose({ selected: undefined, unfolded: new Map() });
    else if ((this.choices.selected ?? -1) >= moment.nodes) this.choose({ selected: undefined });
    this.#round = round;
    this.#firstWidth ||= this.clientWidth;
  }

  /** On a phone the lists are below the tree, where a selected row's card opens. */
  async #chooseFromList(change: Partial<Choices>): Promise<void> {
    this.choose(change);
    await this.updateComplete;
    this.renderRoot.querySelector(".inspector")?.scrollIntoView({ block: "nearest" });
  }

  #toggleFullScreen(): void {
    if (this.screen.matches(":fullscreen")) document.exitFullscreen();
    else this.screen.requestFullscreen();
  }

  #boards(): TemplateResult {
    const { common, lab } = this.messages;
    const board = (name: "start" | "goal"): TemplateResult =>
      html`<div class="field" @click=${() => this.show("editor")}>
        <span>${common[name]}</span>
        <tilepath-board .board=${this.timeline.setup[name]} label=${common[name]} .locale=${this.locale}></tilepath-board>
      </div>`;
    return html`<div class="boards">
      ${board("start")}
      <div class="between">${button(lab.panels.editor, () => this.show("editor"), { icon: "edit", look: "quiet square" })}${icon("arrow")}</div>
      ${board("goal")}
    </div>`;
  }

  #rounds(): unknown {
    const { timeline, messages } = this;
    const { rules, moment, round, unsolvable } = timeline;
    if (!isIterative(rules) || unsolvable) return nothing;
    const { tree } = messages.lab;
    const look = "quiet square";
    const turn = (to: number) => (): void => {
      this.ticker.pause();
      timeline.goToEndOfRound(to);
    };
    return html`<div class="rounds">
      ${button(tree.previousRound, turn(round - 1), { icon: "M14 6l-6 6 6 6", look, disabled: round === 1 })}
      ${tree.round(round, limitOf(rules, moment, messages))}
      ${button(tree.nextRound, turn(moment.position[Unit.round] + 1), { icon: "M10 6l6 6-6 6", look, disabled: !!moment.result })}
    </div>`;
  }

  #tree(): TemplateResult {
    const { timeline, choices, locale, messages } = this;
    const { replay, moment, setup } = timeline;
    if (timeline.unsolvable) {
      return html`<div class="tree parity stack scrolls" tabindex="0" role="group" aria-label=${messages.lab.end.parity}>
        ${unsolvableNotice(resolvePuzzle(setup.start, setup), messages, (boards) => this.load(adaptSetup({ ...setup, ...boards })))}
        <tilepath-parity .start=${setup.start} .goal=${setup.goal} .locale=${locale}></tilepath-parity>
      </div>`;
    }
    const choose = (change: Partial<Choices>): void => {
      this.holdFocus();
      this.choose(change);
    };
    return html`<div class="tree">
      <tilepath-tree .timeline=${timeline} .moment=${moment} .choices=${choices} .locale=${locale} @choose=${({ detail }: CustomEvent) => this.choose(detail)}>
        ${this.#rounds()}
      </tilepath-tree>
      ${replay && choices.selected !== undefined ? inspector(replay, choices.selected, choices, choose, messages, locale) : nothing}
    </div>`;
  }

  #playback(): TemplateResult {
    const { timeline, ticker } = this;
    const { lab } = this.messages;
    return html`<tilepath-playback
      run-to-end
      exportparts="button"
      .ticker=${ticker}
      .position=${timeline.step}
      .length=${timeline.length}
      .unfinished=${!timeline.extentIsEnd}
      .speeds=${SPEEDS}
      .locale=${this.locale}
      @seek=${({ detail }: CustomEvent<number>) => timeline.moveTo(detail)}
      @run-to-end=${() => timeline.runToEnd()}
    >
      ${menu(lab.stepSize, lab.stepSizes, timeline.stepSize, (size) => timeline.setStepSize(size as StepSize))}
    </tilepath-playback>`;
  }

  protected override render(): TemplateResult {
    const { timeline, locale, choices } = this;
    const { replay, moment, stepSize } = timeline;
    const { lab } = this.messages;
    const list = (name: "open" | "closed"): TemplateResult =>
      html`<tilepath-node-list
        list=${name}
        .timeline=${timeline}
        .moment=${moment}
        .selected=${choices.selected}
        .locale=${locale}
        @choose=${({ detail }: CustomEvent) => this.#chooseFromList(detail)}
      ></tilepath-node-list>`;
    return html`<div class="bench" tabindex="-1">
      ${this.#boards()}
      <tilepath-rules brief .timeline=${timeline} .locale=${locale} @setup=${({ detail }: CustomEvent<Setup>) => this.load(detail)}></tilepath-rules>
      <div class="tools">
        ${availableTools().map((tool) => button(lab.panels[tool], () => this.show(tool), { look: "quiet" }))}
        ${document.fullscreenEnabled ? button(lab.fullScreen, () => this.#toggleFullScreen(), { icon: FULL_SCREEN_ICON, look: "quiet square" }) : nothing}
      </div>
      <h2 class="visually-hidden">${lab.tree.label}</h2>
      ${this.#tree()}
      <div class="caption ${moment.result?.status ?? ""}">
        <p role="status" aria-live=${this.ticker.playing ? "off" : "polite"}>${replay ? narrate(timeline, replay, moment, stepSize, this.messages) : timeline.winding ? lab.say.working : nothing}</p>
        ${moment.result?.moves ? button(lab.panels.solution, () => this.show("solution")) : nothing}
      </div>
      ${this.#playback()}
      <div class="lists">
        <dl class="facts">${COUNTS.map((name) => html`<div><dt>${lab.counts[name]}</dt><dd>${formatNumber(moment.counts[name])}</dd></div>`)}</dl>
        ${list("open")}${list("closed")}
      </div>
      <details class="method" ?open=${this.#firstWidth >= WIDE}>
        <summary>${lab.flow.label}</summary>
        ${flowchart(timeline, this.messages)}
      </details>
    </div>
    ${panel(this, this.messages)}`;
  }
}

define("tilepath-workbench", Workbench);
