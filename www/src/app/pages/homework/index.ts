// The homework tool: one page sets and prints, and the other marks.

import { css, html, nothing, type TemplateResult } from "lit";
import {
  type Assignment,
  isWorkbook,
  type MadeSet,
  type Recipe,
} from "../../../engine/homework.js";
import { runJob } from "../../../engine/run.js";
import { rulesInForce } from "../../../engine/search.js";
import type { Board } from "../../../engine/types.js";
import { labErrorText } from "../../../lab/model/labels.js";
import { button } from "../../../ui/button.js";
import { controls } from "../../../ui/controls.js";
import { define } from "../../../ui/define.js";
import { checkbox, errorNotice, field } from "../../../ui/fields.js";
import { decodeFile } from "../../decode.js";
import { addressOf, type Link } from "../../link.js";
import type { App } from "../../page.js";
import { puzzleCaption, searchName } from "../../tools/naming.js";
import { toolStyles } from "../../tools/styles.js";
import { task } from "../../tools/task.js";
import { ToolPage } from "../../tools/tool-page.js";
import { recipeForm } from "./form.js";
import { marksView } from "./marking.js";
import { type HomeworkMessages, MESSAGES } from "./messages.js";
import type { HomeworkSet } from "./papers.js";
import { print } from "./print.js";
import { goalText, readRecipe, writeRecipe } from "./recipe.js";
import { setView } from "./set-view.js";

const MAX_FILE_MB = 10;

/** What is kept while the page is open. It goes in no save or link, since it has students' names. */
interface Session {
  page: "set" | "mark";
  answers: string;
  /** Whether answers are marked against the lab's puzzle even though there is a set. */
  ignoresSet?: boolean;
  /** The last set that was made, which may have been slow to make. */
  made?: { recipe: string; set: MadeSet };
}

export default class HomeworkPage extends ToolPage<HomeworkMessages> {
  static override properties = { failure: { state: true } };
  static override styles = [
    controls,
    toolStyles,
    css`
      .recipe { display: grid; grid-template-columns: repeat(2, 1fr); align-items: end; gap: 10px 12px; }
      @container (min-width: 600px) { .recipe { grid-template-columns: repeat(4, 1fr); } }
      .recipe input, .recipe select { width: 100%; min-width: 0; }
      .notice p { flex: 1 1 300px; }
      th .link { min-width: 0; white-space: nowrap; }
      .file { gap: 8px 20px; }
      .tally { flex: 1; gap: 0 16px; }
      .marks th[scope="row"] { max-width: 12em; overflow: hidden; text-overflow: ellipsis; }
      .marks td:nth-child(5) { min-width: 12em; white-space: normal; }
    `,
  ];

  /** Why the last attempt to print, or to open a file, failed. */
  declare private failure: "noWindow" | "workbook" | "tooLarge" | undefined;

  protected override readonly translations = MESSAGES;
  readonly #session: Session = { page: "set", answers: "" };

  constructor(app: App) {
    super(app, "homework");
  }

  #change(change: Partial<Session>): void {
    Object.assign(this.#session, change);
    this.failure = undefined;
    this.requestUpdate();
  }

