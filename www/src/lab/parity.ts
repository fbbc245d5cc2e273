// For an unsolvable puzzle: the textbook proof, counted on its two boards.

import { css, html, nothing, type TemplateResult } from "lit";
import { countInversions } from "../engine/parity.js";
import type { Board } from "../engine/types.js";
import type { LabMessages } from "../messages/lab.js";

const TILE_PX = 48;

export const parityStyles = css`
  .parity p:not(.notice) { max-width: 62em; }
  .both-boards { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--_tp-column)), 1fr)); gap: 12px; }
  .inversions { justify-items: center; gap: 8px; text-align: center; }
  .inversions p { font-size: 13px; }
  .inversions tilepath-board { width: 100%; max-width: var(--_tp-column); }
`;

export function parityProof(start: Board, goal: Board, messages: LabMessages): TemplateResult {
  const text = messages.lab.parity;
  return html`<div class="stack">
    <p>${text.inversions}</p>
    <div class="both-boards" .style=${`--_tp-column:${start.cols * TILE_PX}px`}>
      ${inversionsCard(messages.common.start, start, messages)}
      ${inversionsCard(messages.common.goal, goal, messages)}
    </div>
    <p>${text.invariant(start.cols - 1)}</p>
    <p class="notice warning">${text.differ}</p>
  </div>`;
}

function inversionsCard(name: string, board: Board, { lab }: LabMessages): TemplateResult {
  const text = lab.parity;
  const { smallerAfter, inversions, blankRow, total } = countInversions(board);
  const notes = smallerAfter.map((smaller, cell) => (board.tiles[cell] ? smaller : undefined));
  const terms = smallerAfter.filter((smaller) => smaller > 0);
  const sum = terms.length > 1 ? `${terms.join(" + ")} = ${inversions}` : `${inversions}`;
  const withRow = blankRow ? `${inversions} + ${blankRow} = ${total}` : `${total}`;
  return html`<div class="card stack inversions">
    <h3>${name}</h3>
    <tilepath-board label=${name} .board=${board} .notes=${notes}></tilepath-board>
    <p class="muted">${text.sum(sum)} ${blankRow ? html`<br />${text.blankRow(blankRow)}` : nothing}</p>
    <strong>${text.verdict(withRow, total % 2 === 1)}</strong>
  </div>`;
}
