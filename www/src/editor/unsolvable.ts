// Says that a puzzle is unsolvable, and offers the ways out.

import { html, type TemplateResult } from "lit";
import { type Boards, type Puzzle, resolveGoal, sizeOf } from "../engine/rules.js";
import type { CommonMessages } from "../messages/common.js";
import { button } from "../ui/button.js";

/** Nothing for a solvable puzzle. Each button calls `mend` with a pair that is solvable. */
export function unsolvableNotice(
  { start, goal, unsolvable }: Puzzle,
  { editor: text }: CommonMessages,
  mend: (boards: Boards) => void,
): TemplateResult | undefined {
  if (!unsolvable) return undefined;
  const { swap, swapped, reachableGoals } = unsolvable;
  return html`<div class="notice warning stack">
    <p role="status">
      <strong>${text.unsolvable}</strong> ${text.whyUnsolvable(...swap)}
    </p>
    <div class="row">
      ${button(text.swap(...swap), () => mend({ start: swapped, goal }), { icon: "swap" })}
      ${reachableGoals.map((name) =>
        button(text.useGoal(name), () =>
          mend({ start, goal: resolveGoal({ goal: name, size: sizeOf(start) }) }),
        ),
      )}
    </div>
  </div>`;
}
