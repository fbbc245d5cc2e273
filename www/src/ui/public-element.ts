import {
  type CSSResultGroup,
  html,
  LitElement,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { errorText } from "../editor/error-text.js";
import { coreAvailable } from "../engine/core.js";
import { type Locale, type Messages, messagesFor } from "../messages/index.js";
import { controls } from "./controls.js";
import { STATE_CHANGE } from "./internal.js";
import { localeOf, watchLanguage } from "./language.js";
import { frame, theme } from "./theme.js";

/** What makes `<sliding-puzzle>` and `<puzzle-search>` good guests on any page. */
export abstract class PublicElement extends LitElement {
  static override styles: CSSResultGroup = [frame, theme, controls];

  /** The attributes that `configure` reads. */
  protected static inputs: readonly string[] = [];

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: each subclass has inputs of its own
    return [...super.observedAttributes, ...this.inputs];
  }

  protected locale: Locale = "en";
  /** Whether the element has been on screen since it was put in the page. No long work before that. */
  protected seen = false;

  /** The attributes that `configure` has yet to accept. */
  #changed = new Set((this.constructor as typeof PublicElement).inputs);
  #stale = true;
  #failure: Error | undefined;
  #failureReported = false;
  #visibility: IntersectionObserver | undefined;
  #unwatchLanguage: (() => void) | undefined;

  /** Reads the attributes, all of which count as changed the first time. Throws if one is bad. */
  protected abstract configure(changed: ReadonlySet<string>): void;

  /** What to show while the attributes are good. */
  protected abstract renderContent(): unknown;

  /** Stops all work and frees what it holds, on removal and when an attribute turns bad. */
  protected abstract stop(): void;

  protected get messages(): Messages {
    return messagesFor(this.locale);
  }

  /** Catches up with the attributes, and says whether they are good. Call it before reading the model. */
  protected ready(): boolean {
    if (this.#stale) {
      this.#stale = false;
      try {
        this.configure(this.#changed);
        this.#changed = new Set();
        this.#failure = undefined;
      } catch (error) {
        this.#failure = error as Error;
        this.#failureReported = false;
        this.stop();
      }
    }
    return !this.#failure;
  }

  /** Fires one of the public events. */
  protected emit(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Tells the app that there is something new to save. */
  protected stateChanged(): void {
    this.dispatchEvent(new Event(STATE_CHANGE));
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (old === value) return;
    this.#changed.add(name);
    this.#stale = true;
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const followLanguage = (): void => {
      this.locale = localeOf(this);
      this.requestUpdate();
    };
    followLanguage();
    this.#unwatchLanguage = watchLanguage(this, followLanguage);
    this.#visibility = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      this.#visibility?.disconnect();
      this.seen = this.isConnected;
      this.requestUpdate();
    });
    this.#visibility.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unwatchLanguage?.();
    this.#visibility?.disconnect();
    this.seen = false;
    this.stop();
  }

  protected override update(changed: PropertyValues): void {
    this.ready();
    super.update(changed);
    if (this.#failure && !this.#failureReported) {
      this.#failureReported = true;
      this.emit("puzzle-error", this.#failure);
    }
  }

  protected override render(): TemplateResult {
    const failure = this.#failure;
    return html`<div class="frame theme" part="frame" lang=${this.locale}>
      ${failure ? html`<p class="notice error" role="alert">${this.#explain(failure)}</p>` : this.renderContent()}
    </div>`;
  }

  #explain(failure: Error): string {
    const { messages } = this;
    return coreAvailable() ? errorText(failure, messages) : messages.common.noWebAssembly;
  }
}
