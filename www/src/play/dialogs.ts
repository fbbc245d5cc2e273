// What opens on demand.

import { html, type LitElement, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import "../editor/editor.js";
import { errorText } from "../editor/error-text.js";
import type { Boards } from "../editor/unsolvable.js";
import { checkAnswer } from "../engine/coach.js";
import { button, choices } from "../ui/button.js";
import "../ui/dialog.js";
import "./new-game.js";
import type { NewGame } from "./new-game.js";
import { drawing } from "./pictures.js";
import { CHOICES } from "./saved.js";
import type { Notice, Screen } from "./screen.js";

/** Far more than any solution needs, and few enough to scrub through. */
const LONGEST_ANSWER = 10_000;

type Name = "newGame" | "edit" | "picture" | "more" | "checkAnswer" | "goal";

export class Dialogs {
  open: Name | undefined;

  readonly #host: LitElement;
  /** Kept after a check, so that a wrong answer can be mended. */
  #answer = "";
  #answerError: Notice | undefined;

  constructor(host: LitElement) {
    this.#host = host;
  }

  /** With no name, closes the one that is open. */
  show(name?: Name): void {
    this.open = name;
    this.#answerError = undefined;
    this.#host.requestUpdate();
  }

  /** On a phone, the player may have scrolled past the board to open the dialog. */
  #returnToBoard(): void {
    this.show();
    this.#host.renderRoot.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  }

  render(screen: Screen): unknown {
    const { open } = this;
    if (!open) return nothing;
    const { messages, locale } = screen;
    const content = {
      newGame: () => this.#renderNewGame(screen),
      edit: () => this.#renderEditor(screen),
      picture: () => renderPictures(screen),
      more: () => this.#renderMore(screen),
      checkAnswer: () => this.#renderAnswer(screen),
      goal: () => renderGoal(screen),
    }[open]();
    const dialog = html`<tilepath-dialog
      class="${open}-dialog"
      heading=${open === "goal" ? messages.common.goal : messages.play[open]}
      .locale=${locale}
      @close=${() => this.show()}
    >${content}</tilepath-dialog>`;
    return keyed(open, dialog);
  }

  #renderNewGame({ play, locale }: Screen): TemplateResult {
    const onStart = ({ detail: { goal, difficulty } }: CustomEvent<NewGame>): void => {
      play.change({ difficulty });
      play.shuffle(goal);
      this.#returnToBoard();
    };
    return html`<tilepath-new-game
      .locale=${locale}
      .goal=${play.game.puzzle.goal}
      .difficulty=${play.settings.difficulty}
      @start=${onStart}
    ></tilepath-new-game>`;
  }

  #renderEditor({ play, locale }: Screen): TemplateResult {
    const { start, goal } = play.game.puzzle;
    const onApply = ({ detail }: CustomEvent<Boards>): void => {
      const changed = JSON.stringify([start, goal]) !== JSON.stringify([detail.start, detail.goal]);
      if (changed) play.open(detail);
      else if (play.game.won) play.restart();
      this.#returnToBoard();
    };
    return html`<tilepath-editor .locale=${locale} .start=${start} .goal=${goal} @apply=${onApply}></tilepath-editor>`;
  }

  #renderMore(screen: Screen): TemplateResult {
    const text = screen.messages.play;
    return html`<div class="stack">
      ${button(text.checkAnswer, () => this.show("checkAnswer"), { icon: "check" })}
      <div>${checkbox(screen, "meter", text.showMeter)} ${checkbox(screen, "timer", text.showTimer)}</div>
      ${renderNotation(screen)}
      <p class="muted">${text.help}</p>
    </div>`;
  }

  #renderAnswer(screen: Screen): TemplateResult {
    const { messages } = screen;
    const text = messages.play;
    const error = this.#answerError?.(messages);
    const onInput = (event: Event): void => {
      this.#answer = (event.target as HTMLTextAreaElement).value;
    };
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
          .value=${this.#answer}
          @input=${onInput}
        ></textarea>
      </label>
      ${error && html`<p class="notice error" role="alert">${error}</p>`}
      ${renderNotation(screen)}
      ${button(text.check, () => this.#check(screen), { look: "primary" })}
    </div>`;
  }

  #check({ play }: Screen): void {
    const { start, goal } = play.game.puzzle;
    try {
      const verdict = checkAnswer(start, goal, this.#answer, play.settings.notation);
      if (!verdict.played && !verdict.unplayed.length && !verdict.solves) {
        this.#answerError = (messages) => messages.play.noAnswer;
      } else if (verdict.played.length > LONGEST_ANSWER) {
        this.#answerError = (messages) => messages.play.answerTooLong(LONGEST_ANSWER);
      } else {
        play.showAnswer(verdict);
        this.#returnToBoard();
      }
    } catch (error) {
      this.#answerError = (messages) => errorText(error, messages);
    }
    this.#host.requestUpdate();
  }
}

function checkbox(
  { play }: Screen,
  name: "meter" | "timer" | "numbers",
  label: string,
): TemplateResult {
  const checked = play.settings[name];
  return html`<label class="check">
    <input type="checkbox" .checked=${checked} @change=${() => play.change({ [name]: !checked })} />
    ${label}
  </label>`;
}

function renderNotation({ play, messages }: Screen): TemplateResult {
  const text = messages.play;
  return choices(
    text.notation,
    CHOICES.notation.map((notation) =>
      button(text.notations[notation], () => play.change({ notation }), {
        pressed: notation === play.settings.notation,
      }),
    ),
  );
}

function renderGoal({ play, picture, locale, messages }: Screen): TemplateResult {
  const { goal } = play.game.puzzle;
  return html`<tilepath-board
    label=${messages.common.goal}
    .locale=${locale}
    .board=${goal}
    .goal=${goal}
    .picture=${picture}
    .numbers=${play.settings.numbers}
    .whole=${true}
  ></tilepath-board>`;
}

function renderPictures(screen: Screen): TemplateResult {
  const { play, photo, notice, messages } = screen;
  const text = messages.play;
  const { goal } = play.game.puzzle;
  const pictures = { none: undefined, drawing: drawing(), photo };
  const kinds = CHOICES.picture.filter((kind) => kind === "none" || pictures[kind]);
  const onFile = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) screen.choosePhoto(input.files[0]);
    input.value = "";
  };
  return html`<div class="stack">
    <div class="choices gallery">
      ${kinds.map(
        (
          kind,
        ) => html`<button type="button" aria-pressed=${kind === play.settings.picture} @click=${() => play.change({ picture: kind })}>
          <tilepath-board mode="thumbnail" .board=${goal} .goal=${pictures[kind] && goal} .picture=${pictures[kind]} .whole=${true}></tilepath-board>
          ${text.pictures[kind]}
        </button>`,
      )}
    </div>
    <label class="button file">
      <input class="visually-hidden" type="file" accept="image/*" @change=${onFile} />
      ${text.choosePhoto}
    </label>
    ${notice && html`<p class="notice error" role="alert">${notice(messages)}</p>`}
    <p class="muted">${text.photoHelp}</p>
    ${checkbox(screen, "numbers", text.overlay)}
  </div>`;
}
