// A figure that is drawn to fit its place on the screen, with buttons that save it for print.

import { css, html, nothing, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { type Figure, toSvg } from "../../figure/figure.js";
import { onScreen } from "../../figure/screen.js";
import type { ToolMessages } from "../../messages/tools.js";
import { button } from "../../ui/button.js";
import { Component } from "../../ui/component.js";
import { controls } from "../../ui/controls.js";
import { define } from "../../ui/define.js";
import { errorNotice } from "../../ui/fields.js";
import { withCaption } from "./caption.js";
import { saveFigure } from "./save.js";

/** The width of a page's text, in CSS pixels. */
const PRINT_WIDTH = 640;
const MIN_WIDTH = 240;
const PADDING = 4;

interface Drawing {
  draw(width: number): Figure;
  /** Without its extension. */
  fileName: string;
  /** The lines under the saved figure. On the screen, the tool around it says the same. */
  caption?: string[];
}

export function figureView(drawing: Drawing): TemplateResult {
  return html`<tilepath-figure .drawing=${drawing}></tilepath-figure>`;
}

class FigureView extends Component<ToolMessages> {
  static override properties = { drawing: { attribute: false }, failed: { state: true } };
  static override styles = [
    controls,
    onScreen,
    css`
      :host { display: block; overflow: hidden; border: 1px solid var(--_tp-line); border-radius: 14px; background: var(--_tp-raised); }
      [role="img"] { padding: ${PADDING}px; contain: inline-size; }
      [role="img"] svg { display: block; max-width: 100%; height: auto; max-height: var(--_tp-figure-height, none); margin: auto; font-family: inherit; }
      @media (forced-colors: active) { [role="img"] svg { forced-color-adjust: none; } }
      .row { justify-content: end; gap: 0; padding: 0 4px 4px; font-size: 13px; }
      .row button { padding: 0 10px; color: var(--_tp-muted); }
    `,
  ];

  declare drawing: Drawing;
  declare private failed: boolean;

  /** Drawing changes the height, which an observer must not do in its own callback. */
  readonly #sizes = new ResizeObserver(() => requestAnimationFrame(() => this.requestUpdate()));

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sizes.disconnect();
  }

  protected override render(): TemplateResult {
    const text = this.messages.tools;
    const figure = this.drawing.draw(Math.max(this.clientWidth - 2 * PADDING, MIN_WIDTH));
    const saveButton = (format: "svg" | "png"): TemplateResult =>
      button(text.save(format.toUpperCase()), () => this.#save(format), {
        look: "quiet",
        icon: "download",
      });
    return html`<div role="img" aria-label=${figure.title}>${unsafeHTML(toSvg(figure))}</div>
      <div class="row">${saveButton("svg")}${saveButton("png")}</div>
      ${this.failed ? errorNotice(text.saveFailed) : nothing}`;
  }

  async #save(format: "svg" | "png"): Promise<void> {
    const { draw, fileName, caption = [] } = this.drawing;
    this.failed = !(await saveFigure(fileName, withCaption(draw(PRINT_WIDTH), caption), format));
  }
}

define("tilepath-figure", FigureView);
