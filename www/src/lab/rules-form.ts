import { css, html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { PuzzleError } from "../engine/error.js";
import type { Rules } from "../engine/search.js";
import { button } from "../ui/button.js";
import { controls } from "../ui/controls.js";
import { define } from "../ui/define.js";
import { errorText } from "../ui/error-text.js";
import { adaptSetup, methodOf, OPTIONS, readSetup, type Setup } from "./model/setup.js";
import { LabComponent } from "./model/tool.js";
import { option, select } from "./select.js";

type Option = Exclude<keyof Rules, "algorithm">;

function textOf(event: Event): string {
  const { value, validity } = event.target as HTMLInputElement;
  return validity.badInput ? "NaN" : value;
}

function menu(
  label: string,
  names: Record<string, string>,
  chosen: string,
  choose: (value: string) => void,
  isDisabled?: (value: string) => boolean,
): TemplateResult {
  const options = Object.entries(names).map(([value, name]) =>
    option(value, name, chosen, isDisabled?.(value)),
  );
  return select(label, options, choose);
}

/**
 * The search options. `brief` shows only the algorithm and the options that matter most to it.
 *
 * Fires `setup` with each valid change.
 */
class RulesForm extends LabComponent {
  static override properties = {
    brief: { type: Boolean },
    refused: { state: true },
  };
  static override styles = [
    controls,
    css`
      :host { display: block; min-width: 0; }
      .fields { display: grid; grid-template-columns: repeat(auto-fit, minmax(220px, 1fr)); align-items: start; gap: 14px 16px; }
      small { font-size: 12px; line-height: 1.3; }
      .brief { flex-wrap: nowrap; }
      .brief select { flex: 1 1 auto; min-width: 0; max-width: 230px; field-sizing: content; text-overflow: ellipsis; }
      .brief select:first-child { min-width: 96px; font-weight: 650; }
      .brief label { display: flex; align-items: center; gap: 6px; white-space: nowrap; }
      .brief input { width: 68px; }
      input[aria-invalid="true"] { border-color: var(--_tp-danger) !important; }
    `,
  ];

  declare brief: boolean;
  declare private refused: { option: Option; error: PuzzleError } | undefined;

  #show(setup: Setup): void {
    this.refused = undefined;
    this.lab.show(setup);
  }

  #try(option: Option, value: string | undefined): ReturnType<typeof readSetup> {
    const { start, goal, options } = this.lab.timeline.setup;
    return readSetup(start, goal, { ...options, [option]: value });
  }

  #set(option: Option, text: string): void {
    try {
      const empty = option === "depthLimit" ? "Infinity" : undefined;
      this.#show(this.#try(option, text.trim() || empty));
    } catch (error) {
      this.refused = { option, error: error as PuzzleError };
    }
  }

  /** The goal test and the duplicates go back to the new algorithm's own, which keep its promises. */
  #setMethod(method: string): void {
    const { setup } = this.lab.timeline;
    const { goalTest: _test, duplicates: _duplicates, weight, ...kept } = setup.options;
    const options =
      method === "ucs"
        ? { algorithm: "astar", weight: 0 }
        : { algorithm: method, weight: weight || undefined };
    this.#show(adaptSetup({ ...setup, options: { ...kept, ...(options as Rules) } }));
  }

  #methodMenu(): TemplateResult {
    const { lab } = this.messages;
    return menu(lab.algorithm, lab.algorithms, methodOf(this.lab.timeline.rules), (method) =>
      this.#setMethod(method),
    );
  }

  #heuristicMenu(heuristic: string): TemplateResult {
    const { lab } = this.messages;
    const unsuited = (name: string): boolean => {
      try {
        return !this.#try("heuristic", name);
      } catch {
        return true;
      }
    };
    const names =
      heuristic in lab.heuristics ? lab.heuristics : { ...lab.heuristics, [heuristic]: heuristic };
    return menu(
      lab.options.heuristic,
      names,
      heuristic,
      (name) => this.#set("heuristic", name),
      unsuited,
    );
  }

  #control(option: Option): TemplateResult {
    const { lab } = this.messages;
    const value = this.lab.timeline.rules[option];
    const set = (text: string): void => this.#set(option, text);
    if (option === "goalTest" || option === "duplicates") {
      return menu(
        lab.options[option],
        option === "goalTest" ? lab.goalTests : lab.duplicates,
        `${value}`,
        set,
      );
    }
    return html`<input
      type=${typeof value === "number" ? "number" : "text"}
      min=${typeof value === "number" ? 0 : nothing}
      step=${option === "weight" ? "any" : nothing}
      list=${option === "heuristic" ? "heuristics" : nothing}
      placeholder=${value === Infinity ? "∞" : nothing}
      autocapitalize="off"
      spellcheck="false"
      aria-label=${lab.options[option]}
      aria-invalid=${this.refused?.option === option}
      .value=${this.refused?.option === option ? noChange : live(value === Infinity ? "" : `${value}`)}
      @change=${(event: Event) => set(textOf(event))}
    />`;
  }

  #problem(): unknown {
    return (
      this.refused &&
      html`<p class="notice error" role="alert">${errorText(this.refused.error, this.messages)}</p>`
    );
  }

  protected override render(): TemplateResult {
    const { lab } = this.messages;
    const { rules, setup } = this.lab.timeline;
    if (this.brief) {
      return html`<div class="row brief">
          ${this.#methodMenu()}
          ${rules.heuristic && rules.weight !== 0 ? this.#heuristicMenu(rules.heuristic) : nothing}
          ${rules.weight && rules.weight !== 1 ? html`<label>w${this.#control("weight")}</label>` : nothing}
          ${"depthLimit" in rules ? html`<label>${lab.options.depthLimit}${this.#control("depthLimit")}</label>` : nothing}
        </div>
        ${this.#problem()}`;
    }
    const field = (option: Option): TemplateResult =>
      html`<label class="field">
        <span>${lab.options[option]}</span>${this.#control(option)}<small class="muted">${lab.hints[option]}</small>
      </label>`;
    const reset = (): void => this.#show({ ...setup, options: { algorithm: rules.algorithm } });
    return html`<div class="stack">
      <div class="fields">
        <label class="field"><span>${lab.algorithm}</span>${this.#methodMenu()}</label>
        ${OPTIONS.map((option) => (option !== "algorithm" && option in rules ? field(option) : nothing))}
      </div>
      <datalist id="heuristics">${Object.entries(lab.heuristics).map(([value, name]) => html`<option value=${value}>${name}</option>`)}</datalist>
      ${this.#problem()}
      <div class="row">${button(lab.defaults, reset)}<label class="check">
        <input type="checkbox" .checked=${this.lab.choices.keepDiscarded} @change=${() => this.lab.choose({ keepDiscarded: !this.lab.choices.keepDiscarded })} />
        ${lab.tree.keepDiscarded}
      </label></div>
    </div>`;
  }
}

define("tilepath-rules", RulesForm);
