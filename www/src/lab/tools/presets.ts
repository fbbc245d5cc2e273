import { css, html, nothing, type TemplateResult } from "lit";
import { resolvePuzzle, scramble } from "../../engine/rules.js";
import type { Rules } from "../../engine/search.js";
import type { GoalName } from "../../engine/types.js";
import type { Messages } from "../../messages/index.js";
import { button } from "../../ui/button.js";
import { define } from "../../ui/define.js";
import { DeskPanel, MAX_TABULATED_CELLS } from "./desk-panel.js";
import { errorNotice } from "./task.js";

type Name = keyof Messages["desk"]["presets"];

/** Each one's title and lesson are in the message table. */
const PRESETS: [name: Name, start: string, goal: GoalName, options: Rules][] = [
  ["textbook", "283104765", "spiral", { algorithm: "astar", heuristic: "misplaced" }],
  ["hardest", "867254301", "standard", { algorithm: "bfs" }],
  ["unsolvable", "123456870", "standard", { algorithm: "bfs" }],
  ["missed", "204138765", "spiral", { algorithm: "dfs", duplicates: "all", depthLimit: 8 }],
  ["greedy", "861723054", "spiral", { algorithm: "greedy" }],
  ["inadmissible", "812406753", "spiral", { algorithm: "astar", heuristic: "nilsson" }],
];

/** Cases to load into the lab: the classic report, boards that teach something, and new boards. */
class Presets extends DeskPanel {
  static override properties = { refusal: { state: true } };
  static override styles = [
    DeskPanel.styles,
    css`
      .sections { gap: 24px; }
      .field { flex: 0 1 auto; }
      input { width: 100%; contain: inline-size; }
      .columns { grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr)); }
      .case { position: relative; }
      .case p { font-size: 14px; }
      .case button { min-height: 0; padding: 0; border: 0; background: none !important; color: var(--accent); font-weight: 650; text-align: start; scale: none !important; }
      /* The whole card is the button. */
      .case button::after { content: ""; position: absolute; inset: 0; z-index: 1; }
      .case:hover { border-color: var(--accent); }
    `,
  ];

  /** Why the last request for a new board failed. */
  declare private refusal: unknown;

  #makeBoard(event: Event): void {
    event.preventDefault();
    const distance = (event.target as HTMLFormElement).distance.valueAsNumber;
    try {
      this.refusal = undefined;
      this.open({ start: scramble({ goal: this.goal, distance }) });
    } catch (error) {
      this.refusal = error;
      this.updateComplete.then(() =>
        this.renderRoot.querySelector(".error")?.scrollIntoView({ block: "nearest" }),
      );
    }
  }

  protected override render(): TemplateResult {
    const { text } = this;
    const cards = PRESETS.map(([name, digits, goalName, options]) => {
      const { start, goal } = resolvePuzzle(digits, { goal: goalName });
      const { title, lesson } = text.presets[name];
      const open = button(title, () => this.open({ start, goal, options: { ...options } }));
      return this.caseCard(start, html`${open}<p>${lesson}</p>`);
    });
    return html`<div class="stack sections">
      <div class="stack">
        <h3>${text.classic.title}</h3>
        <p>${text.classic.lesson}</p>
        <tilepath-classic .locale=${this.locale} @lab-open=${this.forward}></tilepath-classic>
      </div>
      <div class="stack"><h3>${text.lessons}</h3><div class="columns">${cards}</div></div>
      <div class="stack"><h3>${text.homework.title}</h3>${this.#renderHomework()}</div>
    </div>`;
  }

  #renderHomework(): TemplateResult {
    const { text, refusal } = this;
    if (this.goal.tiles.length > MAX_TABULATED_CELLS)
      return html`<p class="muted">${text.smallBoardsOnly}</p>`;
    return html`<form class="row controls" @submit=${this.#makeBoard}>
        <label class="field">
          <span>${text.homework.distance}</span><input name="distance" type="number" min="0" value="6" required>
        </label>
        <button>${text.homework.make}</button>
      </form>
      ${refusal ? errorNotice(refusal, this.messages) : nothing}`;
  }
}

define("tilepath-presets", Presets);
