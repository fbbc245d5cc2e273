import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveElement,
  type TemplateResult,
} from "lit";
import { errorText } from "../../editor/error-text.js";
import type { Messages } from "../../messages/index.js";
import { button } from "../../ui/button.js";

type Work = (signal: AbortSignal) => Promise<unknown>;

export function errorNotice(error: unknown, messages: Messages): TemplateResult {
  return html`<p class="notice error" role="alert">${errorText(error, messages)}</p>`;
}

/** A panel's long work, which follows its inputs and stops when the panel leaves the page. */
export class Task implements ReactiveController {
  readonly #host: ReactiveElement;
  #inputs: string | undefined;
  #work: Work | undefined;
  #running: AbortController | undefined;
  #stopped = false;
  #error: unknown;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  /** Starts the work, unless it has been started for these inputs. */
  follow(inputs: unknown[], work: Work): void {
    const key = JSON.stringify(inputs);
    if (key === this.#inputs || !this.#host.isConnected) return;
    this.#inputs = key;
    this.start(work);
  }

  /** Starts this work, or else the last again, in place of any that is running. */
  async start(work = this.#work): Promise<void> {
    this.#running?.abort();
    const running = new AbortController();
    [this.#work, this.#running, this.#stopped, this.#error] = [work, running, false, undefined];
    this.#host.requestUpdate();
    try {
      await work?.(running.signal);
    } catch (error) {
      if (!running.signal.aborted) this.#error = error;
    }
    if (this.#running === running) this.#running = undefined;
    this.#host.requestUpdate();
  }

  #stop(): void {
    this.#stopped = true;
    this.#running?.abort();
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    if (!this.#running) return;
    this.#inputs = undefined;
    this.#stop();
  }

  /**
   * The progress (from 0 to 1, if known) with a way to stop, or why the work has ended early.
   *
   * Work that has ended well shows nothing, unless there is some to offer `again`.
   */
  render(
    messages: Messages,
    { progress, again }: { progress?: number; again?: Work } = {},
  ): TemplateResult | undefined {
    const text = messages.report;
    const running = this.isRunning && !this.#stopped;
    if (!running && !this.#stopped && !this.#error && !again) return undefined;
    return html`<div class="row task">
        ${running ? button(text.stop, () => this.#stop()) : button(text.runAgain, () => this.start(again))}
        <span class="muted" role="status">${running ? text.working : this.#stopped ? text.stopped : nothing}</span>
        <progress aria-label=${text.working} value=${progress ?? nothing} ?hidden=${!running}></progress>
      </div>
      ${this.#error ? errorNotice(this.#error, messages) : nothing}`;
  }
}
