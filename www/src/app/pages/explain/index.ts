// Match my count: finds the rules under which a student's own program would print its number.

import { css, html, nothing, type TemplateResult } from "lit";
import {
  type Match,
  type MatchInput,
  type MatchReport,
  withoutDetails,
} from "../../../engine/matching.js";
import { resolvePuzzle } from "../../../engine/rules.js";
import { runJob } from "../../../engine/run.js";
import { rulesInForce } from "../../../engine/search.js";
import { formatNumber } from "../../../figure/text.js";
import { valueName } from "../../../lab/model/labels.js";
import { button } from "../../../ui/button.js";
import { controls } from "../../../ui/controls.js";
import { define } from "../../../ui/define.js";
import { errorNotice, field } from "../../../ui/fields.js";
import type { App } from "../../page.js";
import { rangeText } from "../../tools/naming.js";
import { puzzleLine } from "../../tools/parts.js";
import { toolStyles } from "../../tools/styles.js";
import { task } from "../../tools/task.js";
import { ToolPage } from "../../tools/tool-page.js";
import { type ExplainMessages, MESSAGES } from "./messages.js";

/** A small count has hundreds of matches by chance, so only the likeliest show at first. */
const MATCHES_AT_FIRST = 5;

/** Reads `2006`, `2,006` or `２００６`. */
function readCount(text: string): number | undefined {
  const digits = text.normalize("NFKC").replace(/[\s,]/g, "");
  return /^\d{1,9}$/.test(digits) ? Number(digits) : undefined;
}

export default class ExplainPage extends ToolPage<ExplainMessages> {
  static override properties = {
    asked: { state: true },
    showsAll: { state: true },
  };
  static override styles = [
    controls,
    toolStyles,
    css`
      .fields input { width: 100%; }
      .answer { gap: 8px; scroll-margin: 20px; }
      .match { display: grid; justify-content: start; gap: 3px; padding: 10px 12px; text-align: start; }
      .match small { font-size: 13px; font-weight: 400; }
    `,
  ];

  /** What the student last submitted. */
  declare asked: string | undefined;
  declare showsAll: boolean;

  protected override readonly translations = MESSAGES;

  constructor(app: App) {
    super(app, "explain");
  }

  protected renderContent(): unknown {
    const { setup, messages, asked } = this;
    const { algorithm } = rulesInForce(setup.options);
    if (resolvePuzzle(setup.start, setup).unsolvable) {
      return html`<p class="notice warning">${messages.tools.nothingToSearch}</p>`;
    }
    const text = messages.match;
    const count = readCount(asked ?? "");
    const isRefused = asked !== undefined && count === undefined;
    return html`<section class="stack">
      ${puzzleLine(setup, messages)}
      <h3>${text.title}</h3>
      <p class="note">${text.about(messages.lab.algorithms[algorithm])}</p>
      <form class="row fields" @submit=${this.#ask}>
        ${field(text.count, html`<input name="count" inputmode="numeric" autocomplete="off" aria-invalid=${isRefused} />`)}
        <button part="button">${text.find}</button>
      </form>
      ${isRefused ? errorNotice(text.badCount) : nothing}
      <div class="stack answer">${count === undefined ? nothing : this.#search(count)}</div>
    </section>`;
  }

  #ask(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    this.asked = `${new FormData(form).get("count")}`;
    this.showsAll = false;
    // Safari does not focus a button that is pressed.
    form.querySelector("button")?.focus();
    this.#reveal();
  }

  /** The answer is at the foot of a long dialog. It scrolls into view unless the student has moved on. */
  #reveal(): void {
    const scroll = (): void =>
      this.renderRoot
        .querySelector("form:focus-within ~ .answer")
        ?.scrollIntoView({ block: "nearest" });
    requestAnimationFrame(scroll);
  }

  #search(count: number): TemplateResult {
    const { start, goal, options } = this.setup;
    const question = { start, goal, options: withoutDetails(options), count };
    return task<number, MatchReport>({
      inputs: question,
      run: (controls) => runJob("match", question, controls).finally(() => this.#reveal()),
      draw: ({ progress = 0, result, status }) => {
        if (!result) return status(progress / 100);
        return result.matches.length > 0
          ? this.#matches(question, result)
          : this.#noMatch(question, result);
      },
    });
  }

  #matches(question: MatchInput, { matches }: MatchReport): TemplateResult {
    const text = this.messages.match;
    const shown = this.showsAll ? matches : matches.slice(0, MATCHES_AT_FIRST);
    const showAll = (): void => {
      this.showsAll = true;
    };
    return html`<p role="status">${text.found(matches.length, formatNumber(question.count))}</p>
      ${shown.map((match) => this.#match(question, match))}
      ${shown.length < matches.length ? button(text.showAll, showAll, { look: "quiet" }) : nothing}`;
  }

  #match({ start, goal, options }: MatchInput, { settings, counting }: Match): TemplateResult {
    const { lab, match: text } = this.messages;
    const changes = settings.filter(({ isDefault }) => !isDefault);
    const words = changes.map(
      ({ option, value }) =>
        lab.options[option] + lab.colon + valueName(option, value, this.messages),
    );
    const load = (): void => {
      const changed = Object.fromEntries(changes.map(({ option, value }) => [option, value]));
      this.app.go(this.labLink({ start, goal, options: { ...options, ...changed } }, Infinity));
    };
    return html`<button type="button" class="match" @click=${load}>
      <span>${words.join(" · ") || text.defaults}</span>
      <small class="muted">${text.counting(text.quantities[counting.quantity], counting.plusOne)}</small>
    </button>`;
  }

  #noMatch({ count }: MatchInput, { range }: MatchReport): TemplateResult {
    const { match: text, tools } = this.messages;
    const between = (ends: [number, number]): string => {
      const counts = rangeText(ends, this.messages);
      return range?.isOpenEnded ? text.orMore(counts) : counts;
    };
    const verdict = range
      ? tools.sentences([
          text.range(between(range.expanded), between(range.generated)),
          range.hasNumber ? text.within : text.outside,
        ])
      : text.noRange;
    return html`<p class="notice ${range?.hasNumber ? "" : "warning"}" role="status">
      <strong>${text.none(formatNumber(count))}</strong> ${verdict}
    </p>`;
  }
}

define("tilepath-explain-page", ExplainPage);
