// Says that a puzzle is unsolvable, and offers the ways out.

import { html, type TemplateResult } from "lit";
import type { Picture } from "../board/pieces.js";
import { type Boards, type Puzzle, resolvePuzzle } from "../engine/rules.js";
import type { CommonMessages } from "../messages/common.js";
import { button } from "../ui/button.js";
import { goalButton, goalsOnOffer, nameOf } from "./goals.js";

/**
 * Nothing for a solvable puzzle. Each button calls `mend` with a pair that is solvable.
 *
 * A slip in the entry is far likelier than a faulty puzzle, so the advice to take one apart is folded away.
 */
export function unsolvableNotice(
  { start, goal, unsolvable }: Puzzle,
  messages: CommonMessages,
  mend: (boards: Boards) => void,
  picture?: Picture,
): TemplateResult | undefined {
  if (!unsolvable) return undefined;
  const { swap, swapped } = unsolvable;
  const text = messages.editor;
  const goalButtons = goalsOnOffer(start)
    .filter(({ goal }) => !resolvePuzzle(start, { goal }).unsolvable)
    .map(({ choice, goal }) =>
      goalButton(text.useGoal(nameOf(choice, messages)), () => mend({ start, goal }), {
        goal,
        picture,
      }),
    );
  return html`<div class="notice warning unsolvable">
    <p role="status"><strong>${text.unsolvable}</strong> ${text.checkEntry}</p>
    <div class="row" .style=${"margin-top:6px;gap:4px"}>
      ${goalButtons} ${button(text.swap(...swap), () => mend({ start: swapped, goal }))}
    </div>
    <details .style=${"margin-bottom:-10px"}>
      <summary>${text.bothRight}</summary>
      <p .style=${"padding-bottom:10px"}>${text.takeApart(...swap)}</p>
    </details>
  </div>`;
}
