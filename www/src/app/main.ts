// The page around the two elements. It alone touches the address and storage.

import { ContextProvider } from "@lit/context";
import { html, nothing, render } from "lit";
import "../elements.js";
import { coreAvailable } from "../engine/core.js";
import { APP_MESSAGES, type AppMessages, type Notice } from "../messages/app.js";
import { chooseLocale, type Locale } from "../messages/locale.js";
import { controls } from "../ui/controls.js";
import "../ui/dialog.js";
import { comesFrom, controlUsesKey, hasFocus } from "../ui/focus.js";
import { messagesContext } from "../ui/language.js";
import { theme } from "../ui/theme.js";
import { Address } from "./address.js";
import { type AppDialog, header, noticeBar } from "./header.js";
import { help } from "./help.js";
import { isBare, NewerLink, readLink, type View } from "./link.js";
import "./share.js";
import { Storage } from "./storage.js";
import { Views } from "./views.js";

class App {
  readonly #bare = isBare(location.hash);
  readonly #notices = new Set<Notice>();
  readonly #storage = new Storage(!this.#bare, (notice) => this.#notify(notice));
  readonly #views: Views = new Views(this.#storage, () => this.#address?.update());
  /** A bare view is in someone else's page, and must not add to its history. */
  readonly #address = this.#bare ? undefined : new Address(() => this.#views.link);
  readonly #language = new ContextProvider(document.body, { context: messagesContext });
  #dialog: AppDialog | undefined;

  start(): void {
    document.body.classList.toggle("bare", this.#bare);
    this.#views.resume(location.hash !== "");
    this.#followAddress();
    this.#storage.watch(() => this.#draw());
    addEventListener("hashchange", () => this.#followAddress());
    document.addEventListener("paste", (event) => this.#forwardPaste(event));
    document.addEventListener("keydown", (event) => this.#forwardKey(event));
  }

  #draw(): void {
    const locale = chooseLocale([this.#storage.read().locale ?? "", ...navigator.languages]);
    const messages = APP_MESSAGES[locale];
    const view = this.#views.current;
    if (document.documentElement.lang !== locale) document.documentElement.lang = locale;
    document.title = messages.title;
    this.#language.setValue(messages);
    this.#views.elements.play.covered = view !== "play" || this.#dialog !== undefined;

    const bar = header(view, messages, {
      switchTo: (view) => this.#switchTo(view),
      chooseLocale: (locale) => this.#chooseLocale(locale),
      open: (dialog) => this.#showDialog(dialog),
    });
    const notices = [...this.#notices].map((notice) =>
      noticeBar(notice, messages, () => this.#dismiss(notice)),
    );
    render(bar, document.querySelector("header") as HTMLElement);
    render(notices, document.getElementById("notices") as HTMLElement);
    render(this.#renderDialog(messages), document.getElementById("dialog") as HTMLElement);
  }

  #renderDialog(messages: AppMessages): unknown {
    if (!this.#dialog) return nothing;
    const content =
      this.#dialog === "help"
        ? help(this.#views.current, messages)
        : html`<tilepath-share .link=${this.#views.onScreen}></tilepath-share>`;
    return html`<tilepath-dialog
      heading=${messages[this.#dialog].title}
      @close=${() => this.#showDialog(undefined)}
    >${content}</tilepath-dialog>`;
  }

  #notify(notice: Notice): void {
    this.#notices.add(notice);
    queueMicrotask(() => this.#draw());
  }

  #dismiss(notice: Notice): void {
    this.#notices.delete(notice);
    this.#draw();
  }

  #switchTo(view: View): void {
    this.#views.switchTo(view);
    this.#address?.update();
    this.#draw();
  }

  #chooseLocale(locale: Locale): void {
    this.#storage.update(() => ({ locale }));
    this.#draw();
  }

  #showDialog(dialog: AppDialog | undefined): void {
    // Share names the step on show, so a search must not run on behind it.
    if (dialog) this.#views.elements.search.pause();
    this.#dialog = dialog;
    this.#draw();
  }

  #followAddress(): void {
    this.#notices.delete("damagedLink");
    this.#notices.delete("newerLink");
    try {
      if (location.hash) this.#views.open(readLink(location.hash));
    } catch (error) {
      this.#notices.add(error instanceof NewerLink ? "newerLink" : "damagedLink");
    }
    this.#address?.arrived();
    this.#showDialog(undefined);
  }

  /** An element takes a paste only while it has the focus, but in the app the whole page is its own. */
  #forwardPaste(event: ClipboardEvent): void {
    const element = this.#views.elements[this.#views.current];
    if (event.defaultPrevented || this.#dialog || hasFocus(element)) return;
    if (event.clipboardData && element.pasted(event.clipboardData)) event.preventDefault();
  }

  /** The arrow keys and a presenter's remote work without a click on the element first. */
  #forwardKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || comesFrom(event, "main") || controlUsesKey(event)) return;
    if (this.#views.elements[this.#views.current].keyPressed(event)) event.preventDefault();
  }
}

document.adoptedStyleSheets = [theme, controls].map((styles) => styles.styleSheet as CSSStyleSheet);
// With no WebAssembly there is nothing to save or share, and the game says why.
if (coreAvailable()) new App().start();
else document.documentElement.lang = chooseLocale(navigator.languages);
