// The controls that choose a heuristic: a menu of the names, and a field for a formula.

import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { PuzzleError } from "../engine/error.js";
import { checkFormula } from "../engine/formula.js";
import { searchOptions } from "../engine/search.js";
import type { Board } from "../engine/types.js";
import type { LabMessages } from "../messages/lab.js";
import { Component } from "../ui/component.js";
import { controls } from "../ui/controls.js";
import { define } from "../ui/define.js";
import { option, select } from "../ui/fields.js";
import { isFormula, labErrorText, valueName } from "./model/labels.js";

/** How long the typing must pause before a formula is read. */
const TYPING_PAUSE_MS = 300;
/** How much of a bad formula is quoted on each side of its fault. */
const QUOTED = 14;
/** The value of the menu's last entry, which opens the field. */
const WRITE = "…";

/** Why a formula cannot be used for this goal, if it cannot. */
export function refusalOf(goal: Board, formula: string): PuzzleError | undefined {
  try {
    checkFormula(goal, formula);
    return undefined;
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
}

/** The options of a menu of the named heuristics, and of `others` after them. */
export function heuristicOptions(
  goal: Board,
  chosen: string,
  others: string[],
  messages: LabMessages,
): TemplateResult[] {
  const names = searchOptions({}).find(({ name }) => name === "heuristic")?.values ?? [];
  return [...new Set([...names, ...others])].map((value) => {
    const isUnsuited = names.includes(value) && refusalOf(goal, value) !== undefined;
    return option(value, valueName("heuristic", value, messages), chosen, isUnsuited);
  });
}

/** A field for a formula. It fires `choose` with each good one, and marks a bad one at its column. */
class FormulaField extends Component<LabMessages> {
  static override properties = {
    goal: { attribute: false },
    value: { attribute: false },
    label: {},
    refusal: { state: true },
  };
  static override styles = [
    controls,
    css`
      :host { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; }
      textarea { max-height: 9em; field-sizing: content; resize: none; }
      @supports not (field-sizing: content) { textarea { height: 4.2em; } }
      [aria-invalid="true"] { border-color: var(--_tp-danger); outline-color: var(--_tp-danger); }
      .notice { font-size: 14px; }
      code { display: block; white-space: pre-wrap; }
      mark { background: var(--_tp-danger); color: var(--_tp-background); text-decoration: underline; }
    `,
  ];

  declare goal: Board;
  /** The formula in use. */
  declare value: string;
  declare label: string;
  declare private refusal: PuzzleError | undefined;

  /** What the person has typed, which stays as it is until another formula comes from outside. */
  #typed: string | undefined;
  #hasJustChosen = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Shows the formula in use again. */
  reset(): void {
    clearTimeout(this.#timer);
    this.#typed = this.refusal = undefined;
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.reset();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("value") && !this.#hasJustChosen) this.reset();
  }

  #onInput({ target }: Event): void {
    this.#typed = (target as HTMLTextAreaElement).value;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#read(), TYPING_PAUSE_MS);
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    this.#read();
  }

  #read(): void {
    clearTimeout(this.#timer);
    if (this.#typed === undefined) return;
    this.refusal = refusalOf(this.goal, this.#typed);
    if (this.refusal || this.#typed.trim() === this.value) return;
    // The new value comes back, perhaps tidied, before the next task.
    this.#hasJustChosen = true;
    setTimeout(() => {
      this.#hasJustChosen = false;
    });
    this.emit("choose", this.#typed.trim());
  }

  protected override render(): TemplateResult {
    return html`<textarea
        rows="1"
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
        aria-label=${this.label}
        aria-invalid=${this.refusal !== undefined}
        .value=${live(this.#typed ?? this.value)}
        @input=${this.#onInput}
        @keydown=${this.#onKey}
        @change=${this.#read}
      ></textarea>
      ${this.refusal ? this.#fault(this.refusal) : nothing}`;
  }

  #fault(refusal: PuzzleError): TemplateResult {
    const [typed, at] = [[...(this.#typed ?? "")], (refusal.column ?? 1) - 1];
    const before = `${at > QUOTED ? "…" : ""}${typed.slice(Math.max(at - QUOTED, 0), at).join("")}`;
    const after = `${typed.slice(at + 1, at + QUOTED).join("")}${typed.length > at + QUOTED ? "…" : ""}`;
    return html`<p class="notice error" role="alert">
      <code aria-hidden="true">${before}<mark>${typed[at] ?? " "}</mark>${after}</code>
      ${labErrorText(refusal, this.messages)}
    </p>`;
  }
}

/** The menu of names, whose last entry opens a field for a formula. It fires `choose`. */
class HeuristicField extends Component<LabMessages> {
  static override properties = {
    goal: { attribute: false },
    value: { attribute: false },
    label: {},
    none: {},
    writes: { state: true },
  };
  static override styles = [
    controls,
    css`:host { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; }`,
  ];

  declare goal: Board;
  declare value: string;
  declare label: string;
  /** If given, the text of a first entry, which chooses "". */
  declare none: string | undefined;
  declare private writes: boolean;

  protected override willUpdate(): void {
    this.writes ||= isFormula(this.value, this.messages);
  }

  protected override render(): TemplateResult {
    const { goal, value, messages, none } = this;
    const chosen = this.writes ? WRITE : value;
    const options = [
      none === undefined ? nothing : option("", none, chosen),
      heuristicOptions(goal, chosen, value === "own" ? [value] : [], messages),
      option(WRITE, messages.formula.write, chosen),
    ];
    const pick = (picked: string): void => {
      this.writes = picked === WRITE;
      if (this.writes) return;
      this.value = picked;
      this.emit("choose", picked);
    };
    const field = html`<tilepath-formula
      label=${`${this.label}${messages.lab.colon}${messages.formula.label}`}
      .goal=${goal}
      .value=${value === "own" ? "" : value}
      @choose=${({ detail }: CustomEvent<string>) => this.emit("choose", detail)}
    ></tilepath-formula>`;
    return html`${select(this.label, options, pick)}${this.writes ? field : nothing}`;
  }
}

define("tilepath-formula", FormulaField);
define("tilepath-heuristic", HeuristicField);

export type { FormulaField };
