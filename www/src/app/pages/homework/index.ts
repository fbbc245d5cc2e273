// Homework: the teacher's list of sets, beside a view that prints one and a view that marks it.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { MadeSet } from "../../../engine/homework.js";
import { runJob } from "../../../engine/run.js";
import { labErrorText } from "../../../lab/model/labels.js";
import { button } from "../../../ui/button.js";
import { define } from "../../../ui/define.js";
import { errorNotice } from "../../../ui/fields.js";
import type { Link } from "../../link.js";
import type { App } from "../../page.js";
import { task } from "../../tools/task.js";
import { ToolPage } from "../../tools/tool-page.js";
import { Answers } from "./answers.js";
import { recipeForm } from "./form.js";
import { markingView } from "./marking.js";
import { type HomeworkMessages, MESSAGES } from "./messages.js";
import { type HomeworkSet, readRecipe, recipeSummary } from "./recipe.js";
import { setView } from "./set-view.js";
import { type SetEntry, Sets, sameSet } from "./sets.js";
import { homeworkStyles } from "./styles.js";

const TRASH_ICON = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13";

/** A wide window has room for the form beside the set. A narrow one folds it away. */
const isWide = (): boolean => innerWidth >= 860;

export default class HomeworkPage extends ToolPage<HomeworkMessages> {
  static override properties = { view: { state: true }, printBlocked: { state: true } };
  static override styles = [ToolPage.styles, homeworkStyles];

  declare private view: "set" | "mark" | undefined;
  declare printBlocked: boolean | undefined;

  protected override readonly translations = MESSAGES;
  readonly #answers = new Answers();
  readonly #sets: Sets;
  /** The set on show. A new one joins the list only once its boards have been found. */
  #shown: SetEntry | undefined;
  /** The set that the teacher has picked from the list, to which the page returns from the lab. */
  #picked: SetEntry | undefined;
  #deleted: SetEntry | undefined;
  /** The last set that was made, which may have been slow to make. */
  #made: { recipe: string; set: MadeSet } | undefined;

  constructor(app: App) {
    super(app, "homework");
    this.#sets = new Sets(app.store);
  }

  override open(link?: Link): void {
    const { homework, name } = link?.data ?? {};
    const wanted = homework ? { homework, name, linked: true } : this.#picked;
    const kept = wanted && this.#sets.find(wanted);
    this.#show(kept ?? (homework ? wanted : this.#sets.all()[0]));
  }

  /** Shows a new set. If its recipe is in the list already, that set becomes the latest instead. */
  make(set: SetEntry): void {
    const kept = this.#sets.find(set);
    if (kept) this.#sets.put({ ...set, name: kept.name ?? set.name });
    this.#picked = undefined;
    this.#show(this.#sets.find(set) ?? set);
    if (!isWide()) this.renderRoot.querySelector("details")?.removeAttribute("open");
  }

  #show(set: SetEntry | undefined): void {
    this.#shown = set;
    this.#deleted = this.printBlocked = undefined;
    this.data = { homework: set?.homework, name: set?.name };
    this.app.placeChanged();
    this.requestUpdate();
  }

  #keep(set: SetEntry): void {
    this.#sets.put(set);
    this.#show(this.#sets.find(set));
  }

  #delete(set: SetEntry): void {
    this.#sets.remove(set);
    this.open();
    this.#deleted = set;
  }

  #nameOf({ name }: SetEntry): string {
    return name || this.messages.homework.sets.unnamed;
  }

  protected renderContent(): TemplateResult {
    const { messages, view = "set" } = this;
    const text = messages.homework;
    const [sets, shown, deleted] = [this.#sets.all(), this.#shown, this.#deleted];
    const views = (["set", "mark"] as const).map((name) =>
      button(text.views[name], () => Object.assign(this, { view: name }), {
        pressed: name === view,
      }),
    );
    const usualName = text.sets.numbered(sets.length + 1);
    const form = html`<details class="card" ?open=${isWide() || sets.length === 0}>
      <summary>${text.form.title}</summary>
      ${recipeForm(this.setup, usualName, (set) => this.make(set), messages)}
    </details>`;
    const undo =
      deleted &&
      html`<div class="notice row spread">
      <p role="status">${text.sets.deleted(this.#nameOf(deleted))}</p>
      ${button(text.sets.undo, () => this.#keep(deleted), { icon: "undo" })}
    </div>`;
    const main =
      view === "mark"
        ? markingView(this, this.#answers, shown && ((draw) => this.#withSet(shown, draw)))
        : shown
          ? [this.#title(shown), this.#withSet(shown, (set) => setView(this, set))]
          : html`<p class="introduction">${text.introduction}</p>`;
    return html`<div class="choices views">${views}</div>
      <div class="desk ${view}">
        <div class="side stack">${this.#list(sets)} ${view === "set" ? form : nothing}</div>
        <div class="stack">${undo} ${main}</div>
      </div>`;
  }

  #list(sets: SetEntry[]): unknown {
    const item = (set: SetEntry): TemplateResult => {
      const pick = (): void => {
        this.#picked = set;
        this.#show(set);
      };
      return html`<button aria-pressed=${sameSet(set, this.#shown)} @click=${pick}>
        <span>${this.#nameOf(set)}</span>
        <small>${recipeSummary(set.homework, this.messages)}</small>
      </button>`;
    };
    const { list } = this.messages.homework.sets;
    if (sets.length === 0) return nothing;
    return html`<div class="sets" role="group" aria-label=${list}>${sets.map(item)}</div>`;
  }

  /** A kept set's name, which can be edited in place. */
  #title(set: SetEntry): unknown {
    const text = this.messages.homework.sets;
    const rename = ({ target }: Event): void =>
      this.#keep({ ...set, name: (target as HTMLInputElement).value.trim() || set.name });
    if (!set.addedAt) return nothing;
    return html`<div class="row title">
      <input type="text" maxlength="80" aria-label=${text.rename} title=${text.rename}
        .value=${live(this.#nameOf(set))} @change=${rename} />
      ${button(text.delete, () => this.#delete(set), { icon: TRASH_ICON, look: "quiet square" })}
    </div>`;
  }

  /** Finds a set's boards, unless it is the set last made, and then draws what needs them. */
  #withSet(entry: SetEntry, draw: (set: HomeworkSet) => unknown): TemplateResult {
    const { messages } = this;
    let recipe: HomeworkSet["recipe"];
    try {
      recipe = readRecipe(entry.homework, messages);
    } catch (error) {
      return errorNotice(labErrorText(error, messages));
    }
    return task<number, MadeSet>({
      inputs: [entry.homework, !entry.addedAt],
      run: async (options) => {
        if (this.#made?.recipe !== entry.homework)
          this.#made = { recipe: entry.homework, set: await runJob("makeSet", recipe, options) };
        const { set } = this.#made;
        if ("exercises" in set && !entry.addedAt && entry === this.#shown) this.#keep(entry);
        return set;
      },
      draw: ({ result, progress, status }) => {
        if (!result) return status(progress && progress / 100);
        if ("shortfall" in result)
          return errorNotice(messages.homework.shortfall(result.shortfall));
        return draw({ name: this.#nameOf(entry), text: entry.homework, recipe, ...result });
      },
    });
  }
}

define("tilepath-homework-page", HomeworkPage);
