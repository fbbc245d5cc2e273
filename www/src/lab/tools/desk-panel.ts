import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import "../../board/board.js";
import type { Board } from "../../engine/types.js";
import type { Messages } from "../../messages/index.js";
import { type LabCase, Panel } from "./panel.js";

/** The core has the true distance of every board up to this size. */
export const MAX_TABULATED_CELLS = 10;

/** A panel of examples or experiments. */
export class DeskPanel extends Panel {
  static override styles: CSSResultGroup = [
    Panel.styles,
    css`
      .case { display: grid; grid-template-columns: 84px minmax(0, 1fr); align-items: center; gap: 14px; }
      .case > div { display: grid; justify-items: start; gap: 6px; }
    `,
  ];

  protected override get text(): Messages["report"] & Messages["desk"] {
    return { ...this.messages.report, ...this.messages.desk };
  }

  /** Passes on the request of a panel inside this one. */
  protected readonly forward = ({ detail }: CustomEvent<LabCase>): void => this.open(detail);

  /** A card with a small board beside the words about it. */
  protected caseCard(board: Board, words: TemplateResult): TemplateResult {
    return html`<div class="card case">
      <tilepath-board .board=${board} .locale=${this.locale}></tilepath-board><div>${words}</div>
    </div>`;
  }
}
