// The page's end of the worker: it starts one, and notices when that is blocked or has died.

import workerSource from "#worker-source";
import { startCore } from "../core.js";
import type { Reply, Request } from "./protocol.js";

/** A worker that is terminated, or runs out of memory, fires no event: it only stops answering. */
const PING_MS = 250;
const MAX_UNANSWERED_PINGS = 8;

export interface Listener {
  onReply(reply: Exclude<Reply, { type: "pong" }>): void;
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

/** A classic worker, because Chromium refuses a module worker on a page opened from disk. */
function startWorker(): void {
  const url = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  let hasAnswered = false;
  worker = new Worker(url);
  worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
    if (!hasAnswered) URL.revokeObjectURL(url);
    hasAnswered = true;
    unansweredPings = 0;
    if (data.type !== "pong") listeners.get(data.id)?.onReply(data);
  };
  worker.onerror = (event): void => {
    event.preventDefault();
    blocked = !hasAnswered;
    loseWorker();
  };
  post({ type: "start", module: startCore() });
}

function loseWorker(): void {
  worker?.terminate();
  worker = undefined;
  for (const [id, listener] of [...listeners]) {
    forget(id);
    listener.onWorkerLost();
  }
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

/** Starts the shared worker if need be, and says whether there is one. */
export function hasWorker(): boolean {
  try {
    if (!worker && !blocked) startWorker();
  } catch {
    blocked = true;
    loseWorker();
  }
  return worker !== undefined;
}

/** Sends a job to the worker. Returns the function that ends it and stops listening. */
export function send(
  job: Pick<Request & { type: "run" }, "name" | "input">,
  listener: Listener,
): () => void {
  const id = ++lastId;
  post({ type: "run", id, ...job });
  listeners.set(id, listener);
  watchdog ??= setInterval(ping, PING_MS);
  return () => {
    forget(id);
    post({ type: "cancel", id });
  };
}
