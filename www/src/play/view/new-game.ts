// The New game dialog: the size and the difficulty of a fresh board.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { goalName, resolveGoal, sizeOf } from "../../engine/rules.js";
import { button, choices } from "../../ui/button.js";
import { DIFFICULTIES } from "../model/saved.js";
import type { Screen } from "./screen.js";

const USUAL_SIDES = [3, 4, 5, 6];
const SIDES = [2, 3, 4, 5, 6, 7, 8, 9, 10];

export function renderNewGame(screen: Screen): TemplateResult {
  const { model, messages, draft, update, returnToBoard } = screen;
  const text = messages.play;
  const { goal } = model.game.puzzle;
  const chosen = draft ?? { ...goal, difficulty: model.settings.difficulty };
  const choose = (change: Partial<typeof chosen>): void =>
    update({ draft: { ...chosen, ...change } });
  const start = (): void => {
    const size = `${chosen.rows}x${chosen.cols}`;
    model.change({ difficulty: chosen.difficulty });
    // A goal that has a name, such as the spiral, carries over to another size.
    model.shuffle(size === sizeOf(goal) ? goal : resolveGoal({ goal: goalName(goal), size }));
    returnToBoard();
  };
  const squares = USUAL_SIDES.map((side) =>
    button(`${side}×${side}`, () => choose({ rows: side, cols: side }), {
      pressed: chosen.rows === side && chosen.cols === side,
    }),
  );
  const levels = DIFFICULTIES.map((difficulty) =>
    button(text.levels[difficulty], () => choose({ difficulty }), {
      pressed: difficulty === chosen.difficulty,
    }),
  );
  const select = (name: "rows" | "cols"): TemplateResult => html`<label class="field">
    <span>${messages.common[name]}</span>
    <select @change=${(event: Event) => choose({ [name]: Number((event.target as HTMLSelectElement).value) })}>
      ${SIDES.map((side) => html`<option .selected=${live(side === chosen[name])}>${side}</option>`)}
    </select>
  </label>`;
  return html`<div class="stack">
    ${choices(messages.common.size, squares)}
    <div class="choices">${select("rows")} ${select("cols")}</div>
    ${choices(text.difficulty, levels)}
    ${button(text.begin, start, { look: "primary" })}
    <slot name="new-game"></slot>
  </div>`;
}
