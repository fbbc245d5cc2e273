import { css, html, nothing, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { type Figure, toSvg } from "../../figure/figure.js";
import { saveFigure } from "../../figure/save.js";
import { onScreen } from "../../figure/screen.js";
import { button } from "../../ui/button.js";
import { Component } from "../../ui/component.js";
import { controls } from "../../ui/controls.js";
import { define } from "../../ui/define.js";

/** The width of a page's text, in CSS pixels. */
const PRINT_WIDTH = 640;

export const DOWNLOAD_ICON = "M12 4v11M7 11l5 5 5-5M5 20h14";

/** A figure that is drawn to fit its container, with buttons that save it for print. */
class FigureView extends Component {
  static override properties = {
    draw: { attribute: false },
    name: {},
    width: { state: true },
    failed: { state: true },
  };
  static override styles = [
    controls,
    onScreen,
    css`
      :host { display: block; overflow: hidden; border: 1px solid var(--line); border-radius: 14px; background: var(--raised); }
      [role="img"] { padding: 4px; contain: inline-size; }
      [role="img"] svg { display: block; max-width: 100%; height: auto; max-height: var(--figure-height, none); margin: auto; font-family: inherit; }
      @media (forced-colors: active) { [role="img"] svg { forced-color-adjust: none; } }
      .row { justify-content: end; gap: 0; padding: 0 4px 4px; font-size: 13px; }
      .row button { padding: 0 10px; color: var(--muted); }
      `,
  ];

  declare draw: (width: number) => Figure;
  /** Of the saved file, without its extension. */
  declare name: string;
  declare private width: number | undefined;
  declare private failed: boolean;

  /** Drawing changes the height, which an observer's own callback must not do. */
  #sizes = new ResizeObserver(() =>
    requestAnimationFrame(() => {
      this.width = this.clientWidth - 8;
    }),
  );

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sizes.disconnect();
  }

  protected override render(): TemplateResult {
    const text = this.messages.report;
    const figure = this.draw(Math.max(this.width ?? this.clientWidth - 8, 240));
    const saveButton = (format: "svg" | "png"): TemplateResult =>
      button(
        text.save(format.toUpperCase()),
        async () => {
          this.failed = !(await saveFigure(this.name, this.draw(PRINT_WIDTH), format));
        },
        { look: "quiet", icon: DOWNLOAD_ICON },
      );
    return html`<div role="img" aria-label=${figure.title}>${unsafeHTML(toSvg(figure))}</div>
      <div class="row">${saveButton("svg")}${saveButton("png")}</div>
      ${this.failed ? html`<p class="notice error" role="alert">${text.saveFailed}</p>` : nothing}`;
  }
}

define("tilepath-figure", FigureView);
