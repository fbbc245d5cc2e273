/** Steps that are due faster than the screen can draw are taken several at a time. */
const FRAME_MS = 16;
const WAITING_POLL_MS = 300;

/** The clock behind a playback bar. */
export class Ticker {
  /** A multiple of the normal rate. */
  speed = 1;
  /** No step is taken while this is true. An element sets it, so that nothing plays unseen. */
  waits = (): boolean => false;

  readonly #stepMs: number;
  readonly #advance: (steps: number) => boolean;
  readonly #toggled: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /**
   * `advance` takes some steps (more than one only at high speed), and says whether any remain.
   * `toggled` is called when the clock may have started or stopped.
   */
  constructor(stepMs: number, advance: (steps: number) => boolean, toggled: () => void) {
    this.#stepMs = stepMs;
    this.#advance = advance;
    this.#toggled = toggled;
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  /** Takes the first step after `delayMs`. */
  play(delayMs = 0): void {
    this.pause();
    const timer = setTimeout(() => {
      if (this.waits()) return this.play(WAITING_POLL_MS);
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
    this.#toggled();
  }
}
