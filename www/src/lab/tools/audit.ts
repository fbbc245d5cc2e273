import { css, html, nothing, type TemplateResult } from "lit";
import { runJob } from "../../engine/jobs/run.js";
import type { Audit, Example } from "../../engine/report.js";
import { type Figure, PRINT } from "../../figure/figure.js";
import { formatNumber } from "../../figure/text.js";
import { button } from "../../ui/button.js";
import { define } from "../../ui/define.js";
import { columnChart } from "./chart.js";
import { DeskPanel } from "./desk-panel.js";
import { Task } from "./task.js";

/** The heuristic of `options`, checked on every board that can reach the goal. */
class AuditView extends DeskPanel {
  static override properties = { audit: { state: true }, percent: { state: true } };
  static override styles = [
    DeskPanel.styles,
    css`
      dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(124px, 1fr)); gap: 8px 12px; margin: 0; }
      dt { color: var(--muted); font-size: 13px; }
      dd { margin: 0; font-size: 18px; font-weight: 650; }
    `,
  ];

  declare private audit: Audit | undefined;
  declare private percent: number;

  readonly #task = new Task(this);

  protected override willUpdate(): void {
    const input = { goal: this.goal, heuristic: this.options.heuristic };
    const onProgress = (percent: number): void => {
      this.percent = percent;
    };
    this.#task.follow([input], async (signal) => {
      [this.audit, this.percent] = [undefined, 0];
      this.audit = await runJob("audit", input, { signal, onProgress });
    });
  }

  protected override render(): TemplateResult | undefined {
    const { audit } = this;
    if (!audit) return this.#task.render(this.messages, { progress: this.percent / 100 });
    const { yes, no, audit: text } = this.text;
    const { overestimate: worst, drop } = audit;
    const facts = [
      [text.boards, formatNumber(audit.boards)],
      [text.admissible, worst ? no : yes],
      [text.consistent, drop ? no : yes],
      [text.mean, audit.mean.toFixed(3)],
      [text.overestimated, formatNumber(audit.overestimated)],
      [text.worstExcess, formatNumber(worst ? worst.h - worst.distance : 0)],
    ];
    const direction = drop ? this.messages.common.directions[drop.move] : "";
    return html`<div class="stack">
      <dl class="card">${facts.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
      <tilepath-figure name="heuristic" .draw=${(width: number) => this.#draw(width, audit)} .locale=${this.locale}></tilepath-figure>
      ${worst ? this.#renderExample(worst, text.overestimate(worst.h, worst.distance)) : nothing}
      ${drop ? this.#renderExample(drop.before, text.drop(drop.before.h, direction, drop.after)) : nothing}
    </div>`;
  }

  #renderExample({ board }: Example, fault: string): TemplateResult {
    const options = { heuristic: this.options.heuristic };
    const open = button(this.text.openInLab, () => this.open({ start: board, options }));
    return this.caseCard(board, html`<p>${fault}</p>${open}`);
  }

  #draw(width: number, { byDistance }: Audit): Figure {
    const text = this.text.audit;
    const distances = [...byDistance.keys()];
    const column = (name: "least" | "mean" | "most"): number[] => byDistance.map((h) => h[name]);
    const marks = [
      {
        tone: { label: text.range, fill: PRINT.shade },
        values: column("most"),
        from: column("least"),
      },
      {
        tone: { label: text.mean, stroke: PRINT.accent },
        values: column("mean"),
        kind: "line" as const,
      },
      {
        tone: { label: text.perfect, stroke: PRINT.ink, dash: [4, 4] },
        values: distances,
        kind: "line" as const,
      },
    ];
    const { heuristic = "" } = this.options;
    const names: Record<string, string> = this.messages.lab.heuristics;
    const title = `h = ${names[heuristic] ?? heuristic}`;
    return columnChart(width, text.distance, distances, [{ title, height: 220, marks }]);
  }
}

define("tilepath-audit", AuditView);
