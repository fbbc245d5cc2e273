// Which page is on show. The router loads a page when it is first opened, and keeps the address.

import { type Boards, samePuzzle } from "../engine/rules.js";
import { adaptSetup } from "../lab/model/setup.js";
import { Address, type EntryState } from "./address.js";
import {
  type Link,
  NewerLink,
  type PageData,
  type PageName,
  readLink,
  type Tab,
  tabOf,
} from "./link.js";
import { loadTools } from "./load-tools.js";
import type { App, Page } from "./page.js";
import PlayPage from "./pages/play/index.js";

/** The game is part of the first download, since most visits begin with it. */
const PAGES: Record<PageName, () => Promise<{ default: new (app: App) => Page }>> = {
  play: async () => ({ default: PlayPage }),
  lab: () => import("./pages/lab/index.js"),
  compare: () => loadTools().then(() => import("./pages/compare/index.js")),
  heuristics: () => loadTools().then(() => import("./pages/heuristics/index.js")),
  explain: () => loadTools().then(() => import("./pages/explain/index.js")),
  homework: () => loadTools().then(() => import("./pages/homework/index.js")),
};

export class Router {
  page: Page | undefined;

  readonly #app: App;
  readonly #address: Address | undefined;
  readonly #shown: () => void;
  readonly #pages = new Map<PageName, Page>();
  /** Counts the openings, since a page that is slow to load may be overtaken by another. */
  #openings = 0;
  #loading = false;
  /** The puzzle that each tab had at the last switch between them. */
  readonly #atLastSwitch: Partial<Record<Tab, Boards>> = {};
  /** Compare's rows from a link to the lab, which wait until Compare is opened. */
  #linkedRows: PageData | undefined;

  /** A `bare` app is in someone else's page, and must not add to its history. */
  constructor(app: App, bare: boolean, shown: () => void) {
    this.#app = app;
    this.#address = bare ? undefined : new Address();
    this.#shown = shown;
  }

  /** Opens what the address holds: on a visit's start, a reload, Back, or a pasted link. */
  async followAddress(): Promise<void> {
    const entry: EntryState = history.state;
    let link: Link | undefined;
    let opened: Page | undefined;
    try {
      link = location.hash ? readLink(location.hash) : undefined;
      opened = await this.#open(link?.page ?? "play", link, entry?.savedId);
    } catch (error) {
      this.#app.notify(error instanceof NewerLink ? "newerLink" : "damagedLink");
      link = undefined;
      opened = this.page ?? (await this.#open("play"));
    }
    if (!opened) return;
    const { place } = opened;
    // A puzzle from someone's link goes along at the next switch of tabs. A resumed one does not.
    if (entry || !link) this.#atLastSwitch[tabOf(place.link.page)] ??= place.link;
    this.#address?.arrived(place);
  }

  async go(link: Link): Promise<void> {
    const rows = link.page === "compare" ? this.#linkedRows : undefined;
    if (rows) this.#linkedRows = undefined;
    const opened = await this.#open(link.page, { ...link, data: { ...rows, ...link.data } });
    if (opened) this.#address?.followed(opened.place);
  }

  /** Opens a tab. The puzzle on show comes along if it has changed since the last switch of tabs. */
  async switchTo(tab: Tab): Promise<void> {
    const here = this.page?.place.link;
    if (!here || here.page === tab) return;
    const from = tabOf(here.page);
    const before = this.#atLastSwitch[from];
    const isNew = from !== tab && !(before && samePuzzle(before, here));
    const opened = await this.#open(tab, isNew ? this.#linkTo(tab, here) : undefined);
    if (!opened) return;
    if (from !== tab) Object.assign(this.#atLastSwitch, { [from]: here, [tab]: opened.place.link });
    this.#address?.followed(opened.place);
  }

  placeChanged(): void {
    if (this.page && !this.#loading) this.#address?.update(this.page.place);
  }

  /** A link that opens this puzzle in a tab. The lab keeps its rules. */
  #linkTo(tab: Tab, { start, goal }: Boards): Link | undefined {
    if (tab === "play") return { page: tab, start, goal };
    const { current } = this.#app.searches;
    if (samePuzzle(current, { start, goal })) return undefined;
    return { page: tab, ...current, ...adaptSetup({ ...current, start, goal }), step: 0 };
  }

  /** Gives the page once it is on show, or nothing if it was overtaken. A bad link throws. */
  async #open(name: PageName, link?: Link, savedId?: string): Promise<Page | undefined> {
    const opening = ++this.#openings;
    this.#address?.cancel();
    this.#loading = true;
    const loaded = await PAGES[name]().catch(() => undefined);
    if (opening !== this.#openings) return undefined;
    try {
      if (!loaded) {
        this.#app.notify("pageFailed");
        return undefined;
      }
      const page = this.#pages.get(name) ?? new loaded.default(this.#app);
      this.#pages.set(name, page);
      if (link && name !== "play") this.#app.searches.open(link);
      page.open(link, savedId);
      if (name === "lab" && link?.data?.compare) this.#linkedRows = link.data;
      this.page = page;
      this.#shown();
      return page;
    } finally {
      this.#loading = false;
    }
  }
}
