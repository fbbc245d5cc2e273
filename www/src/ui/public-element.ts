import { ContextProvider } from "@lit/context";
import {
  type CSSResultGroup,
  html,
  LitElement,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { coreAvailable } from "../engine/core.js";
import { PuzzleError } from "../engine/error.js";
import type { CommonMessages } from "../messages/common.js";
import type { Locale, Translations } from "../messages/locale.js";
import { type AttributeDeclaration, attributeName } from "./attributes.js";
import { controls } from "./controls.js";
import { errorText } from "./error-text.js";
import { comesFromTextField, controlUsesKey, hasFocus } from "./focus.js";
import { localeOf, messagesContext, watchLanguage } from "./language.js";
import { frame, theme } from "./theme.js";
import { watchVisibility } from "./visibility.js";

/**
 * The base of `<sliding-puzzle>` and `<puzzle-search>`: all that makes them behave well on someone
 * else's page. A subclass lists its `Attributes` with `attributes()`, and reads them in `configure`.
 */
export abstract class PublicElement<
  Attributes = Record<string, unknown>,
  Table extends CommonMessages = CommonMessages,
> extends LitElement {
  static override styles: CSSResultGroup = [frame, theme, controls];

  /**
   * Lit asks for the accessors of each property here. They keep its value in `given`, unless the
   * subclass has a getter of its own, as `step` does to read the step on show.
   */
  protected static override getPropertyDescriptor(
    name: string,
    _key: string | symbol,
    { read }: AttributeDeclaration,
  ): PropertyDescriptor {
    // biome-ignore lint/complexity/noThisInStatic: the getter is on the subclass
    const ownGetter = Object.getOwnPropertyDescriptor(this.prototype, name)?.get;
    return {
      configurable: true,
      enumerable: true,
      get(this: PublicElement) {
        return ownGetter ? ownGetter.call(this) : read(this.given[name]);
      },
      set(this: PublicElement, given: unknown) {
        const value = read(given);
        // Frameworks pass an equal array on each render, and that must not restart a game.
        const contents = typeof value === "object" ? JSON.stringify(value) : value;
        const before = this.#contents.get(name) ?? read(undefined);
        this.given[name] = value;
        this.#contents.set(name, contents);
        // The reader may have moved on from a `step`, so setting the same one again is a change.
        if (ownGetter || !Object.is(contents, before)) this.#markChanged(name);
      },
    };
  }

  /** What the page's author has set, by attribute or by property. */
  protected readonly given: Partial<Attributes> = {};
  protected abstract readonly translations: Translations<Table>;
  /** Whether the element has been on screen since it was put in the page. Long work waits for that. */
  protected seen = false;

  #locale: Locale = "en";
  readonly #language = new ContextProvider(this, { context: messagesContext });
  /** The attributes that have been set, and that `configure` has yet to accept. */
  #changed = new Set<string>();
  /** Each property's value as it was set, in a form that can be compared. */
  readonly #contents = new Map<string, unknown>();
  #needsConfiguring = true;
  #firstUpdateBegun = false;
  #failure: Error | undefined;
  #unwatchVisibility: (() => void) | undefined;
  #unwatchLanguage: (() => void) | undefined;

  constructor() {
    super();
    this.addEventListener("keydown", (event) => this.#onKey(event));
    this.addEventListener("paste", this.#onPaste);
  }

  /** Applies the attributes in `given`. Throws if one is bad. */
  protected abstract configure(changed: ReadonlySet<keyof Attributes>): void;

  /** What to show while the attributes are good. */
  protected abstract renderContent(): unknown;

  /** Stops all work and frees what it holds, on removal and when an attribute turns bad. */
  protected abstract stop(): void;

  /** Takes a paste that is meant for this element, and says whether it had a use for it. */
  abstract pasted(data: DataTransfer): boolean;

  /** Takes a key that is meant for this element, and says whether it had a use for it. */
  abstract keyPressed(event: KeyboardEvent): boolean;

  protected get messages(): Table {
    return this.translations[this.#locale];
  }

  /**
   * Applies the attributes that have changed, and says whether all are good. Lit would wait for its
   * next update, so a method calls this first in order to act on properties set just before it.
   */
  protected ready(): boolean {
    // Lit holds back properties that were set before the element was defined until its first update.
    if (!this.#firstUpdateBegun && this.isConnected) this.performUpdate();
    if (this.#needsConfiguring) {
      this.#needsConfiguring = false;
      this.#failure = undefined;
      try {
        this.configure(this.#changed as Set<keyof Attributes>);
        this.#changed = new Set();
      } catch (error) {
        this.fail(error as Error);
      }
    }
    return !this.#failure;
  }

  /** Shows an error in place of the content, and then fires it unless the page has mended it by then. */
  protected async fail(failure: Error): Promise<void> {
    this.#failure = failure;
    this.stop();
    await this.updateComplete;
    if (this.#failure === failure) this.emit("puzzle-error", failure);
  }

  /** Fires one of the public events. */
  protected emit(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#followLanguage();
    this.#unwatchLanguage = watchLanguage(this, () => this.#followLanguage());
    this.#unwatchVisibility = watchVisibility(this, (inSight) => {
      if (!inSight) return;
      this.#unwatchVisibility?.();
      this.seen = true;
      this.requestUpdate();
    });
    document.addEventListener("paste", this.#onPaste);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unwatchLanguage?.();
    this.#unwatchVisibility?.();
    document.removeEventListener("paste", this.#onPaste);
    this.seen = false;
    this.stop();
  }

  protected override performUpdate(): void {
    this.#firstUpdateBegun = true;
    super.performUpdate();
  }

  protected override shouldUpdate(changed: PropertyValues): boolean {
    this.ready();
    return super.shouldUpdate(changed);
  }

  protected override render(): TemplateResult {
    return html`<div class="frame theme" part="frame" lang=${this.#locale}>
      ${this.#failure ? this.#renderFailure(this.#failure) : this.renderContent()}
    </div>`;
  }

  #renderFailure(failure: Error): TemplateResult {
    const { messages } = this;
    const option = failure instanceof PuzzleError && failure.is("bad-option") && failure.option;
    const label = option ? messages.common.attribute(attributeName(option)) : undefined;
    const text = coreAvailable()
      ? errorText(failure, messages, label)
      : messages.common.noWebAssembly;
    return html`<p class="notice error" role="alert">${text}</p>`;
  }

  #markChanged(name: string): void {
    this.#changed.add(name);
    this.#needsConfiguring = true;
    this.requestUpdate();
  }

  #followLanguage(): void {
    this.#locale = localeOf(this);
    this.#language.setValue(this.messages);
    this.requestUpdate();
  }

  /** A key that is used here goes no further, so that stepping a search does not also turn a slide. */
  #onKey(event: KeyboardEvent): void {
    if (!event.defaultPrevented && this.keyPressed(event)) event.preventDefault();
    if (event.defaultPrevented || controlUsesKey(event)) event.stopPropagation();
  }

  /** This listens on the document too, since a browser sends a paste to the selected text. */
  readonly #onPaste = (event: ClipboardEvent): void => {
    const isOurs = hasFocus(this) || event.composedPath().includes(this);
    if (!isOurs || event.defaultPrevented || comesFromTextField(event)) return;
    if (event.clipboardData && this.pasted(event.clipboardData)) event.preventDefault();
  };
}
