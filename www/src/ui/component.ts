import { ContextConsumer } from "@lit/context";
import { type CSSResultGroup, LitElement, type PropertyDeclarations } from "lit";
import type { CommonMessages } from "../messages/common.js";
import { controls } from "./controls.js";
import { messagesContext } from "./language.js";

/**
 * An inner part of a public element, from which it inherits the theme and the message table.
 * `Table` is the table that it needs, such as `LabMessages` for a part that only the lab has.
 */
export class Component<Table extends CommonMessages = CommonMessages> extends LitElement {
  static override properties: PropertyDeclarations = { messages: { state: true } };
  static override styles: CSSResultGroup = controls;

  declare protected messages: Table;

  constructor() {
    super();
    new ContextConsumer(this, {
      context: messagesContext,
      subscribe: true,
      callback: (messages) => {
        this.messages = messages as Table;
      },
    });
  }

  /** Tells whoever rendered this component. The event does not bubble, so no host page sees it. */
  protected emit(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
