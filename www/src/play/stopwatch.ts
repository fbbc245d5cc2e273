/** Counts the time for which a game has been played. */
export class Stopwatch {
  #bankedMs: number;
  #startedAt: number | undefined;

  constructor(elapsedMs = 0) {
    this.#bankedMs = elapsedMs;
  }

  get running(): boolean {
    return this.#startedAt !== undefined;
  }

  get elapsedMs(): number {
    const now = performance.now();
    return this.#bankedMs + Math.ceil(now - (this.#startedAt ?? now));
  }

  start(): void {
    this.#startedAt ??= performance.now();
  }

  stop(): void {
    this.#bankedMs = this.elapsedMs;
    this.#startedAt = undefined;
  }

  /** Minutes and seconds, such as `2:05`. */
  toString(): string {
    const seconds = Math.floor(this.elapsedMs / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
}
