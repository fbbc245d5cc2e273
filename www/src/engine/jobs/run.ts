// Runs a job in the shared worker or, where there is none, on this thread.

import { toPuzzleError } from "../error.js";
import { hasWorker, send } from "./link.js";
import {
  createJob,
  type InputOf,
  type JobName,
  type ProgressOf,
  type ResultOf,
} from "./registry.js";
import { type JobOptions, takeTurns } from "./turns.js";

const WORKER_LOST = Symbol();

/** If the worker is lost, the job begins again on this thread, and so does its progress. */
export async function runJob<Name extends JobName>(
  name: Name,
  input: InputOf<Name>,
  options: JobOptions<ProgressOf<Name>> = {},
): Promise<ResultOf<Name>> {
  options.signal?.throwIfAborted();
  const untyped = options as JobOptions<unknown>;
  let result = hasWorker() ? await runInWorker(name, input, untyped) : WORKER_LOST;
  if (result === WORKER_LOST) result = await takeTurns(createJob(name, input), untyped);
  return result as ResultOf<Name>;
}

function runInWorker(
  name: JobName,
  input: unknown,
  { signal, onProgress }: JobOptions<unknown>,
): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const settle = (outcome: (value: unknown) => void, value: unknown): void => {
      end();
      signal?.removeEventListener("abort", abort);
      outcome(value);
    };
    const abort = (): void => settle(reject, signal?.reason);
    const end = send(
      { name, input },
      {
        onWorkerLost: () => settle(resolve, WORKER_LOST),
        onReply({ type, value }) {
          try {
            if (type === "failed") throw toPuzzleError(value);
            if (type === "done") settle(resolve, value);
            else onProgress?.(value);
          } catch (error) {
            settle(reject, error);
          }
        },
      },
    );
    signal?.addEventListener("abort", abort);
  });
}
