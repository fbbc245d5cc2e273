// The Lab page: the search's element with the app's menus in its slot, or else Versus.

import { html, nothing, type PropertyValues, render, type TemplateResult } from "lit";
import type { Rules } from "../../../engine/search.js";
import type { Board } from "../../../engine/types.js";
import { Lab } from "../../../lab/model/lab.js";
import { readSetup } from "../../../lab/model/setup.js";
import { PuzzleSearch } from "../../../lab/puzzle-search.js";
import { button } from "../../../ui/button.js";
import { define } from "../../../ui/define.js";
import "../../../ui/dialog.js";
import type { Place } from "../../address.js";
import { type Link, puzzleKey } from "../../link.js";
import { loadTools } from "../../load-tools.js";
import { type App, Page } from "../../page.js";
import { sameSearch } from "../../searches.js";
import { SEEN_SOLVED } from "../../seen.js";
import { List } from "../../store/list.js";
import { examplesMenu, newBoardForm, recentMenu } from "./examples.js";
import { type LabPageMessages, MESSAGES } from "./messages.js";
import type { DialogName, LabScreen } from "./screen.js";
import { Race } from "./versus/race.js";
import { stepByKey } from "./versus/view.js";

const VERSUS_ICON = "M3 5h7v14H3zM14 5h7v14h-7z";

export default class LabPage extends Page<LabPageMessages> implements LabScreen {
  protected override readonly translations = MESSAGES;
  readonly lab = new Lab();

  readonly #element = new PuzzleSearch(this.lab);
  #dialog: DialogName | undefined;
  /** While there is one, Versus takes the place of the element. */
  #race: Race | undefined;
  readonly #seenSolved = new List(this.app.store, SEEN_SOLVED);

  constructor(app: App) {
    super(app);
    const { lab } = this;
    // The app keeps its first screen plain.
    lab.choices.showsFlowchart = false;
    this.#follow(lab);
    let { view } = lab.choices;
    lab.events.on("changed", () => {
      this.requestUpdate();
      if (view !== lab.choices.view) app.placeChanged();
      view = lab.choices.view;
    });
  }

  /** Keeps the app's current search, and the address, in step with a lab. */
  #follow(lab: Lab): void {
    lab.events.on("arrived", (byUser) => {
      if (lab === (this.#race?.labs[0] ?? this.lab)) this.app.searches.arrived(lab.state, byUser);
      this.app.placeChanged();
    });
    lab.events.on("finished", ({ status }) => {
      if (status === "solved") this.#seenSolved.put(puzzleKey(lab.setup), true);
    });
  }

  get place(): Place {
    const search = this.#race?.link ?? {
      ...this.app.searches.current,
      view: this.lab.choices.view,
    };
    return { link: { ...search, page: "lab" } };
  }

  /** The router has already made a link's search the current one. */
  open(link?: Link): void {
    const { start, goal } = this.app.searches.current;
    if (link) this.lab.choices.view = link.view ?? "auto";
    const rival = link?.versus && readSetup(start, goal, link.versus).options;
    const first = this.#race?.labs[0].state;
    if (link || !first || !sameSearch(first, this.app.searches.current)) this.#showCurrent(rival);
    this.showDialog(link?.opens === "export" ? "export" : undefined);
    if (link?.opens !== "examples") return;
    this.#element.updateComplete.then(() =>
      this.querySelector<HTMLElement>(".menu > button")?.click(),
    );
  }

  /** Shows the app's current search, alone or against a rival. An unsolvable puzzle has no race. */
  #showCurrent(rival?: Rules): void {
    const { lab } = this;
    const { current } = this.app.searches;
    if (!lab.timeline || !sameSearch(lab.state, current)) lab.show(current);
    const isRace = rival && !lab.timeline.unsolvable;
    this.#race = isRace ? new Race(current, rival, () => this.requestUpdate()) : undefined;
    for (const each of this.#race?.labs ?? []) this.#follow(each);
    this.requestUpdate();
  }

  /** Enters or leaves Versus. A blind search first meets A*, and an informed one breadth-first. */
  async #toggleVersus(): Promise<void> {
    const { rules, moment } = this.lab.timeline;
    const rival: Rules = { algorithm: rules.heuristic ? "bfs" : "astar" };
    this.#showCurrent(this.#race ? undefined : rival);
    this.#race?.goTo(moment.result ? Infinity : moment.position.expansion);
    this.app.placeChanged();
    await this.updateComplete;
    this.querySelector<HTMLElement>("tilepath-versus, .versus-button")?.focus({
      preventScroll: true,
    });
  }

  changeStart(start: Board): void {
    for (const lab of this.#race?.labs ?? [this.lab]) lab.change({ start });
  }

  /** Share names the step on show, so a search must not run on behind a dialog. */
  override cover(covered: boolean): void {
    if (covered) (this.#race ?? this.lab).pause();
  }

  override pasted(data: DataTransfer): boolean {
    return !this.#dialog && !this.#race && this.#element.pasted(data);
  }

  override keyPressed(event: KeyboardEvent): boolean {
    return this.#race ? stepByKey(this.#race, event, this) : this.#element.keyPressed(event);
  }

  showDialog(dialog: DialogName | undefined): void {
    if (dialog === "export")
      loadTools()
        .then(() => import("./export.js"))
        .catch(() => this.app.notify("pageFailed"));
    this.cover(dialog !== undefined);
    this.#dialog = dialog;
    this.lab.showDialog(undefined);
  }

  /** The page has no shadow root, so the app's own styles reach it. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const dialog = this.#dialog;
    const renderDialog = (name: DialogName): TemplateResult => html`<tilepath-dialog
      class="${name}-dialog"
      heading=${this.messages.labPage[name].title}
      @close=${() => this.showDialog(undefined)}
    >${name === "export" ? html`<tilepath-lab-export .page=${this}></tilepath-lab-export>` : newBoardForm(this)}</tilepath-dialog>`;
    const versus = html`<tilepath-versus tabindex="-1" .race=${this.#race} @leave=${() => this.#toggleVersus()}>
      <div class="lab-tools">${examplesMenu(this)}</div>
    </tilepath-versus>`;
    return html`${this.#race ? versus : this.#element}${dialog ? renderDialog(dialog) : nothing}`;
  }

  protected override update(changed: PropertyValues): void {
    const { title } = this.messages.labPage.export;
    const openExport = (): void => this.showDialog("export");
    const slotted = html`<div class="lab-tools" slot="tools">
      ${examplesMenu(this)} ${recentMenu(this)}
      ${button(this.messages.versus.title, () => this.#toggleVersus(), { icon: VERSUS_ICON, look: "quiet versus-button", disabled: this.lab.timeline.unsolvable })}
      ${button(title, openExport, { icon: "download", look: "quiet" })}
    </div>
    ${button(title, openExport, { icon: "download", slot: "solution" })}`;
    render(slotted, this.#element);
    super.update(changed);
  }
}

define("tilepath-lab-page", LabPage);