  protected renderContent(): TemplateResult {
    const { messages, failure } = this;
    const { page, ignoresSet } = this.#session;
    const text = messages.homework;
    let recipe: Recipe | undefined;
    let badRecipe: TemplateResult | undefined;
    try {
      if (this.data.homework) recipe = readRecipe(this.data.homework, messages);
    } catch (error) {
      badRecipe = errorNotice(labErrorText(error, messages));
    }
    const pages = (["set", "mark"] as const).map((name) =>
      button(text.pages[name], () => this.#change({ page: name }), { pressed: name === page }),
    );
    return html`<div class="stack">
      <div class="choices">${pages}</div>
      ${page === "set" ? recipeForm(this, messages) : this.#answersForm(recipe)}
      ${failure && errorNotice(text.failures[failure])}
      ${page === "set" ? badRecipe : nothing}
      ${recipe && !(page === "mark" && ignoresSet) ? this.#withSet(recipe) : this.#pageBody()}
    </div>`;
  }

  /** Makes the set, unless it is the one last made, and then draws the page that needs it. */
  #withSet(recipe: Recipe): TemplateResult {
    const key = writeRecipe(recipe);
    return task<number, MadeSet>({
      inputs: key,
      run: async (options) => {
        const session = this.#session;
        if (session.made?.recipe !== key)
          session.made = { recipe: key, set: await runJob("makeSet", recipe, options) };
        return session.made.set;
      },
      draw: ({ result, progress, status }) => {
        if (!result) return status(progress && progress / 100);
        if ("exercises" in result) return this.#pageBody(this.#linked({ recipe, ...result }));
        return errorNotice(this.messages.homework.shortfall(result.shortfall));
      },
    });
  }

  /** Adds the links that open the whole set, and each of its problems. */
  #linked({ recipe, exercises }: Pick<HomeworkSet, "recipe" | "exercises">): HomeworkSet {
    const { goal, options } = recipe;
    const labLink = (start: Board): Link => ({ page: "lab", start, goal, options });
    const data = { homework: writeRecipe(recipe) };
    const link = addressOf({ ...labLink(exercises[0].start), page: "homework", data });
    return { recipe, exercises, link, linkTo: (start) => addressOf(labLink(start)) };
  }

  #pageBody(set?: HomeworkSet): unknown {
    const { messages } = this;
    const { page, answers } = this.#session;
    if (page === "mark")
      return answers.trim() ? marksView(answers, assignmentOf(this, set), messages) : nothing;
    const printPaper = (title: string, content: unknown): void => {
      this.failure = print(title, messages.locale, content) ? undefined : "noWindow";
    };
    return set ? setView(this, set, printPaper, messages) : nothing;
  }

  #answersForm(recipe: Recipe | undefined): TemplateResult {
    const { messages } = this;
    const text = messages.homework.marks;
    const { ignoresSet = false } = this.#session;
    const asked = (!ignoresSet && recipe) || this.setup;
    const search = searchName(rulesInForce(asked.options), messages);
    const hint = asked === recipe ? text.byNumber : text.ownBoard;
    const onInput = (event: Event): void =>
      this.#change({ answers: (event.target as HTMLTextAreaElement).value });
    const textarea = html`<textarea
      rows="5"
      wrap="off"
      spellcheck="false"
      placeholder=${text.example}
      .value=${this.#session.answers}
      @input=${onInput}
    ></textarea>`;
    return html`${field(text.answers, textarea)}
      <div class="row file">
        <input type="file" hidden @change=${this.#openFile} />
        ${button(messages.editor.openFile, () => this.renderRoot.querySelector<HTMLElement>("[type=file]")?.click())}
        ${recipe && checkbox(text.useSet, !ignoresSet, () => this.#change({ ignoresSet: !ignoresSet }))}
        <p class="note">${puzzleCaption(asked, messages)} · ${search}<br />${hint}</p>
      </div>`;
  }

  async #openFile(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const [file] = input.files ?? [];
    // The same file can then be opened again, after it has been corrected.
    input.value = "";
    if (!file) return;
    const bytes = new Uint8Array(await file.slice(0, MAX_FILE_MB << 20).arrayBuffer());
    if (isWorkbook(bytes)) this.failure = "workbook";
    else if (bytes.length < file.size) this.failure = "tooLarge";
    else this.#change({ answers: await decodeFile(bytes, "sheet") });
  }
}

/** Answers are marked against the set or, if there is none, against what the lab has on show. */
function assignmentOf({ setup }: ToolPage, set?: HomeworkSet): Assignment {
  const { goal, options } = set?.recipe ?? setup;
  const problems = set?.exercises.map(({ start }) => start) ?? [];
  return { start: set ? undefined : setup.start, goal: goalText(goal), problems, options };
}

define("tilepath-homework-page", HomeworkPage);
