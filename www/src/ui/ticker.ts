import type { ReactiveController, ReactiveControllerHost } from "lit";
import { isHidden } from "./visibility.js";

/** Steps that are due faster than the screen can draw are taken several at a time. */
const FRAME_MS = 16;
const HIDDEN_POLL_MS = 300;

/** The clock behind a playback bar. It waits while its host is hidden, and stops on removal. */
export class Ticker implements ReactiveController {
  /** A multiple of the normal rate. */
  speed = 1;

  readonly #host: ReactiveControllerHost;
  readonly #stepMs: number;
  readonly #advance: (steps: number) => boolean;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `advance` takes some steps (more than one only at high speed), and says whether any remain. */
  constructor(host: ReactiveControllerHost, stepMs: number, advance: (steps: number) => boolean) {
    this.#host = host;
    this.#stepMs = stepMs;
    this.#advance = advance;
    host.addController(this);
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  /** Takes the first step after `delayMs`. */
  play(delayMs = 0): void {
    this.pause();
    const timer = setTimeout(() => {
      const host = this.#host;
      if (host instanceof Element && isHidden(host)) return this.play(HIDDEN_POLL_MS);
      const interval = this.#stepMs / this.speed;
      const steps = Math.ceil(FRAME_MS / interval);
      const more = this.#advance(steps);
      // A listener to the step may have paused or restarted the clock.
      if (this.#timer !== timer) return;
      if (more) this.play(interval * steps);
      else this.pause();
    }, delayMs);
    this.#timer = timer;
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.pause();
  }
}
