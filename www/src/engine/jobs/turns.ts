// The scheduler. All the long work of a thread waits here, and is run a slice at a time.

import { isBudgetSpent, yieldToEventLoop } from "./event-loop.js";

/**
 * Long work. It yields about once a millisecond, with its progress when it has any, and frees what
 * it holds in a `finally` block, which also runs when it is cancelled.
 */
export type Job<Progress, Result> = Generator<Progress | undefined, Result, undefined>;

/** What the scheduler should know about a job, to choose its turns well. */
export interface Timing {
  /** When the job means to stop, by `Date.now()`. Then it goes first, so that it ends on time. */
  deadline?: number;
  /**
   * For how much running time the job is favoured over younger ones. It suits a job that will
   * probably finish in that time, since ten jobs done are worth more than twenty half done.
   */
  headStartMs?: number;
}

export interface JobOptions<Progress> extends Timing {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** A job, with what the scheduler keeps about it. */
interface Task extends JobOptions<unknown> {
  job: Job<unknown, unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
  spentMs: number;
  /** When its last slice ended, by `performance.now()`. */
  lastRun: number;
}

/** A job that has run this long is a hard one. Hard jobs take equal turns, however old they are. */
const HARD_MS = 250;

/** Looking for jobs that should stop may take this many looks for each slice that is run. */
const LOOKS_PER_SLICE = 100;

/** Every unfinished job, oldest first. */
const tasks = new Set<Task>();
/** The jobs that have reported nothing yet and are not known to be hard, in the order of their turns. */
const starting = new Set<Task>();
let isRunning = false;
let turn = 0;
let slicesSinceLook = 0;

/** Runs a job on this thread. An abort, or an error from `onProgress`, stops it and rejects. */
export function takeTurns<Progress, Result>(
  job: Job<Progress, Result>,
  { signal, onProgress, deadline, headStartMs }: JobOptions<Progress> = {},
): Promise<Result> {
  return new Promise((resolve, reject) => {
    // Spreading the options would give each task a shape of its own, which is slow to read.
    const task: Task = {
      job,
      signal,
      onProgress: onProgress as Task["onProgress"],
      deadline,
      headStartMs,
      resolve,
      reject,
      spentMs: 0,
      lastRun: 0,
    };
    tasks.add(task);
    starting.add(task);
    if (!isRunning) runAll();
  });
}

async function runAll(): Promise<void> {
  isRunning = true;
  while (tasks.size > 0) {
    await yieldToEventLoop();
    for (const task of inOrderOfTurns()) {
      runSlice(task);
      slicesSinceLook++;
      if (isBudgetSpent()) break;
    }
  }
  isRunning = false;
}

/** Chooses who runs next. It begins again each time that the event loop has had the thread. */
function* inOrderOfTurns(): Generator<Task> {
  // Jobs that should stop do so first. The more jobs there are, the less often all are looked at, or
  // else n of them would take n² steps.
  if (tasks.size <= LOOKS_PER_SLICE * (slicesSinceLook + 1)) {
    slicesSinceLook = 0;
    const now = Date.now();
    for (const task of tasks) {
      const isOverdue = now >= (task.deadline ?? Infinity) && !starting.has(task);
      if (isOverdue || task.signal?.aborted) yield task;
    }
  }
  while (tasks.size > 0) {
    // Every job gives a first answer before any improves on one.
    yield* starting;
    // Two turns in three finish the older jobs. The third keeps a hard job from holding up an easy one.
    const next = (++turn % 3 > 0 && oldestWithHeadStart()) || leastServed();
    if (next) yield next;
  }
}

function oldestWithHeadStart(): Task | undefined {
  for (const task of tasks) if (task.spentMs < (task.headStartMs ?? 0)) return task;
  return undefined;
}

/** The job that has run least or, if all are hard, the one that has waited longest. */
function leastServed(): Task | undefined {
  const served = (task: Task): number => Math.min(task.spentMs, HARD_MS);
  let least: Task | undefined;
  for (const task of tasks) {
    if (!least || (served(task) - served(least) || task.lastRun - least.lastRun) < 0) least = task;
  }
  return least;
}

function runSlice(task: Task): void {
  const began = performance.now();
  const wasStarting = starting.delete(task);
  try {
    task.signal?.throwIfAborted();
    const { done, value } = task.job.next();
    task.lastRun = performance.now();
    task.spentMs += task.lastRun - began;
    if (done) {
      tasks.delete(task);
      task.resolve(value);
    } else if (value !== undefined) {
      task.onProgress?.(value);
    } else if (wasStarting && task.spentMs < HARD_MS) {
      starting.add(task);
    }
  } catch (error) {
    tasks.delete(task);
    task.reject(error);
    task.job.return(undefined);
  }
}
