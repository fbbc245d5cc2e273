import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { type Notation, opposite } from "../engine/coach.js";
import { Component } from "../ui/component.js";
import { controls } from "../ui/controls.js";
import { define } from "../ui/define.js";
import { icon } from "../ui/icons.js";

/** A longer list is shown a page at a time, which keeps each step of a playback cheap. */
const PAGE = 400;

/** The letters of a playback. Fires `seek` with a position, and `switch` for the other notation. */
class MoveList extends Component {
  static override properties = {
    moves: { attribute: false },
    position: { attribute: false },
    wasted: { attribute: false },
    notation: { attribute: false },
    illegal: { attribute: false },
  };
  static override styles = [
    controls,
    css`
      ol {
        position: relative;
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(24px, 1fr));
        gap: 2px;
        max-height: 88px;
        margin: 0;
        padding: 0;
        overflow-y: auto;
        font: 14px / 24px var(--mono);
        list-style: none;
        scrollbar-width: thin;
      }
      li { position: relative; border-radius: 6px; background: color-mix(in srgb, var(--line) 45%, transparent); text-align: center; cursor: pointer; }
      .wasted {
        background: color-mix(in srgb, var(--warning) 14%, var(--background));
        color: var(--warning);
        font-weight: 700;
        text-decoration: line-through;
      }
      .illegal { color: var(--danger); font-weight: 700; cursor: default; }
      [aria-current] { background: var(--accent); color: var(--accent-text); font-weight: 700; }
      .wasted[aria-current] { background: var(--warning); color: var(--background); }
      button { margin: -6px 0 2px -6px; padding: 0 6px; color: var(--muted); font-size: 13px; }
      .icon { width: 15px; }
      @media (forced-colors: active) { [aria-current] { border: 2px solid Highlight; } }
    `,
  ];

  /** Moves of the blank. */
  declare moves: string;
  /** How many have been made. The last of those is marked. */
  declare position: number;
  declare wasted: Uint8Array | undefined;
  declare notation: Exclude<Notation, "numbers">;
  /** The letter, as it was written, at which an answer stopped. */
  declare illegal: string | undefined;

  protected override render(): TemplateResult {
    const text = this.messages.play;
    const first = Math.max(0, Math.floor((this.position - 1) / PAGE) * PAGE);
    const page = this.moves.slice(first, first + PAGE);
    const letters = [...(this.notation === "tile" ? opposite(page) : page)];
    return html`
      <button type="button" class="quiet" title=${text.switchNotation} @click=${() => this.emit("switch")}>
        ${text.movesOf[this.notation]}${icon("swap")}
      </button>
      <ol tabindex="0" start=${first + 1} aria-label=${text.moveList}>
        ${letters.map((letter, offset) => this.#renderMove(letter, first + offset))}
        ${first + PAGE < this.moves.length ? this.#renderMove("…", first + PAGE) : this.illegal && html`<li class="illegal">${this.illegal}✕</li>`}
      </ol>`;
  }

  #renderMove(letter: string, index: number): TemplateResult {
    const wasted = this.wasted?.[index];
    return html`<li
      class=${wasted ? "wasted" : ""}
      aria-current=${index + 1 === this.position ? "step" : nothing}
      @click=${() => this.emit("seek", index + 1)}
    >${letter}${wasted ? html`<span class="visually-hidden"> ${this.messages.play.wastedMove}</span>` : nothing}</li>`;
  }

  /** Keeps the current move in view, without scrolling the page as `scrollIntoView` would. */
  protected override updated(changed: PropertyValues): void {
    if (!changed.has("position")) return;
    const list = this.renderRoot.querySelector("ol") as HTMLElement;
    const current = list.querySelector<HTMLElement>("[aria-current]");
    list.scrollTop = current ? current.offsetTop - current.offsetHeight - 2 : 0;
  }
}

define("tilepath-move-list", MoveList);
