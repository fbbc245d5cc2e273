import { html, nothing, type TemplateResult } from "lit";
import { runJob } from "../../engine/jobs/run.js";
import type { Row } from "../../engine/report.js";
import { resolvePuzzle } from "../../engine/rules.js";
import type { Rules } from "../../engine/search.js";
import type { Figure } from "../../figure/figure.js";
import { formatNumber } from "../../figure/text.js";
import { button } from "../../ui/button.js";
import { define } from "../../ui/define.js";
import { barChart, needsLogScale } from "./chart.js";
import { Panel } from "./panel.js";
import {
  COUNTS,
  comparisonTable,
  endingOf,
  endingTones,
  rulesOf,
  searchName,
  timeOf,
} from "./rows.js";
import type { TableView } from "./table-view.js";
import { Task } from "./task.js";

const MEASURES = [...COUNTS, "moves", "time"] as const;
type Measure = (typeof MEASURES)[number];

function measured(row: Row, measure: Measure): number {
  if (measure === "moves") return row.result.moves?.length ?? 0;
  return measure === "time" ? timeOf(row) : row.result[measure];
}

/** The standard searches on the lab's puzzle, and any that the user adds, side by side. */
class Compare extends Panel {
  static override properties = { rows: { state: true }, measure: { state: true } };

  declare private rows: Row[];
  declare private measure: Measure;

  readonly #task = new Task(this);
  /** The user's own searches, which are run again on each new puzzle, with their latest rows. */
  readonly #added = new Map<Rules, Row | undefined>();

  constructor() {
    super();
    this.rows = [];
    this.measure = "generated";
  }

  protected override willUpdate(): void {
    this.#task.follow([this.start, this.goal], this.#runAll);
  }

  readonly #runAll = async (signal: AbortSignal): Promise<void> => {
    const { start, goal } = this;
    this.rows = [];
    // Only the newest row is added, because the user may have removed an earlier one.
    const onProgress = (rows: Row[]): void => {
      this.rows = rows.length > 1 ? [...this.rows, ...rows.slice(-1)] : rows;
    };
    await runJob("series", { start, goal, plan: "standard" }, { signal, onProgress });
    for (const rules of [...this.#added.keys()]) await this.#runAdded(rules, signal);
  };

  async #runAdded(rules: Rules, signal: AbortSignal): Promise<void> {
    const { start, goal } = this;
    try {
      const rows = await runJob("series", { start, goal, plan: "single", rules }, { signal });
      this.#added.set(rules, rows[0]);
      this.rows = [...this.rows, ...rows];
    } catch (error) {
      // Its heuristic does not suit this goal. That is said once, and the search is then dropped.
      if (!signal.aborted) this.#added.delete(rules);
      throw error;
    }
  }

  #remove(index: number): void {
    for (const [rules, row] of this.#added) if (row === this.rows[index]) this.#added.delete(rules);
    this.rows = this.rows.filter((_, other) => other !== index);
  }

  #add(): void {
    const rules = { ...this.options };
    this.#task.start(async (signal) => {
      await this.#runAdded(rules, signal);
      await this.updateComplete;
      this.renderRoot.querySelector<TableView>("tilepath-table")?.focusLastRow();
    });
  }

  protected override render(): TemplateResult {
    const { text, messages, start, goal, rows } = this;
    const disabled = this.#task.isRunning;
    return html`<div class="stack">
      ${this.puzzleLine()}
      ${resolvePuzzle(start, { goal }).unsolvable ? html`<p class="notice warning">${text.nothingToSearch}</p>` : nothing}
      <tilepath-table
        name="comparison"
        label=${text.comparison}
        removable
        ?unfinished=${disabled}
        .table=${comparisonTable(start, goal, rows, messages)}
        .locale=${this.locale}
        @choose=${({ detail }: CustomEvent<number>) => this.open({ options: rulesOf(rows[detail] as Row) })}
        @remove=${({ detail }: CustomEvent<number>) => this.#remove(detail)}
      >
        ${button(text.addCurrent, () => this.#add(), { look: "primary", disabled })}
        ${this.#task.render(messages, { again: this.#runAll })}
      </tilepath-table>
      <p class="muted note">${text.columnsNote}</p>
      ${rows.length > 0 ? this.#renderChart() : nothing}
    </div>`;
  }

  #renderChart(): TemplateResult {
    const choices = MEASURES.map((measure) => [measure, this.#nameOf(measure)]);
    const onChoice = (measure: string): void => {
      this.measure = measure as Measure;
    };
    return html`<div class="row">${this.select(this.text.chartOf, this.measure, choices, onChoice)}</div>
      <tilepath-figure name="comparison" .draw=${(width: number) => this.#draw(width)} .locale=${this.locale}></tilepath-figure>`;
  }

  #nameOf(measure: Measure): string {
    return { ...this.text.columns, ...this.messages.lab.counts }[measure];
  }

  #draw(width: number): Figure {
    const { text, messages, measure } = this;
    const tones = endingTones(messages);
    const bars = this.rows.map((row) => {
      const value = measured(row, measure);
      const hasValue = measure !== "moves" || row.result.moves !== undefined;
      const name = searchName(row.rules, messages);
      return {
        name,
        value,
        text: hasValue ? formatNumber(value) : "–",
        tone: tones[endingOf(row)],
      };
    });
    const logarithmic =
      measure !== "time" &&
      needsLogScale(
        bars.map(({ value }) => value),
        1000,
      );
    const name = this.#nameOf(measure);
    return barChart(
      width,
      logarithmic ? text.detailed(name, text.logScale) : name,
      bars,
      logarithmic,
    );
  }
}

define("tilepath-compare", Compare);
