import { css, html, type LitElement, nothing, type TemplateResult } from "lit";
import "../../board/board.js";
import { canMove, runTo } from "../../engine/coach.js";
import type { Question } from "../../engine/replay.js";
import type { Board, Move } from "../../engine/types.js";
import { button } from "../../ui/button.js";
import { controls } from "../../ui/controls.js";
import { define } from "../../ui/define.js";
import { LabComponent } from "../model/component.js";
import { nameOf, valueName } from "../model/labels.js";
import type { Feedback, Practice } from "../model/practice.js";

/** What Your turn asks, with the means to answer it, or the score. The nodes to choose from are on OPEN. */
class QuestionView extends LabComponent {
  static override styles = [
    controls,
    css`
      :host { display: block; padding: 0 4px; }
      .question { display: grid; flex: 1; align-content: start; gap: 6px; min-width: 0; outline: none; }
      h2 { font-size: 1.1em; line-height: 1.2; }
      small { color: var(--_tp-muted); font-size: 0.87em; line-height: 1.25; }
      .successor { display: flex; gap: 12px; }
      .successor > tilepath-board { flex: none; align-self: start; width: 44%; max-width: 12em; }
      form { display: grid; max-width: 18em; grid-template: auto auto / minmax(0, 1fr) 4.8em; align-items: start; gap: 6px 10px; }
      form div { grid-area: 1 / 2 / span 2; text-align: center; }
      input { width: 100%; }
      .row button { flex: auto; padding: 0 8px; }
    `,
  ];

  /** The feedback that was last drawn. */
  #feedback: Feedback | undefined;

  /** After an answer the focus moves on to where the next is given. */
  protected override async updated(): Promise<void> {
    const feedback = this.lab.practice?.feedback;
    const isAnswer = feedback !== this.#feedback && feedback?.said;
    this.#feedback = feedback;
    if (!isAnswer) return;
    const board = this.renderRoot.querySelector<LitElement>("[mode=play]");
    await board?.updateComplete;
    const input = this.renderRoot.querySelector("input");
    if (feedback.correct)
      (board ?? input ?? this.renderRoot.querySelector<HTMLElement>(".question"))?.focus();
    else input?.select();
  }

  protected override render(): unknown {
    const { practice, timeline } = this.lab;
    const text = this.messages.practice;
    if (!practice || !timeline.replay) return nothing;
    if (!practice.question) return this.#score(practice);
    if (practice.isChoosing) return this.#question(text.ask.choice);
    return this.#successor(practice, practice.question);
  }

  #question(heading: string, body: unknown = nothing): TemplateResult {
    return html`<div class="question" role="group" aria-labelledby="heading" tabindex="-1">
      <h2 id="heading">${heading}</h2>
      ${body}
    </div>`;
  }

  #score({ score, level }: Practice): TemplateResult {
    const { lab } = this;
    const text = this.messages.practice;
    return this.#question(
      score.done > 0 ? text.score(score.right, score.done) : text.ended,
      html`<div class="row">
        ${button(text.another, () => lab.dealAnother(), { look: "primary" })}
        ${button(text.again, () => lab.setPractice(level))}
      </div>`,
    );
  }

  /** The board is the parent's until its tile has been slid. Arrow keys move the blank, as the lab's letters do. */
  #successor(practice: Practice, { node, parent = node }: Question): TemplateResult {
    const isSliding = practice.part === "slide";
    const board: Board = isSliding ? parent.board : node.board;
    const slide = (moves: string): unknown => moves && practice.answer({ part: "slide", moves });
    // A tap ends in a mouse press, which would take the focus back from the field for h.
    return html`<div class="successor">
      <tilepath-board
        mode=${isSliding ? "play" : nothing}
        label=${isSliding ? nameOf(parent) : this.messages.practice.successor}
        .board=${board}
        @mousedown=${(event: Event) => event.preventDefault()}
        @pick=${({ detail }: CustomEvent<number>) => slide(runTo(board, detail))}
        @push=${({ detail }: CustomEvent<Move>) => canMove(board, detail) && slide(detail)}
      ></tilepath-board>
      ${isSliding ? this.#askSlide(nameOf(parent)) : practice.part === "h" ? this.#askH(practice) : this.#askKeep(practice)}
    </div>`;
  }

  #askSlide(parent: string): TemplateResult {
    const { common, practice: text } = this.messages;
    const ways = [...this.lab.timeline.rules.order].map((move) => common.directions[move as Move]);
    return this.#question(text.ask.slide(parent), html`<small>${text.order(ways)}</small>`);
  }

  #askH(practice: Practice): TemplateResult {
    const { common, practice: text } = this.messages;
    const { rules, setup } = this.lab.timeline;
    const onSubmit = (event: Event): void => {
      event.preventDefault();
      practice.answer({ part: "h", h: (event.target as HTMLFormElement).h.valueAsNumber });
    };
    return this.#question(
      text.ask.h,
      html`<small>${valueName("heuristic", rules.heuristic ?? "", this.messages)}</small>
        <form @submit=${onSubmit}>
          <input name="h" type="number" inputmode="decimal" min="0" step="any" required aria-label="h" placeholder="h" />
          <button class="primary" part="button">${text.check}</button>
          <div><tilepath-board .board=${setup.goal} label=${common.goal}></tilepath-board><small aria-hidden="true">${common.goal}</small></div>
        </form>`,
    );
  }

  #askKeep(practice: Practice): TemplateResult {
    const { lab, practice: text } = this.messages;
    const { duplicates = "all" } = this.lab.timeline.rules;
    const say = (keeps: boolean) => (): void => practice.answer({ part: "keep", keeps });
    return this.#question(
      text.ask.keep,
      html`<small>${text.discards(lab.flow.discarding[duplicates])}</small>
        <div class="row">${button(text.keep, say(true))}${button(text.discard, say(false))}</div>`,
    );
  }
}

define("tilepath-question", QuestionView);
