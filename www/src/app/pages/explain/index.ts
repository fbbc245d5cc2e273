// Check my program: one box, for the boards that a student's program expanded or for its count.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { PuzzleError } from "../../../engine/error.js";
import { type Diagnosis, type MatchReport, withoutDetails } from "../../../engine/explain.js";
import { resolvePuzzle, sizeOf } from "../../../engine/rules.js";
import { runJob } from "../../../engine/run.js";
import { rulesInForce } from "../../../engine/search.js";
import type { Board } from "../../../engine/types.js";
import { button } from "../../../ui/button.js";
import { define } from "../../../ui/define.js";
import { errorText } from "../../../ui/error-text.js";
import { errorNotice, field } from "../../../ui/fields.js";
import { decodeFile } from "../../decode.js";
import type { App } from "../../page.js";
import { fileButton } from "../../tools/file-button.js";
import { goalText } from "../../tools/naming.js";
import { puzzleLine } from "../../tools/parts.js";
import { task } from "../../tools/task.js";
import { ToolPage } from "../../tools/tool-page.js";
import { matchesView } from "./count.js";
import { type ExplainMessages, MESSAGES } from "./messages.js";
import { Printout } from "./printout.js";
import { settingsView } from "./settings.js";
import { explainStyles } from "./styles.js";
import { diagnosisView } from "./trace.js";

/** The line that prints a trace. Python's and Java's suit a flat board or a list of rows. */
const PRINT_LINES = {
  Python: 'print(board, "h =", h)',
  Java: 'System.out.println(java.util.Arrays.deepToString(new Object[] {board}) + " h=" + h);',
  "C++": `for (auto tile : board) std::cout << tile << ' '; std::cout << "h=" << h << '\\n';`,
};

/** Typing is checked once it has paused for this long, so that half a board is not called wrong. */
const TYPING_PAUSE_MS = 500;

/** The core's own limit. A larger file is refused before it is read. */
const MAX_FILE_BYTES = 50 << 20;

export default class ExplainPage extends ToolPage<ExplainMessages> {
  static override properties = { isEditing: { state: true }, refusal: { state: true } };
  static override styles = [ToolPage.styles, explainStyles];

  /** Whether the editor of the boards is open. */
  declare isEditing: boolean | undefined;
  /** Why the last file could not be opened. */
  declare private refusal: string | undefined;

  protected override readonly translations = MESSAGES;
  /** What the box holds, and what was last sent to be checked. They differ only during typing. */
  #printout = new Printout();
  #checked = this.#printout;
  /** Tells one checked text from the next, without comparing megabytes at each redraw. */
  #version = 0;
  #typing: ReturnType<typeof setTimeout> | undefined;
  /** The first board of the trace, once it has been read. */
  #start: Board | undefined;

  constructor(app: App) {
    super(app, "explain");
  }

  override pasted(data: DataTransfer): boolean {
    const text = data.getData("text");
    if (!text || this.isEditing) return false;
    this.#take(text);
    return true;
  }

  #take(text: string, delay = 0): void {
    const check = (): void => {
      [this.#checked, this.#start] = [this.#printout, undefined];
      this.#version++;
      this.requestUpdate();
    };
    [this.#printout, this.refusal] = [new Printout(text), undefined];
    clearTimeout(this.#typing);
    this.#typing = setTimeout(check, delay);
  }

  async #open(file: File): Promise<void> {
    const { messages } = this;
    try {
      if (file.size > MAX_FILE_BYTES) this.refusal = messages.explain.tooLarge;
      else this.#take(await decodeFile(new Uint8Array(await file.arrayBuffer()), "board"));
    } catch (error) {
      this.refusal =
        error instanceof PuzzleError ? errorText(error, messages) : messages.editor.unreadable;
    }
  }

  protected renderContent(): TemplateResult {
    const text = this.messages.explain;
    const { count, text: checked } = this.#checked;
    const lines = Object.entries(PRINT_LINES).map(
      ([language, line]) =>
        html`<div class="field"><span>${language}</span><code>${line}</code></div>`,
    );
    const answer =
      count === undefined ? checked.trim() && this.#trace(checked) : this.#count(count);
    return html`${settingsView(this, this.#start)} ${this.#box()}
      <div class="stack answer">${answer || nothing}</div>
      <section class="card stack">
        <h3>${text.howTo}</h3>
        <p>${text.whereToPrint}</p>
        ${lines}
      </section>`;
  }

  #box(): TemplateResult {
    const { explain: text, editor } = this.messages;
    const { isCut, inBox } = this.#printout;
    const onInput = ({ target, inputType }: InputEvent): void =>
      this.#take(
        (target as HTMLTextAreaElement).value,
        inputType === "insertFromPaste" ? 0 : TYPING_PAUSE_MS,
      );
    // A long text never enters the box, and a box that shows only a beginning cannot be edited.
    const onPaste = (event: ClipboardEvent): void => {
      const pasted = new Printout(event.clipboardData?.getData("text"));
      if (!pasted.isCut && !isCut) return;
      event.preventDefault();
      this.#take(pasted.text);
    };
    const box = html`<textarea rows="5" wrap="off" spellcheck="false" autocapitalize="off" ?readonly=${isCut}
      placeholder=${text.example} .value=${live(inBox)} @input=${onInput} @paste=${onPaste}></textarea>`;
    return html`${field(text.box, box)}
      <div class="row">
        ${fileButton(editor.openFile, (file) => this.#open(file))}
        ${button(text.clear, () => this.#take(""), { disabled: !inBox })}
        ${isCut ? html`<p class="note">${text.cut}</p>` : nothing}
      </div>
      ${this.refusal && errorNotice(this.refusal)}`;
  }

  #trace(text: string): TemplateResult {
    const { goal, options } = this.setup;
    const { algorithm, heuristic, weight } = rulesInForce(options);
    const size = goal.rows === goal.cols ? undefined : sizeOf(goal);
    const asked = { goal: goalText(goal), size, options: { algorithm, heuristic, weight } };
    return task<number, Diagnosis>({
      inputs: [asked, this.#version],
      run: async (controls) => {
        const diagnosis = await this.#revealing(runJob("explain", { ...asked, text }, controls));
        this.#start = diagnosis.start;
        this.requestUpdate();
        return diagnosis;
      },
      draw: ({ progress = 0, result, status }) =>
        result ? diagnosisView(this, result) : status(progress / 100),
    });
  }

  #count(count: number): TemplateResult {
    const { setup, messages } = this;
    const { heuristic } = rulesInForce(setup.options);
    const asked = { ...setup, options: { ...withoutDetails(setup.options), heuristic }, count };
    const matches = task<number, MatchReport>({
      inputs: asked,
      run: (controls) => this.#revealing(runJob("match", asked, controls)),
      draw: ({ progress = 0, result, status }) =>
        result ? matchesView(this, asked, result) : status(progress / 100),
    });
    const unsolvable = html`<p class="notice warning">${messages.tools.nothingToSearch}</p>`;
    return html`${puzzleLine(setup, messages)}
      ${resolvePuzzle(setup.start, setup).unsolvable ? unsolvable : matches}`;
  }

  /** On a phone the answer is below the fold, so it scrolls into view when the work ends. */
  #revealing<Result>(work: Promise<Result>): Promise<Result> {
    const scroll = (): void =>
      this.renderRoot.querySelector(".answer .notice")?.scrollIntoView({ block: "nearest" });
    return work.finally(() => requestAnimationFrame(scroll));
  }
}

define("tilepath-explain-page", ExplainPage);
