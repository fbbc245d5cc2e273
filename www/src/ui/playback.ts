import { css, html, type TemplateResult } from "lit";
import { button } from "./button.js";
import { Component } from "./component.js";
import { controls } from "./controls.js";
import { define } from "./define.js";
import { option, scrubber, select } from "./fields.js";
import type { Ticker } from "./ticker.js";

const SPEEDS = [0.5, 1, 2, 4, 16];

/** How long the start stays on show when Play is pressed at the end. */
const REPLAY_DELAY_MS = 400;

/**
 * The playback bar: back, play or pause, step, a scrubber and the speed.
 *
 * It starts and stops its `ticker`, and fires `seek` with the position that the user asks for.
 */
class Playback extends Component {
  static override properties = {
    // The same ticker may have started or stopped since the last render.
    ticker: { attribute: false, hasChanged: (): boolean => true },
    position: { attribute: false },
    length: { attribute: false },
  };
  static override styles = [
    controls,
    css`
      :host { display: block; }
      .row { gap: 4px; }
      .track { display: flex; flex: 1 1 130px; align-items: center; gap: 8px; margin-left: 4px; }
      input { flex: 1; width: 0; height: var(--_tp-target); margin: 0; cursor: pointer; }
      select { padding: 0 2px 0 6px; }
    `,
  ];

  declare ticker: Ticker;
  declare position: number;
  /** The last position that the scrubber reaches. */
  declare length: number;

  #seek(position: number): void {
    this.ticker.pause();
    this.emit("seek", position);
  }

  #toggle(atEnd: boolean): void {
    if (this.ticker.playing) {
      this.ticker.pause();
    } else if (atEnd) {
      this.#seek(0);
      this.ticker.play(REPLAY_DELAY_MS);
    } else {
      this.ticker.play();
    }
  }

  protected override render(): TemplateResult {
    const { ticker, position, length } = this;
    const text = this.messages.common.playback;
    const atEnd = position >= length;
    const toggle = ticker.playing ? "pause" : "play";
    const speeds = SPEEDS.map((speed) => option(speed, `${speed}×`, ticker.speed));
    const stepButton = (name: "back" | "step", by: number, disabled: boolean): TemplateResult =>
      button(text[name], () => this.#seek(this.position + by), {
        icon: name,
        look: "square",
        disabled,
      });
    return html`<div class="row" role="group" aria-label=${text.label}>
      ${stepButton("back", -1, position === 0)}
      ${button(text[toggle], () => this.#toggle(atEnd), { icon: toggle, look: "primary square" })}
      ${stepButton("step", 1, atEnd)}
      <div class="track">
        ${scrubber(position, length, (to) => this.#seek(to), text)}
        ${select(text.speed, speeds, (speed) => Object.assign(ticker, { speed: Number(speed) }))}
      </div>
    </div>`;
  }
}

define("tilepath-playback", Playback);
