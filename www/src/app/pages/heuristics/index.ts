// The Heuristics page: write a formula, see it checked on every board, and look inside it.
//
// The formula is the lab's own heuristic, so a link, a reload and the lab all have it.

import { html, nothing, type TemplateResult } from "lit";
import type { Audit } from "../../../engine/audit.js";
import { explain, hasTables } from "../../../engine/formula.js";
import { resolvePuzzle, samePuzzle } from "../../../engine/rules.js";
import { rulesInForce } from "../../../engine/search.js";
import type { Board } from "../../../engine/types.js";
import { type FormulaField, refusalOf } from "../../../lab/heuristic-field.js";
import { isFormula } from "../../../lab/model/labels.js";
import type { Setup } from "../../../lab/model/setup.js";
import { button, choices } from "../../../ui/button.js";
import { define } from "../../../ui/define.js";
import type { App } from "../../page.js";
import { boardCard, puzzleLine } from "../../tools/parts.js";
import { task, type WorkState } from "../../tools/task.js";
import { ToolPage } from "../../tools/tool-page.js";
import { chart } from "./chart.js";
import { examine, type Report, type Subject } from "./examine.js";
import { EXAMPLES, type Example, notation } from "./examples.js";
import { type HeuristicsMessages, MESSAGES } from "./messages.js";
import "./patterns.js";
import { playedBoard } from "./played-board.js";
import { heuristicsStyles } from "./styles.js";
import { type BoardCard, counterexamples, dominance, facts } from "./verdict.js";

type Mode = "play" | "pick";

export default class HeuristicsPage extends ToolPage<HeuristicsMessages> {
  static override styles = [ToolPage.styles, heuristicsStyles];

  protected override readonly translations = MESSAGES;

  #mode: Mode = "play";
  /** The board on show, which holds for as long as the lab's puzzle stays. */
  #played: { board: Board; from: Setup } | undefined;

  /** The last audit, which stays faded while the next one runs, so that the page does not jump. */
  #lastAudit: [Audit, Subject] | undefined;

  /** The formula that an example or a tap last wrote, and the person's own that they have replaced. */
  #written: string | undefined;
  #own: string | undefined;

  constructor(app: App) {
    super(app, "heuristics", 1);
  }

