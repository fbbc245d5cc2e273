import { type CSSResultGroup, LitElement, type PropertyDeclarations } from "lit";
import { type Locale, type Messages, messagesFor } from "../messages/index.js";
import { controls } from "./controls.js";

/** A part of a public element. It inherits the theme, and is told its language. */
export class Component extends LitElement {
  static override properties: PropertyDeclarations = { locale: { attribute: false } };
  static override styles: CSSResultGroup = controls;

  declare locale: Locale;

  constructor() {
    super();
    this.locale = "en";
  }

  protected get messages(): Messages {
    return messagesFor(this.locale);
  }

  /** Tells whoever rendered this component. The event does not bubble, so no host page sees it. */
  protected emit(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
