// What the app's shell and a page know of each other.

import { ContextProvider } from "@lit/context";
import { LitElement } from "lit";
import type { Notice } from "../messages/app.js";
import type { CommonMessages } from "../messages/common.js";
import type { Locale, Translations } from "../messages/locale.js";
import { messagesContext } from "../ui/language.js";
import type { Place } from "./address.js";
import type { Link } from "./link.js";
import type { Searches } from "./searches.js";
import type { Store } from "./store/store.js";

/** What the shell offers its pages. */
export interface App {
  readonly locale: Locale;
  readonly store: Store;
  readonly searches: Searches;
  /** Follows a link within the app. A click on an `<a>` with such an `href` does the same. */
  go(link: Link): void;
  /** The page on show has a new `place`, which the address should follow. */
  placeChanged(): void;
  notify(notice: Notice): void;
}

/** A page is made when it is first opened, and is in the document only while it is on show. */
export abstract class Page<Messages extends CommonMessages = CommonMessages> extends LitElement {
  protected abstract readonly translations: Translations<Messages>;
  readonly #language = new ContextProvider(this, { context: messagesContext });

  constructor(readonly app: App) {
    super();
  }

  abstract get place(): Place;

  /** What Share offers. */
  get onScreen(): Link {
    return this.place.link;
  }

  /**
   * Shows what a link holds or, with no link, what the person last worked on. It saves nothing.
   * `savedId` is that of an earlier `place`, when Back or a reload has returned to it.
   */
  abstract open(link?: Link, savedId?: string): void;

  /** One of the shell's dialogs has opened in front of the page, or has closed. */
  cover?(covered: boolean): void;

  /** Takes a paste from anywhere but a text field, and says whether it had a use for it. */
  pasted?(data: DataTransfer): boolean;

  /** Takes a key that was pressed while no control of the page had the focus. */
  keyPressed?(event: KeyboardEvent): boolean;

  get messages(): Messages {
    return this.translations[this.app.locale];
  }

  protected override willUpdate(): void {
    this.#language.setValue(this.messages);
  }
}