  /** A link or a save may hold a formula that does not suit the goal, and that is passed over. */
  get #subject(): Subject {
    const { start, goal, options } = this.setup;
    const usable = (heuristic: string | undefined): string | undefined =>
      heuristic && !refusalOf(goal, heuristic) ? rulesInForce({ heuristic }).heuristic : undefined;
    const heuristic = usable(options.heuristic) ?? "manhattan";
    return { start, goal, heuristic, against: usable(this.data.against) };
  }

  protected renderContent(): TemplateResult {
    const subject = this.#subject;
    const findings = task<Report, Report>({
      inputs: subject,
      run: (controls) => examine(subject, controls, () => this.requestUpdate()),
      draw: (state) => this.#findings(subject, state),
    });
    return html`${puzzleLine(subject, this.messages)}
      <div class="columns">
        <div class="findings">${this.#editor(subject)}${findings}</div>
        ${this.#aside(subject)}
      </div>`;
  }

  #editor(subject: Subject): TemplateResult {
    const { heuristics: text, tools } = this.messages;
    const current = EXAMPLES.find(({ formula }) => formula === subject.heuristic);
    const exampleButton = (example: Example): TemplateResult =>
      button(text.examples[example.name][0], () => this.#tryExample(example), {
        pressed: example === current,
      });
    const own = this.#own;
    const backToOwn =
      own && own !== subject.heuristic
        ? button(text.own, () => this.#write(own), { icon: "undo" })
        : nothing;
    return html`<div class="stack write">
      <div class="field formula">
        <span aria-hidden="true">${text.label}</span>
        <tilepath-formula
          label=${text.label}
          .goal=${subject.goal}
          .value=${subject.heuristic}
          @choose=${({ detail }: CustomEvent<string>) => this.#use(detail)}
        ></tilepath-formula>
        ${button(tools.openInLab, () => this.#openInLab(subject.start), { look: "primary" })}
      </div>
      <div class="row examples" role="group" aria-label=${text.tryOne}>${EXAMPLES.map(exampleButton)}${backToOwn}</div>
      ${current ? html`<p class="note">${text.examples[current.name][1]}</p>` : nothing}
      ${notation(this.messages)}
    </div>`;
  }

  #findings(
    subject: Subject,
    { progress, result, status }: WorkState<Report, Report>,
  ): TemplateResult {
    const { messages } = this;
    const text = messages.heuristics;
    const report = result ?? progress ?? {};
    const { audit, building, checked } = report;
    if (audit) this.#lastAudit = [audit, subject];
    const last = this.#lastAudit;
    const faults = last?.[0].overestimate ?? last?.[0].drop;
    const card: BoardCard = (board, sentence) => {
      const play = button(text.playIt, () => this.#playCounterexample(board));
      const open = button(messages.tools.openInLab, () => this.#openInLab(board));
      return boardCard(board, html`<p>${sentence}</p><div class="row">${play}${open}</div>`);
    };
    return html`${facts(report, status(building === undefined ? checked : building / 100), messages)}
      ${last && faults && html`<div class="stack" ?inert=${!audit}>${counterexamples(last[0], card, messages)}</div>`}
      <div class="stack last">
        <div class="field against">
          <span aria-hidden="true">${text.against}</span>
          <tilepath-heuristic
            label=${text.against}
            none=${text.nothing}
            .goal=${subject.goal}
            .value=${subject.against ?? ""}
            @choose=${({ detail }: CustomEvent<string>) => this.keep({ against: detail })}
          ></tilepath-heuristic>
        </div>
        ${subject.against && dominance(report, subject.against, card, messages)}
      </div>
      ${last && html`<div class="stack last" ?inert=${!audit}>${chart(...last, messages)}</div>`}`;
  }

  #aside(subject: Subject): TemplateResult {
    const { goal, heuristic } = subject;
    const { modes } = this.messages.heuristics;
    const played = this.#played;
    const board = played && samePuzzle(played.from, subject) ? played.board : subject.start;
    const explanation = hasTables(goal, heuristic) ? explain(board, goal, heuristic) : undefined;
    const modeButton = (mode: Mode): TemplateResult =>
      button(modes[mode], () => this.#show(board, mode), { pressed: mode === this.#mode });
    const picker = html`<tilepath-pattern-picker
      .board=${board}
      .goal=${goal}
      .formula=${heuristic}
      @choose=${({ detail }: CustomEvent<string>) => this.#write(detail)}
    ></tilepath-pattern-picker>`;
    const show = (next: Board): void => this.#show(next, "play");
    return html`<aside class="card stack">
      ${choices(modes.label, [modeButton("play"), modeButton("pick")])}
      ${this.#mode === "pick" ? picker : playedBoard(board, subject, explanation, show, this.messages)}
      ${explanation?.terms.map(
        (term) =>
          term.database &&
          html`<tilepath-pattern-solution .board=${board} .term=${term}></tilepath-pattern-solution>`,
      )}
    </aside>`;
  }

  #use(heuristic: string, boards: Partial<Setup> = {}): void {
    this.changeSetup({ ...boards, options: { ...this.setup.options, heuristic } });
  }

  /** Puts a formula in the field, in place of whatever is typed there. */
  #write(formula: string, boards: Partial<Setup> = {}): void {
    const { heuristic } = this.#subject;
    if (heuristic !== this.#written && isFormula(heuristic, this.messages)) this.#own = heuristic;
    this.#written = formula;
    this.#use(formula, boards);
    this.renderRoot.querySelector<FormulaField>("tilepath-formula")?.reset();
  }

  #tryExample({ formula, puzzle, against }: Example): void {
    const { start, goal } = puzzle ? resolvePuzzle(puzzle.start, puzzle) : this.setup;
    this.#write(formula, { start, goal });
    if (against) this.keep({ against });
  }

  #show(board: Board, mode: Mode): void {
    [this.#played, this.#mode] = [{ board, from: this.setup }, mode];
    this.requestUpdate();
  }

  #playCounterexample(board: Board): void {
    this.#show(board, "play");
    this.renderRoot.querySelector("aside")?.scrollIntoView({ block: "nearest" });
  }

  /** The lab keeps its rules if its search has a heuristic, and otherwise runs A*. */
  #openInLab(start: Board): void {
    const { options } = this.setup;
    const kept = rulesInForce(options).heuristic === undefined ? {} : options;
    this.app.go(this.labLink({ start, options: { ...kept, heuristic: this.#subject.heuristic } }));
  }
}

define("tilepath-heuristics-page", HeuristicsPage);
