import { css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { CommonMessages } from "../messages/common.js";
import { button } from "./button.js";
import { Component } from "./component.js";
import { controls } from "./controls.js";
import { define } from "./define.js";
import type { Ticker } from "./ticker.js";

/**
 * The playback bar: back, play or pause, step, a scrubber and the speed.
 *
 * It starts and stops its `ticker`, and fires `seek` with the position that the user asks for.
 */
class Playback extends Component<CommonMessages> {
  static override properties = {
    // The same ticker may have started or stopped since the last render.
    ticker: { attribute: false, hasChanged: (): boolean => true },
    position: { attribute: false },
    length: { attribute: false },
    unfinished: { attribute: false },
    speeds: { attribute: false },
    runToEnd: { type: Boolean, attribute: "run-to-end" },
  };
  static override styles = [
    controls,
    css`
      :host { display: block; container-type: inline-size; }
      .row { gap: 4px; }
      .track { display: flex; flex: 1 1 130px; align-items: center; gap: 8px; margin-left: 4px; }
      input { flex: 1; width: 0; height: var(--_tp-target); margin: 0; cursor: pointer; }
      select { padding: 0 2px 0 6px; }
      @container (max-width: 760px) {
        .labelled > button { flex: 1 1 auto; padding: 0 6px; }
        .labelled .track { flex-basis: 100%; margin: 0; }
      }
      @container (max-width: 400px) { .labelled .icon { display: none; } }
    `,
  ];

  declare ticker: Ticker;
  declare position: number;
  /** The last position that the scrubber reaches. */
  declare length: number;
  /** Whether there are steps beyond `length`, not yet worked out. */
  declare unfinished: boolean;
  declare speeds: readonly number[] | undefined;
  /** Labels the buttons, and adds one that fires `run-to-end`. */
  declare runToEnd: boolean;

  #seek(position: number): void {
    this.ticker.pause();
    this.emit("seek", position);
  }

  #toggle(atEnd: boolean): void {
    if (this.ticker.playing) {
      this.ticker.pause();
    } else if (atEnd) {
      this.#seek(0);
      this.ticker.play(400);
    } else {
      this.ticker.play();
    }
  }

  #finish(): void {
    this.ticker.pause();
    this.emit("run-to-end");
  }

  protected override render(): TemplateResult {
    const { ticker, position, length, runToEnd, speeds = [0.5, 1, 2, 4, 16] } = this;
    const text = this.messages.common.playback;
    const atEnd = position >= length && !this.unfinished;
    const look = runToEnd ? "" : "square";
    const toggle = ticker.playing ? "pause" : "play";
    const chosen = (event: Event): number => Number((event.target as HTMLInputElement).value);
    return html`<div class="row ${runToEnd ? "labelled" : ""}" role="group" aria-label=${text.label}>
      ${button(text.back, () => this.#seek(this.position - 1), { icon: "back", look, disabled: position === 0 })}
      ${button(text[toggle], () => this.#toggle(atEnd), { icon: toggle, look: runToEnd ? "" : "primary square" })}
      ${button(text.step, () => this.#seek(this.position + 1), { icon: "step", look: runToEnd ? "primary" : look, disabled: atEnd })}
      ${runToEnd ? button(text.runToEnd, () => this.#finish(), { icon: "end", disabled: atEnd }) : nothing}
      <div class="track">
        <input
          type="range"
          aria-label=${text.position}
          aria-valuetext=${text.positionOf(position, length)}
          max=${length}
          .value=${live(String(position))}
          @input=${(event: Event) => this.#seek(chosen(event))}
        />
        <select
          aria-label=${text.speed}
          title=${text.speed}
          @change=${(event: Event) => {
            ticker.speed = chosen(event);
          }}
        >
          ${speeds.map((speed) => html`<option value=${speed} ?selected=${speed === ticker.speed}>${speed}×</option>`)}
        </select>
        <slot></slot>
      </div>
    </div>`;
  }
}

define("tilepath-playback", Playback);
