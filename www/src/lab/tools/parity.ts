import { css, html, nothing, type TemplateResult } from "lit";
import { countInversions } from "../../engine/report.js";
import type { Board } from "../../engine/types.js";
import { define } from "../../ui/define.js";
import { Panel } from "./panel.js";

/** For an unsolvable puzzle: the textbook proof, counted on its two boards. */
class Parity extends Panel {
  static override styles = [
    Panel.styles,
    css`
      .columns { grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--cols) * 48px), 1fr)); }
      .card { justify-items: center; gap: 8px; text-align: center; }
      tilepath-board { width: 100%; max-width: calc(var(--cols) * 48px); }
      `,
  ];

  protected override render(): TemplateResult {
    const { start, goal, messages } = this;
    const text = this.text.parity;

    return html`<div class="stack">
      <p>${text.inversions}</p>
      <div class="columns" .style=${`--cols:${start.cols}`}>
        ${this.#renderCount(messages.common.start, start)}
        ${this.#renderCount(messages.common.goal, goal)}
      </div>
      <p>${text.invariant(start.cols - 1)}</p>
      <p class="notice warning">${text.differ}</p>
    </div>`;
  }

  #renderCount(name: string, board: Board): TemplateResult {
    const text = this.text.parity;
    const { smallerAfter, inversions, blankRow, total } = countInversions(board);
    const notes = smallerAfter.map((smaller, cell) => (board.tiles[cell] ? smaller : undefined));
    const terms = smallerAfter.filter((smaller) => smaller > 0);
    return html`<div class="card stack">
      <h3>${name}</h3>
      <tilepath-board label=${name} .board=${board} .notes=${notes} .locale=${this.locale}></tilepath-board>
      <p class="muted note">
        ${text.sum(terms.length > 1 ? `${terms.join(" + ")} = ${inversions}` : `${inversions}`)}
        ${blankRow ? html`<br>${text.blankRow(blankRow)}` : nothing}
      </p>
      <strong>${text.verdict(blankRow ? `${inversions} + ${blankRow} = ${total}` : `${total}`, total % 2 === 1)}</strong>
    </div>`;
  }
}

define("tilepath-parity", Parity);
