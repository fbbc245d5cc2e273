// The dialogs that the game opens on demand.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import "../../editor/editor.js";
import { checkAnswer } from "../../engine/coach.js";
import { type Boards, resolvePuzzle, samePuzzle } from "../../engine/rules.js";
import { button, choices } from "../../ui/button.js";
import "../../ui/dialog.js";
import { errorText } from "../../ui/error-text.js";
import { checkbox, errorNotice } from "../../ui/fields.js";
import type { DialogName } from "../model/model.js";
import { NOTATIONS } from "../model/saved.js";
import { renderNewGame } from "./new-game.js";
import type { Screen } from "./screen.js";

/** Far more than any solution needs, and few enough to scrub through. */
const LONGEST_ANSWER = 10_000;

const CONTENTS: Record<DialogName, (screen: Screen) => TemplateResult> = {
  newGame: renderNewGame,
  edit: renderEditor,
  more: renderMore,
  checkAnswer: renderAnswer,
  goal: renderGoal,
};

export function renderDialog(screen: Screen): unknown {
  const { model, messages } = screen;
  const { dialog } = model;
  if (!dialog) return nothing;
  return keyed(
    dialog,
    html`<tilepath-dialog
      class="${dialog}-dialog"
      heading=${dialog === "goal" ? messages.common.goal : messages.play[dialog]}
      @close=${() => model.showDialog(undefined)}
    >${CONTENTS[dialog](screen)}</tilepath-dialog>`,
  );
}

function renderEditor({ model, returnToBoard }: Screen): TemplateResult {
  const { start, goal } = model.game.puzzle;
  const onApply = ({ detail }: CustomEvent<Boards>): void => {
    const puzzle = resolvePuzzle(detail.start, { goal: detail.goal });
    if (!samePuzzle(puzzle, model.game.puzzle)) model.enter(puzzle, "entered");
    returnToBoard();
  };
  return html`<tilepath-editor
    .start=${start}
    .goal=${goal}
    .picture=${model.picture}
    @apply=${onApply}
  ></tilepath-editor>`;
}

function renderMore(screen: Screen): TemplateResult {
  const { model } = screen;
  const text = screen.messages.play;
  return html`<div class="stack">
    <div class="choices">
      ${button(text.checkAnswer, () => model.showDialog("checkAnswer"), { icon: "check" })}
      <slot name="more"></slot>
    </div>
    <div>
      ${setting(screen, "timer", text.showTimer)}
      ${setting(screen, "count", text.showCount)}
      ${setting(screen, "meter", text.showMeter)}
      ${model.picture ? setting(screen, "numbers", text.overlay) : nothing}
    </div>
    ${renderNotation(screen)}
  </div>`;
}

function renderAnswer(screen: Screen): TemplateResult {
  const { model, answer, error, update } = screen;
  const text = screen.messages.play;
  return html`<div class="stack">
    <label class="field">
      <span>${text.answer}</span>
      <textarea
        autofocus
        rows="3"
        spellcheck="false"
        autocapitalize="off"
        placeholder=${text.answerExample}
        aria-invalid=${error !== undefined}
        .value=${answer}
        @input=${(event: Event) => update({ answer: (event.target as HTMLTextAreaElement).value, error: undefined })}
      ></textarea>
    </label>
    ${renderError(screen)}
    ${renderNotation(screen)}
    <p class="muted" ?hidden=${model.games.own.assisted}>${text.checkIsHelp}</p>
    ${button(text.check, () => check(screen), { look: "primary" })}
  </div>`;
}

function check({ model, answer, update, returnToBoard }: Screen): void {
  const { start, goal } = model.game.puzzle;
  const { notation } = model.settings;
  try {
    const verdict = checkAnswer(start, goal, answer, notation);
    if (!verdict.played && !verdict.unplayed.length && !verdict.solves) {
      update({ error: ({ play }) => play.noAnswer });
    } else if (verdict.played.length > LONGEST_ANSWER) {
      update({ error: ({ play }) => play.answerTooLong(LONGEST_ANSWER) });
    } else {
      model.showAnswer(verdict, notation);
      returnToBoard();
    }
  } catch (error) {
    update({ error: (messages) => errorText(error, messages) });
  }
}

function renderGoal({ model, messages }: Screen): TemplateResult {
  const { goal } = model.game.puzzle;
  return html`<tilepath-board
    label=${messages.common.goal}
    .board=${goal}
    .goal=${goal}
    .picture=${model.picture}
    .numbers=${model.settings.numbers}
    .whole=${true}
  ></tilepath-board>`;
}

export function renderError({ error, messages }: Screen): TemplateResult | undefined {
  return error && errorNotice(error(messages));
}

function setting(
  { model }: Screen,
  name: "count" | "meter" | "timer" | "numbers",
  label: string,
): TemplateResult {
  const checked = name === "meter" ? model.showsMeter : model.settings[name];
  return checkbox(label, checked, () => model.change({ [name]: !checked }));
}

function renderNotation({ model, messages: { play: text } }: Screen): TemplateResult {
  const chosen = model.settings.notation;
  const buttons = NOTATIONS.map((notation) =>
    button(text.notations[notation], () => model.change({ notation }), {
      pressed: notation === chosen,
    }),
  );
  return choices(text.notation[chosen], buttons);
}
