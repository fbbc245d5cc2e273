import { css, html, noChange, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { algorithms, type OptionName, searchOptions } from "../engine/search.js";
import type { LabMessages } from "../messages/lab.js";
import { button } from "../ui/button.js";
import { controls } from "../ui/controls.js";
import { define } from "../ui/define.js";
import { checkbox, errorNotice, option, select } from "../ui/fields.js";
import { heuristicOptions } from "./heuristic-field.js";
import { LabComponent } from "./model/component.js";
import type { Lab } from "./model/lab.js";
import { labErrorText, valueName } from "./model/labels.js";
import { readSetup, type Setup } from "./model/setup.js";
import type { Timeline } from "./model/timeline.js";
import { traitStyles, traits } from "./traits.js";

/** An option that applies to the search on show, with the values that it can take there. */
type Field = ReturnType<typeof searchOptions>[number];

/**
 * The options that apply to the search on show. With `brief` it is the row above the tree, which has
 * only the algorithm and what sets it apart. Its children stand beside the button for the defaults.
 */
export class RulesForm extends LabComponent {
  static override properties = { brief: { type: Boolean } };
  static override styles = [
    controls,
    traitStyles,
    css`
      :host { display: block; min-width: 0; }
      .fields { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(240px, 100%), 1fr)); align-items: start; gap: 14px 16px; }
      .field > * { min-width: 0; }
      small { color: var(--_tp-muted); font-size: 12px; line-height: 1.3; }
      .footer { align-items: start; justify-content: space-between; gap: 12px 24px; }
      .promises { flex: 0 1 340px; }
      .promises small { display: block; }
      .traits { margin: 0 0 4px; }
      .notice { font-size: 14px; }
      .brief { gap: 6px; }
      .brief select { flex: 1 1 auto; min-width: 0; max-width: 240px; field-sizing: content; text-overflow: ellipsis; }
      .brief select:first-child { font-weight: 650; }
      .brief label { display: flex; align-items: center; gap: 6px; font-size: 14px; white-space: nowrap; }
      .brief input { width: 64px; }
      @container (width < 620px) {
        .brief { flex-wrap: nowrap; }
        .brief select + select { flex: 1000 1 0; min-width: 38%; }
        @supports not (field-sizing: content) { .brief select + select { min-width: 50%; } }
        .brief select + select ~ label { display: none; }
        .brief label { font-size: 12px; line-height: 1.1; white-space: normal; }
        .brief label span { max-width: 2.9em; }
        .brief input { width: 52px; padding: 0 6px !important; }
      }
      input[aria-invalid="true"] { border-color: var(--_tp-danger) !important; }
    `,
  ];

  declare brief: boolean;
  /** The last value that was refused. It stays in its field for as long as the search stays. */
  #refusal: { name: OptionName; error: unknown; timeline: Timeline } | undefined;

  get isValid(): boolean {
    return this.#refusal === undefined;
  }

  protected override willUpdate(): void {
    if (this.#refusal?.timeline !== this.lab.timeline) this.#refusal = undefined;
  }

  protected override render(): unknown {
    const { timeline, choices, setup } = this.lab;
    // The form asks the core about every value, which is too much to do at every step.
    return guard([timeline, choices, this.#refusal, this.messages], () => {
      const fields = searchOptions(setup.options);
      return this.brief ? this.#briefRow(fields) : this.#fullForm(fields);
    });
  }

  #briefRow(fields: Field[]): TemplateResult {
    const { options: labels } = this.messages.lab;
    const { weight } = this.lab.timeline.rules;
    const control = (field: Field): unknown => {
      const { name } = field;
      if (name === "algorithm") return this.#algorithmMenu();
      if (name === "heuristic") return this.#heuristicControl(field);
      if (name === "weight" && weight !== 1) return html`<label>w = ${this.#input(field)}</label>`;
      const isSize = name === "depthLimit" || name === "beamWidth";
      return isSize
        ? html`<label><span>${labels[name]}</span>${this.#input(field)}</label>`
        : nothing;
    };
    return html`<div class="row brief">${fields.map(control)}</div>${this.#problem()}`;
  }

  #fullForm(fields: Field[]): TemplateResult {
    const { lab, messages } = this;
    const text = messages.lab;
    const { rules } = lab.timeline;
    const labelled = (field: Field): TemplateResult =>
      html`<label class="field">
        <span>${text.options[field.name]}</span>
        ${this.#control(field)}
        <small>${field.name === "algorithm" ? text.about[rules.algorithm] : text.hints[field.name]}</small>
        ${this.#refusal?.name === field.name ? this.#problem() : nothing}
      </label>`;
    const reset = (): void => lab.change({ options: { algorithm: rules.algorithm } });
    return html`<div class="stack">
      <div class="fields">${repeat(fields, ({ name }) => name, labelled)}</div>
      <div class="row footer">
        <div class="row">
          ${button(text.defaults, reset)} <slot></slot>
        </div>
        <div class="promises">${traits(rules, messages)}<small>${text.traits.key}</small></div>
      </div>
    </div>`;
  }

  #control(field: Field): TemplateResult {
    if (field.name === "algorithm") return this.#algorithmMenu();
    if (field.name === "heuristic") return this.#heuristicControl(field);
    if (field.kind !== "choice") return this.#input(field);
    const chosen = this.lab.timeline.rules[field.name];
    const options = field.values.map((value) => option(value, this.#nameOf(field, value), chosen));
    return this.#menu(field, options);
  }

  #algorithmMenu(): TemplateResult {
    const text = this.messages.lab;
    const chosen = this.lab.timeline.rules.algorithm;
    const group = (common: boolean): TemplateResult[] =>
      algorithms()
        .filter(({ profile }) => profile.common === common)
        .map(({ name }) => option(name, text.algorithms[name], chosen));
    const options = html`${group(true)}<optgroup label=${text.moreAlgorithms}>${group(false)}</optgroup>`;
    return select(text.options.algorithm, options, (name) => this.#setAlgorithm(name));
  }

  /** The brief row has only the names and the heuristic in force. The full form takes formulas too. */
  #heuristicControl(field: Field): TemplateResult {
    const { goal } = this.lab.setup;
    const { heuristic = "" } = this.lab.timeline.rules;
    if (this.brief)
      return this.#menu(field, heuristicOptions(goal, heuristic, [heuristic], this.messages));
    return html`<tilepath-heuristic
      label=${this.messages.lab.options.heuristic}
      .goal=${goal}
      .value=${heuristic}
      @choose=${({ detail }: CustomEvent<string>) => this.#set("heuristic", detail)}
    ></tilepath-heuristic>`;
  }

  #menu({ name }: Field, options: TemplateResult[]): TemplateResult {
    return select(this.messages.lab.options[name], options, (value) => this.#set(name, value));
  }

  /** A field for a number or a text. An empty one shows no limit. */
  #input(field: Field): TemplateResult {
    const { name, kind, values } = field;
    const value = this.lab.timeline.rules[name];
    const placeholder = value === Infinity ? "∞" : "";
    const isRefused = this.#refusal?.name === name;
    const onChange = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      this.#set(name, input.validity.badInput ? "NaN" : input.value);
    };
    return html`<input
        type=${kind}
        min=${kind === "number" ? 0 : nothing}
        step=${name === "weight" ? "any" : nothing}
        list=${kind === "text" ? name : nothing}
        placeholder=${placeholder}
        autocapitalize="off"
        spellcheck="false"
        aria-label=${this.messages.lab.options[name]}
        aria-invalid=${isRefused}
        .value=${isRefused ? noChange : live(placeholder ? "" : `${value}`)}
        @change=${onChange}
      />
      <datalist id=${name}>${values.map((one) => option(one, this.#nameOf(field, one), undefined))}</datalist>`;
  }

  #nameOf({ name }: Field, value: string): string {
    return valueName(name, value, this.messages);
  }

  #problem(): unknown {
    return this.#refusal && errorNotice(labErrorText(this.#refusal.error, this.messages));
  }

  #setupWith(name: OptionName, value: string | undefined): Setup {
    const { start, goal, options } = this.lab.setup;
    return readSetup(start, goal, { ...options, [name]: value });
  }

  /** An empty field means the default, except that an empty depth limit means no limit. */
  #set(name: OptionName, text: string): void {
    const { lab } = this;
    try {
      lab.change(
        this.#setupWith(name, text.trim() || (name === "depthLimit" ? "Infinity" : undefined)),
      );
    } catch (error) {
      this.#refusal = { name, error, timeline: lab.timeline };
      this.requestUpdate();
    }
  }

  /** The goal test and the duplicates go back to the new algorithm's own, which keep its promises. */
  #setAlgorithm(algorithm: string): void {
    const { setup } = this.lab;
    const options = { ...setup.options, algorithm, goalTest: undefined, duplicates: undefined };
    this.lab.change({ options });
  }
}

/** Rules offers this choice about the drawing, and so does the app's Export. */
export function discardedCheckbox(lab: Lab, messages: LabMessages): TemplateResult {
  const { keepDiscarded } = lab.choices;
  const toggle = (): void => lab.choose({ keepDiscarded: !keepDiscarded });
  return checkbox(messages.lab.tree.keepDiscarded, keepDiscarded, toggle);
}

define("tilepath-rules", RulesForm);
