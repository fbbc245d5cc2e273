/** Counts the time for which a game has been played. */
export class Stopwatch {
  #earlierMs: number;
  #startedAt: number | undefined;

  constructor(elapsedMs = 0) {
    this.#earlierMs = elapsedMs;
  }

  get elapsedMs(): number {
    const now = performance.now();
    return this.#earlierMs + Math.ceil(now - (this.#startedAt ?? now));
  }

  get running(): boolean {
    return this.#startedAt !== undefined;
  }

  set running(running: boolean) {
    if (running === this.running) return;
    this.#earlierMs = this.elapsedMs;
    this.#startedAt = running ? performance.now() : undefined;
  }
}

/** Moves a second. A game that is won in one turn is timed at 0, so a tenth is the least time. */
export function pace({ moves, ms }: { moves: number; ms: number }): number {
  return moves / (Math.max(ms, 100) / 1000);
}

/** Minutes, seconds and tenths, such as `2:05.3`. */
export function formatTime(ms: number): string {
  const tenths = Math.floor(ms / 100);
  const seconds = ((tenths % 600) / 10).toFixed(1).padStart(4, "0");
  return `${Math.floor(tenths / 600)}:${seconds}`;
}
