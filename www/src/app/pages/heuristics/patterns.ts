// Pattern databases by touch: the board on which tiles are picked, and each pattern's solution.

import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import "../../../board/board.js";
import type { ExplainedTerm, Lookup } from "../../../engine/formula.js";
import { step } from "../../../engine/rules.js";
import type { Board } from "../../../engine/types.js";
import { formatNumber } from "../../../figure/text.js";
import { refusalOf } from "../../../lab/heuristic-field.js";
import { button, choices } from "../../../ui/button.js";
import { Component } from "../../../ui/component.js";
import { controls } from "../../../ui/controls.js";
import { define } from "../../../ui/define.js";
import { errorNotice } from "../../../ui/fields.js";
import { Ticker } from "../../../ui/ticker.js";
import type { HeuristicsMessages } from "./messages.js";
import { formulaOf, LETTERS, type Patterns, patternsOf, toggled } from "./picked.js";

const STEP_MS = 450;

/** A board on which to pick the tiles of two patterns. It fires `choose` with each new formula. */
class PatternPicker extends Component<HeuristicsMessages> {
  static override properties = {
    board: { attribute: false },
    goal: { attribute: false },
    formula: { attribute: false },
    into: { state: true },
    isTooLarge: { state: true },
  };
  static override styles = [
    controls,
    css`
      :host { display: grid; gap: 12px; }
      .row > * { flex: 1; }
      .row, p { font-size: 13px; }
    `,
  ];

  declare board: Board;
  declare goal: Board;
  declare formula: string;
  /** The pattern that a tap adds to. */
  declare private into: number;
  declare private isTooLarge: boolean;

  /** The picks are kept here too, since a formula cannot say that A is empty and only B has tiles. */
  #patterns = patternsOf("");

  protected override willUpdate(changed: PropertyValues): void {
    this.into ??= 0;
    if (changed.has("formula") && formulaOf(this.#patterns) !== this.formula) {
      [this.#patterns, this.isTooLarge] = [patternsOf(this.formula), false];
    }
  }

  #change(patterns: Patterns): void {
    this.isTooLarge = refusalOf(this.goal, formulaOf(patterns)) !== undefined;
    if (this.isTooLarge) return;
    const hasTiles = [patterns, this.#patterns].some(({ tiles }) => tiles.flat().length > 0);
    this.#patterns = patterns;
    if (hasTiles) this.emit("choose", formulaOf(patterns));
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { board, into } = this;
    const text = this.messages.heuristics;
    const patterns = this.#patterns;
    const isEmpty = patterns.tiles.flat().length === 0;
    const tap = ({ detail: cell }: CustomEvent<number>): void => {
      if (board.tiles[cell]) this.#change(toggled(patterns, board.tiles[cell], into));
    };
    const fill = (letter: string, index: number): TemplateResult =>
      button(letter, () => Object.assign(this, { into: index }), {
        pressed: index === into,
      });
    const combineBy = (combine: Patterns["combine"]): TemplateResult =>
      button(text.combine[combine], () => this.#change({ ...patterns, combine }), {
        pressed: combine === patterns.combine && (isEmpty || formulaOf(patterns) === this.formula),
      });
    return html`<tilepath-board
        mode="pick"
        .board=${board}
        .kept=${patterns.tiles.flat()}
        .marked=${patterns.tiles[into].map((tile) => board.tiles.indexOf(tile))}
        .notes=${board.tiles.map((tile) => LETTERS[patterns.tiles.findIndex((own) => own.includes(tile))])}
        @pick=${tap}
      ></tilepath-board>
      <div class="row">
        ${choices(text.fill, LETTERS.map(fill))}
        ${choices(text.combine.label, [combineBy("additive"), combineBy("max")])}
      </div>
      ${isEmpty ? html`<p class="muted">${text.tap}</p>` : nothing}
      ${this.isTooLarge ? errorNotice(text.tooLarge) : nothing}`;
  }
}

/** A pattern's view of a board, which plays the moves that its table counts. */
class PatternSolution extends Component<HeuristicsMessages> {
  static override properties = { board: { attribute: false }, term: { attribute: false } };
  static override styles = [
    controls,
    css`
      :host { display: grid; grid-template-columns: 112px minmax(0, 1fr); align-items: center; gap: 12px; font-size: 13px; }
      div { display: grid; justify-items: start; gap: 2px; }
      button { margin-top: 4px; padding: 0 10px; }
    `,
  ];

  declare board: Board;
  declare term: ExplainedTerm & { database: Lookup };

  #done = 0;
  readonly #ticker = new Ticker(
    STEP_MS,
    () => {
      this.requestUpdate();
      return ++this.#done < this.term.database.solution.length;
    },
    () => this.requestUpdate(),
  );

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#ticker.pause();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const before: ExplainedTerm | undefined = changed.get("term");
    if (!changed.has("board") && (before ?? this.term).text === this.term.text) return;
    this.#done = 0;
    this.#ticker.pause();
  }

  #toggle(): void {
    if (this.#done === this.term.database.solution.length) this.#done = 0;
    if (this.#ticker.playing) this.#ticker.pause();
    else this.#ticker.play(STEP_MS);
  }

  protected override render(): TemplateResult {
    const { heuristics: text, common } = this.messages;
    const { text: name, value, database } = this.term;
    const { tiles, boards, solution } = database;
    let [board, counted] = [this.board, 0];
    for (const move of solution.slice(0, this.#done)) {
      const blank = board.tiles.indexOf(0);
      board = step(board, move);
      if (name.startsWith("pattern") || tiles.includes(board.tiles[blank])) counted++;
    }
    const { playing } = this.#ticker;
    const play = button(playing ? common.playback.pause : text.solveIt, () => this.#toggle(), {
      icon: playing ? "pause" : "play",
    });
    return html`<tilepath-board .board=${board} .kept=${tiles} label=${name}></tilepath-board>
      <div>
        <b><code>${name}</code> = ${value}</b>
        <span class="muted">${this.#done > 0 ? text.counted(counted, value) : text.table(formatNumber(boards))}</span>
        ${solution ? play : nothing}
      </div>`;
  }
}

define("tilepath-pattern-picker", PatternPicker);
define("tilepath-pattern-solution", PatternSolution);
