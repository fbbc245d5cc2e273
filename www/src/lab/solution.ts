import { css, html, type TemplateResult } from "lit";
import { step } from "../engine/rules.js";
import { shorten } from "../figure/text.js";
import { controls } from "../ui/controls.js";
import { define } from "../ui/define.js";
import { Ticker } from "../ui/ticker.js";
import "../ui/playback.js";
import { LabComponent } from "./model/component.js";

const MOVE_MS = 500;
/** The moves shown on each side of the next one. */
const CONTEXT = 60;

/** The path that a search has found, played on a board. */
class SolutionView extends LabComponent {
  static override properties = { position: { state: true } };
  static override styles = [
    controls,
    css`
      tilepath-board { --_tp-board-height: 220px; }
      p { font-family: var(--_tp-mono); letter-spacing: 0.2em; text-align: center; overflow-wrap: anywhere; }
      b { color: var(--_tp-accent); text-decoration: underline; }
    `,
  ];

  declare private position: number;

  #ticker = new Ticker(
    MOVE_MS,
    (steps) => {
      this.position = Math.min(this.position + steps, this.#moves.length);
      return this.isConnected && this.position < this.#moves.length;
    },
    () => this.requestUpdate(),
  );

  constructor() {
    super();
    this.position = 0;
  }

  get #moves(): string {
    return this.lab.timeline.moment.result?.moves ?? "";
  }

  protected override render(): TemplateResult {
    const { position } = this;
    const { setup } = this.lab;
    const moves = this.#moves;
    const board = position > 0 ? step(setup.start, moves.slice(0, position)) : setup.start;
    const played = moves.slice(Math.max(position - CONTEXT, 0), position);
    const coming = shorten(moves.slice(position), CONTEXT);
    const seek = (event: CustomEvent<number>): void => {
      this.position = event.detail;
    };
    return html`<div class="stack">
      <tilepath-board .board=${board} .goal=${setup.goal}></tilepath-board>
      <p><b>${played}</b>${coming}</p>
      <tilepath-playback
        .ticker=${this.#ticker}
        .position=${position}
        .length=${moves.length}
        @seek=${seek}
      ></tilepath-playback>
      <slot></slot>
    </div>`;
  }
}

define("tilepath-lab-solution", SolutionView);
