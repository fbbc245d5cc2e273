import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { takeTurns } from "../../engine/jobs/turns.js";
import type { Moment } from "../../engine/replay.js";
import type { Figure } from "../../figure/figure.js";
import { copyText, saveText } from "../../figure/save.js";
import { boardText } from "../../figure/text.js";
import { button } from "../../ui/button.js";
import { Component } from "../../ui/component.js";
import { controls } from "../../ui/controls.js";
import { define } from "../../ui/define.js";
import type { Choices } from "../model/lab.js";
import { limitOf } from "../model/labels.js";
import type { Timeline } from "../model/timeline.js";
import { layOut } from "../tree/layout.js";
import { describe, traceJob } from "./trace.js";
import { treeFigure } from "./tree-figure.js";

const PREVIEW_LENGTH = 4000;

/** What a student hands in: the tree as a figure, the solution as a strip, and the trace. */
class HandIn extends Component {
  static override properties = {
    timeline: { attribute: false },
    moment: { attribute: false },
    choices: { attribute: false },
    trace: { state: true },
    note: { state: true },
  };
  static override styles = [
    controls,
    css`
      tilepath-figure { --figure-height: 340px; }
      .heading { justify-content: space-between; margin-bottom: -8px; }
      pre { height: 150px; margin: 0; overflow: auto; font: 13px / 1.4 var(--mono); }
    `,
  ];

  declare timeline: Timeline;
  declare moment: Moment;
  declare choices: Choices;
  declare private trace: string | undefined;
  declare private note: string | undefined;

  #drawTree: (() => Figure) | undefined;
  #partial = false;
  #work: AbortController | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#work?.abort();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { timeline, moment, messages } = this;
    const { replay, rules } = timeline;
    if (changed.has("timeline") || changed.has("locale")) {
      this.#work?.abort();
      this.#work = new AbortController();
      const { signal } = this.#work;
      takeTurns(traceJob(timeline, this.locale), { signal }).then(
        (trace) => {
          this.trace = trace;
        },
        (error) => signal.aborted || reportError(error),
      );
    }
    if (!replay || moment.nodes === 0 || changed.has("note") || changed.has("trace")) return;
    const layout = layOut(replay, moment, { ...this.choices, whole: true });
    const { counts, tree } = messages.lab;
    const totals = (["generated", "expanded"] as const).map(
      (name) => `${counts[name]} ${moment.counts[name]}`,
    );
    totals.push(tree.nodes(moment.nodes));
    if (rules.profile.iterative)
      totals.unshift(tree.round(timeline.round, limitOf(rules, moment, messages)));
    const figure = treeFigure(
      layout,
      [...describe(timeline, messages), totals.join(" · ")],
      messages,
    );
    this.#partial = layout.partial;
    this.#drawTree = () => figure;
  }

  protected override render(): TemplateResult {
    const text = this.messages.desk.export;
    const { timeline, locale, trace = "" } = this;
    const name = `${timeline.rules.algorithm}-${boardText(timeline.setup.start).replace(/\D/g, "-").slice(0, 40)}`;
    const moves = this.moment.result?.moves;
    const copy = async (): Promise<void> => {
      this.note = (await copyText(trace)) ? text.copied : text.failed;
    };
    return html`<div class="stack">
      ${
        this.#drawTree &&
        html`<div class="row heading"><h3>${text.tree}</h3><slot></slot></div>
          <tilepath-figure .draw=${this.#drawTree} name="${name}-tree" .locale=${locale}></tilepath-figure>
          ${this.#partial ? html`<p class="muted">${text.partial}</p>` : nothing}`
      }
      ${
        moves
          ? html`<h3>${this.messages.lab.states.path}</h3>
            <tilepath-strip .start=${timeline.setup.start} .moves=${moves} .locale=${locale}></tilepath-strip>`
          : nothing
      }
      <h3 id="trace">${text.trace}</h3>
      <pre class="card" tabindex="0" role="group" aria-labelledby="trace">${trace.slice(0, PREVIEW_LENGTH)}${trace.length > PREVIEW_LENGTH ? "…" : ""}</pre>
      <div class="row">
        ${button(text.saveText, () => saveText(`${name}-trace.txt`, trace), { disabled: !trace })}
        ${button(text.copy, copy, { disabled: !trace })}
        <span class="muted" role="status">${this.note}</span>
      </div>
    </div>`;
  }
}

define("tilepath-hand-in", HandIn);
