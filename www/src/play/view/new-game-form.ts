import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type Difficulty, goalName, resolveGoal, sizeOf } from "../../engine/rules.js";
import type { Board } from "../../engine/types.js";
import type { PlayMessages } from "../../messages/play.js";
import { button, choices } from "../../ui/button.js";
import { Component } from "../../ui/component.js";
import { define } from "../../ui/define.js";
import { DIFFICULTIES } from "../model/saved.js";

const USUAL_SIDES = [3, 4, 5, 6];
const SIDES = [2, 3, 4, 5, 6, 7, 8, 9, 10];

export interface NewGame {
  goal: Board;
  difficulty: Difficulty;
}

/** Holds a choice of size and difficulty until Start, which fires `start` with a `NewGame`. */
class NewGameForm extends Component<PlayMessages> {
  static override properties = {
    goal: { attribute: false },
    difficulty: { attribute: false },
    shape: { state: true },
  };

  /** The goal of the game in play. */
  declare goal: Board;
  declare difficulty: Difficulty;
  declare private shape: { rows: number; cols: number };

  protected override willUpdate(): void {
    this.shape ??= this.goal;
  }

  /** A goal that has a name carries over to another size. */
  #start(): void {
    const size = `${this.shape.rows}x${this.shape.cols}`;
    const sameSize = size === sizeOf(this.goal);
    const goal = sameSize ? this.goal : resolveGoal({ goal: goalName(this.goal), size });
    this.emit("start", { goal, difficulty: this.difficulty } satisfies NewGame);
  }

  #reshape(shape: { rows?: number; cols?: number }): void {
    this.shape = { ...this.shape, ...shape };
  }

  protected override render(): TemplateResult {
    const text = this.messages.play;
    const { rows, cols } = this.shape;
    const square = (side: number): TemplateResult =>
      button(`${side}×${side}`, () => this.#reshape({ rows: side, cols: side }), {
        pressed: rows === side && cols === side,
      });
    const level = (difficulty: Difficulty): TemplateResult =>
      button(text.levels[difficulty], () => Object.assign(this, { difficulty }), {
        pressed: difficulty === this.difficulty,
      });
    return html`<div class="stack">
      ${choices(text.size, USUAL_SIDES.map(square))}
      <div class="choices">
        ${this.#renderSide("rows", text.rows)} ${this.#renderSide("cols", text.columns)}
      </div>
      ${choices(text.difficulty, DIFFICULTIES.map(level))}
      ${button(text.begin, () => this.#start(), { look: "primary" })}
    </div>`;
  }

  #renderSide(name: "rows" | "cols", label: string): TemplateResult {
    const onChange = (event: Event): void =>
      this.#reshape({ [name]: Number((event.target as HTMLSelectElement).value) });
    const option = (side: number): TemplateResult =>
      html`<option .selected=${live(side === this.shape[name])}>${side}</option>`;
    return html`<label class="field">
      <span>${label}</span>
      <select @change=${onChange}>${SIDES.map(option)}</select>
    </label>`;
  }
}

define("tilepath-new-game", NewGameForm);
