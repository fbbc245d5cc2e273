// The base of the lab's tools: a page that works on the lab's search, and has data of its own.

import { type CSSResultGroup, html, type TemplateResult } from "lit";
import * as v from "valibot";
import { adaptSetup, type Setup } from "../../lab/model/setup.js";
import { APP_MESSAGES } from "../../messages/app.js";
import type { ToolMessages } from "../../messages/tools.js";
import { controls } from "../../ui/controls.js";
import type { Place } from "../address.js";
import { type Link, type PageData, pageData, type ToolName } from "../link.js";
import { type App, Page } from "../page.js";
import { Draft, List } from "../store/list.js";
import { toolStyles } from "./styles.js";

const StoredData = v.record(v.string(), v.string());

export abstract class ToolPage<
  Messages extends ToolMessages = ToolMessages,
> extends Page<Messages> {
  static override styles: CSSResultGroup = [controls, toolStyles];

  /** The same texts go in the page's link and in its save. `link.ts` lists their names. */
  data: PageData = {};
  /** All that the person has saved on this page. */
  readonly saved: List<PageData>;

  readonly #name: ToolName;
  #draft: Draft<PageData> | undefined;

  /** With `mostKept`, older items make room for a new one. */
  constructor(app: App, name: ToolName, mostKept = Infinity) {
    super(app);
    this.#name = name;
    this.saved = new List<PageData>(app.store, {
      name,
      read: (stored) => pageData(name, v.parse(StoredData, stored)),
      surplus: (all) => all.slice(mostKept),
    });
  }

  protected abstract renderContent(): unknown;

  /** The lab's boards and rules. */
  get setup(): Setup {
    const { start, goal, options } = this.app.searches.current;
    return { start, goal, options };
  }

  get place(): Place {
    const link = { ...this.app.searches.current, page: this.#name, data: this.data };
    return { link, savedId: this.#draft?.id };
  }

  /** After Back, `savedId` names the item, which may have changed since the address was written. */
  open(link?: Link, savedId?: string): void {
    const linked = pageData(this.#name, link?.data);
    const isLinked = Object.keys(linked).length > 0;
    const known = this.saved.get(savedId);
    if (!known && !isLinked && this.#draft) return;
    const saved = known ?? (isLinked ? this.saved.find(linked) : this.saved.all()[0]);
    this.data = saved?.data ?? linked;
    this.#draft = new Draft(this.saved, saved);
  }

  /** Saves what the person has chosen. `undefined` takes a field out. `asNew` keeps the old item too. */
  keep(change: PageData, asNew = false): void {
    this.data = pageData(this.#name, { ...this.data, ...change });
    if (asNew) this.#draft = new Draft(this.saved, this.saved.find(this.data));
    this.#draft?.save(this.data);
    this.#changed();
  }

  /** Changes the lab's search, and stays on this page. */
  changeSetup(change: Partial<Setup>): void {
    const { searches } = this.app;
    searches.change({ ...searches.current, ...adaptSetup({ ...this.setup, ...change }), step: 0 });
    this.#changed();
  }

  /** The link that shows a search in the lab. A `step` of `Infinity` is its end. */
  labLink(change: Partial<Setup>, step = 0): Link {
    return { ...adaptSetup({ ...this.setup, ...change }), page: "lab", step };
  }

  protected override render(): TemplateResult {
    return html`<div class="page stack">
      <h2>${APP_MESSAGES[this.app.locale].pages[this.#name]}</h2>
      ${this.renderContent()}
    </div>`;
  }

  #changed(): void {
    this.app.placeChanged();
    this.requestUpdate();
  }
}
