// The Compare page: a list of searches, run on a set of boards.

import { html, nothing, type TemplateResult } from "lit";
import { rulesInForce } from "../../../engine/search.js";
import { button } from "../../../ui/button.js";
import { define } from "../../../ui/define.js";
import { menu } from "../../../ui/menu.js";
import type { Place } from "../../address.js";
import type { Link, PageData } from "../../link.js";
import type { App } from "../../page.js";
import { searchName } from "../../tools/naming.js";
import { task } from "../../tools/task.js";
import { ToolPage } from "../../tools/tool-page.js";
import { type Comparison, readComparison } from "./comparison.js";
import { findings } from "./findings.js";
import { comparisonForm } from "./form.js";
import { type CompareMessages, MESSAGES } from "./messages.js";
import { expand, PRESETS, presetOf } from "./presets.js";
import { Results } from "./results.js";
import type { CompareScreen } from "./screen.js";
import { compareStyles } from "./styles.js";

const MAX_RECENT = 10;
/** The most characters that a list of boards may add to a link. About a hundred 15-puzzles fit. */
const MAX_LINKED_LIST = 5000;

export default class ComparePage extends ToolPage<CompareMessages> implements CompareScreen {
  static override properties = {
    firstRow: { state: true },
    isSaving: { state: true },
    refusal: { state: true },
    editing: { state: true },
  };
  static override styles = [ToolPage.styles, compareStyles];

  declare comparison: Comparison;
  declare firstRow: number;
  declare isSaving?: boolean;
  declare refusal?: string;
  declare editing?: CompareScreen["editing"];

  protected override readonly translations = MESSAGES;
  #results: Results | undefined;
  /** A link to one of the first release's experiments may also hold a list of searches. */
  #alsoLinked: PageData[] = [];

  constructor(app: App) {
    super(app, "compare", MAX_RECENT);
  }

  /** The link has the whole comparison, except a list of boards that is too long, which it marks `unsent`. */
  override get place(): Place {
    const { link, savedId } = super.place;
    const { on, list = "" } = this.data;
    const fits = `${new URLSearchParams({ list })}`.length <= MAX_LINKED_LIST;
    const leftOut =
      on !== "list" ? { list: undefined } : fits ? {} : { list: undefined, unsent: "1" };
    return { link: { ...link, data: { ...this.data, ...leftOut } }, savedId };
  }

  override open(link?: Link, savedId?: string): void {
    const { preset, compare, chart, columns } = link?.data ?? {};
    if (preset && compare) this.#alsoLinked = [{ compare, chart, columns }];
    super.open(link, savedId);
    this.data = expand(this.data, this.setup);
    this.#startAfresh();
  }

  override keep(change: PageData, asNew?: boolean): void {
    super.keep(change, asNew);
    this.#startAfresh();
  }

  #startAfresh(): void {
    this.firstRow = 0;
    this.isSaving = this.refusal = this.editing = undefined;
  }

  /** Another comparison is opened as a link is: nothing is saved, and Back returns from it. */
  #show(data: PageData): void {
    this.app.go({ ...this.place.link, data });
  }

  protected renderContent(): TemplateResult {
    const text = this.messages.compare;
    this.comparison = readComparison(this.data, this.setup);
    const { searches, boards } = this.comparison;
    if (!this.#results || JSON.stringify(this.#results.boards) !== JSON.stringify(boards))
      this.#results = new Results(boards);
    const results = this.#results;
    const chosen = presetOf(
      this.data,
      searches.some(({ sweep }) => sweep),
    );
    const presets = PRESETS.map((preset) =>
      button(text.presets[preset], () => this.#show({ preset }), { pressed: preset === chosen }),
    );
    const work = task<number, true>({
      inputs: [boards, searches],
      run: (controls) => results.run(searches, controls).then(() => true),
      draw: (state) => findings(this, results, state),
    });
    return html`<div class="recent">${this.#recentMenu()}</div>
      <div class="presets" role="group" aria-label=${text.presetsTitle}>${presets}</div>
      <p class="introduction">${text.introductions[chosen ?? "own"]}</p>
      <div class="desk">
        ${comparisonForm(this)}
        <div class="stack">${work}</div>
      </div>`;
  }

  #recentMenu(): unknown {
    const { messages } = this;
    const text = messages.compare;
    const all = [...this.#alsoLinked, ...this.saved.all().map(({ data }) => data)];
    const inFull = all.map((data) => expand(data, this.setup));
    const others = new Map(inFull.map((data) => [JSON.stringify(data), data]));
    others.delete(JSON.stringify(this.data));
    const item = (data: PageData): TemplateResult => {
      const { searches, settings } = readComparison(data, this.setup);
      // The last searches are those that the person added, and so tell one list from another.
      const names = searches
        .map(({ options }) => searchName(rulesInForce(options), messages))
        .reverse();
      return html`<button type="button" @click=${() => this.#show(data)}>
        <span>${text.summary(searches.length, settings.on)}</span>
        <small>${messages.tools.list(names)}</small>
      </button>`;
    };
    const note = html`<p class="note">${text.recentNote(MAX_RECENT)}</p>`;
    if (others.size === 0) return nothing;
    return menu(text.recent, [[...others.values()].map(item), note], {
      icon: "clock",
      look: "quiet",
    });
  }
}

define("tilepath-compare-page", ComparePage);
