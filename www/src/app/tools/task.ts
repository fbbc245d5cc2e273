// Long work that a tool shows: it runs while it is on the page, and can be stopped.

import { Task, TaskStatus } from "@lit/task";
import { html, nothing, type TemplateResult } from "lit";
import { labErrorText } from "../../lab/model/labels.js";
import type { ToolMessages } from "../../messages/tools.js";
import { button } from "../../ui/button.js";
import { Component } from "../../ui/component.js";
import { define } from "../../ui/define.js";
import { errorNotice } from "../../ui/fields.js";

interface Work<Progress, Result> {
  /** The work starts again whenever these differ as JSON. */
  inputs: unknown;
  run(options: Controls<Progress>): Promise<Result>;
  draw(state: WorkState<Progress, Result>): unknown;
}

/** How the work is stopped, and how it reports. `runJob` takes this object as its options. */
export interface Controls<Progress> {
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

export interface WorkState<Progress, Result> {
  /** The latest that the work has reported. */
  progress?: Progress;
  result?: Result;
  running: boolean;
  /**
   * Draws Stop and a progress bar that is filled to `share` (0 to 1), or why the work ended early.
   * Finished work draws nothing, or with `forget`, a Run again button that calls it first.
   */
  status(share?: number, forget?: () => void): unknown;
}

export function task<Progress, Result>(work: Work<Progress, Result>): TemplateResult {
  return html`<tilepath-task .work=${work}></tilepath-task>`;
}

class TaskView extends Component<ToolMessages> {
  static override properties = { work: { attribute: false } };

  declare work: Work<unknown, unknown>;

  #progress: unknown;
  #signal: AbortSignal | undefined;
  readonly #task = new Task(this, {
    args: () => [JSON.stringify(this.work.inputs)],
    task: (_, { signal }) => {
      [this.#progress, this.#signal] = [undefined, signal];
      return this.work.run({ signal, onProgress: (progress) => this.#report(progress) });
    },
  });

  /** With no shadow root of its own, what it draws has the styles of the tool around it. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Leaving a page stops its work, and coming back starts it again. */
  override connectedCallback(): void {
    super.connectedCallback();
    if (this.#signal?.aborted) this.#task.run();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#task.abort();
  }

  protected override render(): unknown {
    const { status, value } = this.#task;
    return this.work.draw({
      progress: this.#progress,
      result: status === TaskStatus.COMPLETE ? value : undefined,
      running: status === TaskStatus.PENDING,
      status: (share, forget) => this.#status(share, forget),
    });
  }

  #report(progress: unknown): void {
    this.#progress = progress;
    this.requestUpdate();
  }

  #status(share: number | undefined, forget: (() => void) | undefined): unknown {
    const { status, error } = this.#task;
    const { tools: text, lab } = this.messages;
    const [running, done] = [status === TaskStatus.PENDING, status === TaskStatus.COMPLETE];
    if (done && !forget) return nothing;
    if (status === TaskStatus.ERROR && !this.#signal?.aborted)
      return errorNotice(labErrorText(error, this.messages));
    const runAgain = (): void => {
      if (done) forget?.();
      this.#task.run();
    };
    return html`<div class="row progress">
      ${running ? button(lab.playback.stop, () => this.#task.abort()) : button(text.runAgain, runAgain)}
      <span class="muted" role="status">${running ? text.working : done ? nothing : text.stopped}</span>
      <progress aria-label=${text.working} value=${share ?? nothing} ?hidden=${!running}></progress>
    </div>`;
  }
}

define("tilepath-task", TaskView);
