// Runs long work in short slices, so that a thread stays responsive and jobs take turns.

/**
 * Long work. It yields about once a millisecond, with its progress when it has any, and frees what
 * it holds in a `finally` block, which also runs when it is cancelled.
 */
export type Job<Progress, Result> = Generator<Progress | undefined, Result, undefined>;

export interface JobOptions<Progress> {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

const SLICE_MS = 5;

declare const setImmediate: ((callback: () => void) => void) | undefined;

/**
 * Waits for everything else that is queued. Timers are too slow for this, and in Node a message
 * channel would starve them.
 */
function nextTurn(): Promise<unknown> {
  return new Promise<unknown>((resolve) => {
    if (typeof setImmediate === "function") return setImmediate(() => resolve(undefined));
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** Runs a job on this thread. An abort, or an error from `onProgress`, stops it and rejects. */
export async function takeTurns<Progress, Result>(
  job: Job<Progress, Result>,
  { signal, onProgress }: JobOptions<Progress> = {},
): Promise<Result> {
  try {
    for (;;) {
      await nextTurn();
      const sliceEnd = performance.now() + SLICE_MS;
      do {
        signal?.throwIfAborted();
        const next = job.next();
        if (next.done) return next.value;
        if (next.value !== undefined) onProgress?.(next.value);
      } while (performance.now() < sliceEnd);
    }
  } finally {
    job.return(undefined as never);
  }
}
