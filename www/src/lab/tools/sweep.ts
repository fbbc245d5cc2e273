import { html, nothing, type TemplateResult } from "lit";
import { runJob } from "../../engine/jobs/run.js";
import type { Row } from "../../engine/report.js";
import type { Figure } from "../../figure/figure.js";
import { formatNumber } from "../../figure/text.js";
import { define } from "../../ui/define.js";
import { columnChart, type Marks, needsLogScale } from "./chart.js";
import { DeskPanel } from "./desk-panel.js";
import { comparisonTable, endingOf, endingTones, rulesOf } from "./rows.js";
import { Task } from "./task.js";

/** One search at each depth limit, or at each weight, as a chart and as a table. */
class Sweep extends DeskPanel {
  static override properties = { plan: {}, rows: { state: true } };

  declare plan: "depthLimits" | "weights";
  declare private rows: Row[];

  readonly #task = new Task(this);

  protected override willUpdate(): void {
    const { start, goal, plan, options: rules } = this;
    const onProgress = (rows: Row[]): void => {
      this.rows = rows;
    };
    this.#task.follow([start, goal, plan, rules], (signal) => {
      onProgress([]);
      return runJob("series", { start, goal, plan, rules }, { signal, onProgress });
    });
  }

  protected override render(): TemplateResult {
    const { text, messages, rows = [] } = this;
    const results = html`
      <tilepath-figure name=${this.plan} .draw=${(width: number) => this.#draw(width)} .locale=${this.locale}></tilepath-figure>
      <details>
        <summary>${text.theNumbers}</summary>
        <tilepath-table
          name=${this.plan}
          label=${text.theNumbers}
          ?unfinished=${this.#task.isRunning}
          .table=${comparisonTable(this.start, this.goal, rows, messages)}
          .locale=${this.locale}
          @choose=${({ detail }: CustomEvent<number>) => this.open({ options: rulesOf(rows[detail] as Row) })}
        ></tilepath-table>
      </details>`;
    return html`<div class="stack">
      ${this.#task.render(messages) ?? html`<div class="notice">${this.#conclusion()}</div>`}
      ${rows.length > 0 ? results : nothing}
    </div>`;
  }

  /** The search that found a shortest path most cheaply, and the cheapest that found any. */
  #conclusion(): TemplateResult | string {
    const { text, rows = [] } = this;
    const solved = rows.filter(({ result }) => result.status === "solved");
    // Among weights that tie, plain A* is the one to recommend.
    const fromPlain = ({ rules: { weight = 1 } }: Row): number => Math.abs(weight - 1);
    const [cheapest] = solved.sort(
      (a, b) => a.result.generated - b.result.generated || fromPlain(a) - fromPlain(b),
    );
    if (!cheapest) return text.noneSolved;
    const cheapestShortest = solved.find(({ shortest }) => shortest);
    const describe = ({ rules: { depthLimit, weight }, result }: Row): string => {
      const setting = depthLimit ? text.limit(depthLimit) : `w = ${weight}`;
      return text.cost(setting, formatNumber(result.generated), result.moves?.length ?? 0);
    };
    const sentences = [
      cheapestShortest && text.cheapestShortest(describe(cheapestShortest)),
      cheapest !== cheapestShortest && text.cheapestAny(describe(cheapest)),
    ];
    return html`${sentences.filter(Boolean).map((sentence) => html`<p>${sentence}</p>`)}`;
  }

  #draw(width: number): Figure {
    const { text, rows } = this;
    const byEnding = (measure: (row: Row) => number | undefined, kind?: "dots"): Marks[] =>
      tones.map(([ending, tone]) => ({
        tone,
        kind,
        values: rows.map((row) => (endingOf(row) === ending ? measure(row) : undefined)),
      }));
    const tones = Object.entries(endingTones(this.messages));
    const logarithmic = needsLogScale(
      rows.map(({ result }) => result.generated),
      100,
    );
    const xs = rows.map(({ rules }) => rules.depthLimit ?? rules.weight);
    const { depthLimit, weight } = this.messages.lab.options;
    return columnChart(width, this.plan === "weights" ? weight : depthLimit, xs, [
      {
        title: logarithmic ? text.detailed(text.axes.nodes, text.logScale) : text.axes.nodes,
        height: 150,
        logarithmic,
        marks: byEnding(({ result }) => result.generated),
      },
      {
        title: text.axes.length,
        height: 90,
        marks: byEnding(({ result }) => result.moves?.length, "dots"),
      },
    ]);
  }
}

define("tilepath-sweep", Sweep);
