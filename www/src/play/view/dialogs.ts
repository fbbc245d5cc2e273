// The dialogs that the game opens on demand.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import "../../editor/editor.js";
import type { Boards } from "../../editor/unsolvable.js";
import { checkAnswer } from "../../engine/coach.js";
import { resolvePuzzle } from "../../engine/rules.js";
import { button, choices } from "../../ui/button.js";
import "../../ui/dialog.js";
import { errorText } from "../../ui/error-text.js";
import { samePuzzle } from "../model/game.js";
import { NOTATIONS, PICTURES } from "../model/saved.js";
import { renderNewGame } from "./new-game.js";
import { renderRecords } from "./records.js";
import type { DialogName, Screen } from "./screen.js";

/** Far more than any solution needs, and few enough to scrub through. */
const LONGEST_ANSWER = 10_000;

const CONTENTS: Record<DialogName, (screen: Screen) => TemplateResult> = {
  newGame: renderNewGame,
  edit: renderEditor,
  picture: renderPictures,
  more: renderMore,
  checkAnswer: renderAnswer,
  records: renderRecords,
  goal: renderGoal,
};

export function renderDialog(screen: Screen): unknown {
  const { dialog, messages, update } = screen;
  if (!dialog) return nothing;
  return keyed(
    dialog,
    html`<tilepath-dialog
      class="${dialog}-dialog"
      heading=${dialog === "goal" ? messages.common.goal : messages.play[dialog]}
      @close=${() => update({ dialog: undefined })}
    >${CONTENTS[dialog](screen)}</tilepath-dialog>`,
  );
}

function renderEditor({ model, returnToBoard }: Screen): TemplateResult {
  const { start, goal } = model.game.puzzle;
  const onApply = ({ detail }: CustomEvent<Boards>): void => {
    const puzzle = resolvePuzzle(detail.start, { goal: detail.goal });
    if (!samePuzzle(puzzle, model.game.puzzle)) {
      model.open(puzzle, { origin: "entered" });
      if (model.game.won) model.restart();
    }
    returnToBoard();
  };
  return html`<tilepath-editor .start=${start} .goal=${goal} @apply=${onApply}></tilepath-editor>`;
}

function renderMore(screen: Screen): TemplateResult {
  const text = screen.messages.play;
  return html`<div class="stack">
    <div class="choices">
      ${button(text.checkAnswer, () => screen.update({ dialog: "checkAnswer" }), { icon: "check" })}
      ${button(text.records, () => screen.update({ dialog: "records" }), { icon: "star" })}
    </div>
    <div>
      ${checkbox(screen, "timer", text.showTimer)}
      ${checkbox(screen, "count", text.showCount)}
      ${checkbox(screen, "meter", text.showMeter)}
    </div>
    ${renderNotation(screen)}
  </div>`;
}

function renderAnswer(screen: Screen): TemplateResult {
  const { answer, error, update } = screen;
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
        @input=${(event: Event) => update({ answer: (event.target as HTMLTextAreaElement).value })}
      ></textarea>
    </label>
    ${renderError(screen)}
    ${renderNotation(screen)}
    ${button(text.check, () => check(screen), { look: "primary" })}
  </div>`;
}

function check({ model, answer, update, returnToBoard }: Screen): void {
  const { start, goal } = model.game.puzzle;
  const { notation } = model.profile.settings;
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
    .picture=${model.profile.picture()}
    .numbers=${model.profile.settings.numbers}
    .whole=${true}
  ></tilepath-board>`;
}

function renderPictures(screen: Screen): TemplateResult {
  const { model, choosePhoto } = screen;
  const { profile } = model;
  const { goal } = model.game.puzzle;
  const text = screen.messages.play;
  const kinds = PICTURES.filter((kind) => kind === "none" || profile.picture(kind));
  const choice = (kind: (typeof PICTURES)[number]): TemplateResult => html`<button
    type="button"
    aria-pressed=${kind === profile.settings.picture}
    @click=${() => model.change({ picture: kind })}
  >
    <tilepath-board
      mode="thumbnail"
      .board=${goal}
      .goal=${profile.picture(kind) && goal}
      .picture=${profile.picture(kind)}
      .whole=${true}
    ></tilepath-board>
    ${text.pictures[kind]}
  </button>`;
  const onFile = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) choosePhoto(input.files[0]);
    input.value = "";
  };
  return html`<div class="stack">
    <div class="choices gallery">${kinds.map(choice)}</div>
    <input id="photo" class="visually-hidden" type="file" accept="image/*" @change=${onFile} />
    <label class="button" for="photo">${text.choosePhoto}</label>
    ${renderError(screen)}
    <p class="muted">${text.photoHelp}</p>
    ${checkbox(screen, "numbers", text.overlay)}
  </div>`;
}

export function renderError({ error, messages }: Screen): TemplateResult | undefined {
  return error && html`<p class="notice error" role="alert">${error(messages)}</p>`;
}

function checkbox(
  { model }: Screen,
  name: "count" | "meter" | "timer" | "numbers",
  label: string,
): TemplateResult {
  const checked = model.profile.settings[name] ?? true;
  return html`<label class="check">
    <input type="checkbox" .checked=${checked} @change=${() => model.change({ [name]: !checked })} />
    ${label}
  </label>`;
}

function renderNotation({ model, messages: { play: text } }: Screen): TemplateResult {
  const chosen = model.profile.settings.notation;
  const buttons = NOTATIONS.map((notation) =>
    button(text.notations[notation], () => model.change({ notation }), {
      pressed: notation === chosen,
    }),
  );
  return choices(text.notation[chosen], buttons);
}
