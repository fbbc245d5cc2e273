// The frame around every page: the header, notices, Help and Share, and the keys and pastes that
// belong to no control.

import { ContextProvider } from "@lit/context";
import { html, nothing, render } from "lit";
import * as v from "valibot";
import { decoderContext } from "../editor/editor.js";
import { APP_MESSAGES, type AppMessages, type Notice } from "../messages/app.js";
import { chooseLocale, type Locale } from "../messages/locale.js";
import "../ui/dialog.js";
import { comesFrom, comesFromTextField, controlUsesKey } from "../ui/focus.js";
import { messagesContext } from "../ui/language.js";
import { type AppDialog, header, noticeBar } from "./header.js";
import { help } from "./help.js";
import { isBare, type Link, readLink, tabOf } from "./link.js";
import type { App } from "./page.js";
import { Router } from "./router.js";
import { Searches } from "./searches.js";
import "./share.js";
import { browserTexts, Store } from "./store/store.js";

const part = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;

/** The decoder is large, so it is loaded only when a file is opened. */
async function decodeBoardFile(bytes: Uint8Array): Promise<string> {
  return (await import("./decode.js")).decodeFile(bytes, "board");
}

export class Shell implements App {
  readonly #bare = isBare(location.hash);
  readonly #notices = new Set<Notice>();
  /** A bare app is a guest on someone else's page, and saves nothing. */
  readonly store = new Store(this.#bare ? new Map() : browserTexts, (notice) =>
    this.notify(notice),
  );
  readonly searches = new Searches(this.store);
  locale = chooseLocale([this.store.setting("locale", v.string(), ""), ...navigator.languages]);

  readonly #router: Router = new Router(this, this.#bare, () => this.#showPage());
  readonly #language = new ContextProvider(document.body, { context: messagesContext });
  #dialog: AppDialog | undefined;

  /** Resolves once the first page is on show. */
  start(): Promise<void> {
    document.body.classList.toggle("bare", this.#bare);
    new ContextProvider(document.body, { context: decoderContext, initialValue: decodeBoardFile });
    addEventListener("hashchange", () => {
      for (const notice of ["damagedLink", "newerLink"] as const) this.#notices.delete(notice);
      this.#router.followAddress();
    });
    document.addEventListener("click", (event) => this.#followLink(event));
    document.addEventListener("paste", (event) => this.#forwardPaste(event), true);
    document.addEventListener("keydown", (event) => this.#forwardKey(event));
    return this.#router.followAddress();
  }

  go(link: Link): void {
    this.#router.go(link);
  }

  placeChanged(): void {
    this.#router.placeChanged();
    this.#draw();
  }

  notify(notice: Notice): void {
    this.#notices.add(notice);
    queueMicrotask(() => this.#draw());
  }

  #showPage(): void {
    const { page } = this.#router;
    if (page && !page.isConnected) {
      part("#page").replaceChildren(page);
      scrollTo(0, 0);
    }
    this.#notices.delete("pageFailed");
    this.#showDialog(undefined);
    page?.requestUpdate();
  }

  #draw(): void {
    const messages = APP_MESSAGES[this.locale];
    if (document.documentElement.lang !== this.locale) document.documentElement.lang = this.locale;
    this.#language.setValue(messages);
    const notices = [...this.#notices].map((notice) =>
      noticeBar(notice, messages, () => this.#dismiss(notice)),
    );
    render(notices, part("#notices"));

    const link = this.#router.page?.place.link;
    if (!link) return;
    const { page } = link;
    document.title = page === "play" ? messages.title : `${messages.pages[page]} · Tilepath`;
    document.body.dataset.page = page;
    part("#page").setAttribute("aria-labelledby", `${tabOf(page)}-tab`);
    const bar = header(link, messages, {
      switchTo: (tab) => this.#router.switchTo(tab),
      chooseLocale: (locale) => this.#chooseLocale(locale),
      open: (dialog) => this.#showDialog(dialog),
    });
    render(bar, part("header"));
    render(this.#renderDialog(link, messages), part("#dialog"));
  }

  #renderDialog(link: Link, messages: AppMessages): unknown {
    if (!this.#dialog) return nothing;
    const content =
      this.#dialog === "help"
        ? help(tabOf(link.page), this, messages)
        : html`<tilepath-share .link=${this.#router.page?.onScreen ?? link}></tilepath-share>`;
    return html`<tilepath-dialog
      heading=${messages[this.#dialog].title}
      @close=${() => this.#showDialog(undefined)}
    >${content}</tilepath-dialog>`;
  }

  #dismiss(notice: Notice): void {
    this.#notices.delete(notice);
    this.#draw();
  }

  #chooseLocale(locale: Locale): void {
    this.locale = locale;
    this.store.saveSetting("locale", locale);
    this.#router.page?.requestUpdate();
    this.#draw();
  }

  #showDialog(dialog: AppDialog | undefined): void {
    this.#dialog = dialog;
    this.#router.page?.cover?.(dialog !== undefined);
    this.#draw();
  }

  /** The router follows the app's own links, so that a bare app adds nothing to its host's history. */
  #followLink(event: MouseEvent): void {
    const anchor = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    const href = anchor?.getAttribute("href");
    if (!href?.startsWith("#v=") || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.go(readLink(href));
  }

  /** An element takes a paste only while it has the focus, but in the app the whole page is its own. */
  #forwardPaste(event: ClipboardEvent): void {
    if (this.#dialog || comesFromTextField(event) || !event.clipboardData) return;
    if (this.#router.page?.pasted?.(event.clipboardData)) event.preventDefault();
  }

  /** The arrow keys and a presenter's remote work without a click on the element first. */
  #forwardKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || comesFrom(event, "main") || controlUsesKey(event)) return;
    if (this.#router.page?.keyPressed?.(event)) event.preventDefault();
  }
}
