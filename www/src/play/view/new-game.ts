// The New game dialog: the size and the difficulty of a fresh board. It also leads to the editor,
// whose own button a phone hides during a win.

import { html, type TemplateResult } from "lit";
import { choiceOf, goalAt } from "../../editor/goals.js";
import { LENGTHS } from "../../editor/pad.js";
import { button, choices } from "../../ui/button.js";
import { field, option, select } from "../../ui/fields.js";
import { DIFFICULTIES } from "../model/saved.js";
import type { Screen } from "./screen.js";

const USUAL_LENGTHS = [3, 4, 5, 6];

export function renderNewGame(screen: Screen): TemplateResult {
  const { model, messages, draft, update, returnToBoard } = screen;
  const text = messages.play;
  const { goal } = model.game.puzzle;
  const chosen = draft ?? { ...goal, difficulty: model.settings.difficulty };
  const choose = (change: Partial<typeof chosen>): void =>
    update({ draft: { ...chosen, ...change } });
  const start = (): void => {
    model.change({ difficulty: chosen.difficulty });
    model.shuffle(goalAt(choiceOf(goal), chosen));
    returnToBoard();
  };
  const squares = USUAL_LENGTHS.map((side) =>
    button(`${side}×${side}`, () => choose({ rows: side, cols: side }), {
      pressed: chosen.rows === side && chosen.cols === side,
    }),
  );
  const levels = DIFFICULTIES.map((difficulty) =>
    button(text.levels[difficulty], () => choose({ difficulty }), {
      pressed: difficulty === chosen.difficulty,
    }),
  );
  const sideField = (name: "rows" | "cols"): TemplateResult => {
    const label = messages.common[name];
    const options = LENGTHS.map((side) => option(side, `${side}`, chosen[name]));
    return field(
      label,
      select(label, options, (side) => choose({ [name]: Number(side) })),
    );
  };
  return html`<div class="stack">
    ${choices(messages.common.size, squares)}
    <div class="choices">${sideField("rows")} ${sideField("cols")}</div>
    ${choices(text.difficulty, levels)}
    ${button(text.begin, start, { look: "primary" })}
    ${button(messages.editor.pad.open, () => model.showDialog("edit"), { icon: "edit", look: "quiet" })}
    <slot name="new-game"></slot>
  </div>`;
}
