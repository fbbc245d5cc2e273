// The Lab page: the search's element, with Examples, the recent searches and Export in its slot.

import { html, nothing, type PropertyValues, render, type TemplateResult } from "lit";
import { Lab } from "../../../lab/model/lab.js";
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

export default class LabPage extends Page<LabPageMessages> implements LabScreen {
  protected override readonly translations = MESSAGES;
  readonly lab = new Lab();

  readonly #element = new PuzzleSearch(this.lab);
  #dialog: DialogName | undefined;

  constructor(app: App) {
    super(app);
    const { lab } = this;
    const seenSolved = new List(app.store, SEEN_SOLVED);
    // The app keeps its first screen plain.
    lab.choices.showsFlowchart = false;
    lab.events.on("arrived", (byUser) => {
      app.searches.arrived(lab.state, byUser);
      app.placeChanged();
    });
    lab.events.on("finished", ({ status }) => {
      if (status === "solved") seenSolved.put(puzzleKey(lab.setup), true);
    });
    lab.events.on("changed", () => this.requestUpdate());
  }

  get place(): Place {
    return { link: { ...this.app.searches.current, page: "lab" } };
  }

  /** The router has already made a link's search the current one. */
  open(link?: Link): void {
    const { lab } = this;
    const { current } = this.app.searches;
    if (!lab.timeline || !sameSearch(lab.state, current)) lab.show(current);
    this.showDialog(link?.opens === "export" ? "export" : undefined);
    if (link?.opens !== "examples") return;
    this.#element.updateComplete.then(() =>
      this.querySelector<HTMLElement>(".menu > button")?.click(),
    );
  }

  /** Share names the step on show, so a search must not run on behind a dialog. */
  override cover(covered: boolean): void {
    if (covered) this.lab.pause();
  }

  override pasted(data: DataTransfer): boolean {
    return !this.#dialog && this.#element.pasted(data);
  }

  override keyPressed(event: KeyboardEvent): boolean {
    return this.#element.keyPressed(event);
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
    return html`${this.#element}${dialog ? renderDialog(dialog) : nothing}`;
  }

  protected override update(changed: PropertyValues): void {
    const { title } = this.messages.labPage.export;
    const openExport = (): void => this.showDialog("export");
    const slotted = html`<div class="lab-tools" slot="tools">
      ${examplesMenu(this)} ${recentMenu(this)}
      ${button(title, openExport, { icon: "download", look: "quiet" })}
    </div>
    ${button(title, openExport, { icon: "download", slot: "solution" })}`;
    render(slotted, this.#element);
    super.update(changed);
  }
}

define("tilepath-lab-page", LabPage);
