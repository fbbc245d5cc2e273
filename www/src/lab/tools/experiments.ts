import { css, html, type TemplateResult } from "lit";
import { resolvePuzzle } from "../../engine/rules.js";
import { type Rules, search } from "../../engine/search.js";
import { button } from "../../ui/button.js";
import { define } from "../../ui/define.js";
import { DeskPanel, MAX_TABULATED_CELLS } from "./desk-panel.js";
import { errorNotice } from "./task.js";

/** The two questions that a report leaves open: what depth limit, and what evaluation function. */
class Experiments extends DeskPanel {
  static override properties = { question: { state: true }, chosen: { state: true } };
  static override styles = [
    DeskPanel.styles,
    css`form { display: contents; } .sum { flex: 1 1 200px; max-width: 420px; } input { width: 100%; font-family: var(--mono) !important; }`,
  ];

  declare private question: "depthLimits" | "weights";
  /** The settings changed here, which leave the lab's own as they are. */
  declare private chosen: Rules;

  constructor() {
    super();
    this.question = "depthLimits";
    this.chosen = {};
  }

  #choose(setting: keyof Rules, value: string): void {
    this.chosen = { ...this.chosen, [setting]: value };
  }

  /** The lab's rules if they are those of this algorithm, and else only its order and heuristic. */
  #rulesFor(algorithm: "dfs" | "astar"): Rules {
    const { order, heuristic, nodeLimit, algorithm: current = "astar" } = this.options;
    return current === algorithm ? this.options : { order, heuristic, nodeLimit };
  }

  protected override render(): TemplateResult {
    const { text, question } = this;
    const tab = (name: typeof question): TemplateResult =>
      button(
        text.questions[name],
        () => {
          this.question = name;
        },
        { pressed: name === question },
      );
    return html`<div class="stack">
      ${this.puzzleLine()}
      <div class="choices">${tab("depthLimits")}${tab("weights")}</div>
      <p>${text.introductions[question]}</p>
      ${question === "weights" ? this.#renderEvaluation() : this.#renderDepth()}
    </div>`;
  }

  #renderDepth(): TemplateResult {
    const { lab } = this.messages;
    const rules = this.#rulesFor("dfs");
    const duplicates = this.chosen.duplicates ?? rules.duplicates ?? "path";
    const choices = Object.entries(lab.choices.duplicates);
    return html`<div class="row">${this.select(lab.options.duplicates, duplicates, choices, (value) => this.#choose("duplicates", value))}</div>
      ${this.#renderSweep({ ...rules, duplicates })}`;
  }

  #renderEvaluation(): TemplateResult {
    const { text, messages } = this;
    const rules = this.#rulesFor("astar");
    const heuristic = this.chosen.heuristic ?? rules.heuristic ?? "manhattan";
    const choices: string[][] = Object.entries(messages.lab.heuristics);
    if (!choices.some(([name]) => name === heuristic)) choices.push([heuristic, text.ownSum]);
    const onSubmit = (event: Event): void => {
      event.preventDefault();
      this.#choose("heuristic", (event.target as HTMLFormElement).sum.value);
    };
    return html`<div class="row controls">
        ${this.select(messages.lab.options.heuristic, heuristic, choices, (value) => this.#choose("heuristic", value))}
        <form @submit=${onSubmit}>
          <label class="field sum"><span>${text.sum}</span>
            <input name="sum" autocomplete="off" autocapitalize="off" spellcheck="false" .value=${heuristic}>
          </label>
          <button>${text.tryIt}</button>
        </form>
      </div>
      ${this.#renderFindings({ ...rules, heuristic })}`;
  }

  #renderFindings(rules: Rules): TemplateResult {
    const { text, goal } = this;
    try {
      search(goal, { goal, heuristic: rules.heuristic }).close();
    } catch (error) {
      return errorNotice(error, this.messages);
    }
    const audit =
      goal.tiles.length > MAX_TABULATED_CELLS
        ? html`<p class="muted">${text.smallBoardsOnly}</p>`
        : html`<tilepath-audit .goal=${goal} .options=${rules} .locale=${this.locale} @lab-open=${this.forward}></tilepath-audit>`;
    return html`<div class="columns">
      <div class="stack"><h3>${text.onThisBoard}</h3>${this.#renderSweep(rules)}</div>
      <div class="stack"><h3>${text.onEveryBoard}</h3>${audit}</div>
    </div>`;
  }

  #renderSweep(rules: Rules): TemplateResult {
    const { start, goal } = this;
    if (resolvePuzzle(start, { goal }).unsolvable)
      return html`<p class="notice warning">${this.text.nothingToSearch}</p>`;
    return html`<tilepath-sweep
      plan=${this.question} .start=${start} .goal=${goal} .options=${rules} .locale=${this.locale} @lab-open=${this.forward}
    ></tilepath-sweep>`;
  }
}

define("tilepath-experiments", Experiments);
