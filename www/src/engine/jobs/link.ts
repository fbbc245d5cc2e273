// The page's end of the worker: it starts one, and notices when that is blocked or has died.

import type { JobReply, Modules, Reply, Request } from "./protocol.js";
import type { JobOptions } from "./turns.js";

/** What a job gives if the worker dies before it ends. */
export const WORKER_LOST = Symbol("worker lost");

/** A worker that is terminated, or runs out of memory, fires no event: it only stops answering. */
const PING_MS = 250;
const MAX_UNANSWERED_PINGS = 8;

interface Listener {
  onReply(reply: JobReply): void;
  onWorkerLost(): void;
}

const listeners = new Map<number, Listener>();
let worker: Worker | undefined;
let blocked = typeof document === "undefined";
let watchdog: ReturnType<typeof setInterval> | undefined;
let unansweredPings = 0;
let lastId = 0;

function post(request: Request): void {
  worker?.postMessage(request);
}

function startWorker(create: () => Worker): void {
  let hasAnswered = false;
  worker = create();
  worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
    hasAnswered = true;
    unansweredPings = 0;
    if (data.type !== "pong") listeners.get(data.id)?.onReply(data);
  };
  worker.onerror = (event): void => {
    event.preventDefault();
    blocked = !hasAnswered;
    loseWorker();
  };
}

function loseWorker(): void {
  worker?.terminate();
  worker = undefined;
  for (const listener of [...listeners.values()]) listener.onWorkerLost();
}

function forget(id: number): void {
  listeners.delete(id);
  if (listeners.size > 0) return;
  clearInterval(watchdog);
  watchdog = undefined;
  unansweredPings = 0;
}

function ping(): void {
  if (unansweredPings++ < MAX_UNANSWERED_PINGS) post({ type: "ping" });
  else loseWorker();
}

/** Starts the shared worker if need be, sends it the wasm, and says whether there is one. */
export function hasWorker(create: () => Worker, modules: Modules): boolean {
  try {
    if (!worker && !blocked) startWorker(create);
    post({ type: "modules", modules });
  } catch {
    blocked = true;
    loseWorker();
  }
  return worker !== undefined;
}

/** Runs a job in the worker that `hasWorker` has started, as `takeTurns` would on this thread. */
export function runInWorker(
  name: string,
  input: unknown,
  { signal, onProgress, deadline, headStartMs }: JobOptions<unknown>,
): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const id = ++lastId;
    const settle = (outcome: (value: unknown) => void, value: unknown): void => {
      forget(id);
      post({ type: "cancel", id });
      signal?.removeEventListener("abort", abort);
      outcome(value);
    };
    const abort = (): void => settle(reject, signal?.reason);
    const onReply = ({ type, value }: JobReply): void => {
      try {
        if (type === "progress") onProgress?.(value);
        else settle(type === "done" ? resolve : reject, value);
      } catch (error) {
        settle(reject, error);
      }
    };
    post({ type: "run", id, name, input, timing: { deadline, headStartMs } });
    listeners.set(id, { onReply, onWorkerLost: () => settle(resolve, WORKER_LOST) });
    watchdog ??= setInterval(ping, PING_MS);
    signal?.addEventListener("abort", abort);
  });
}
