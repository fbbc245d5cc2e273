// Runs a job by its name: in the shared worker or, where there is none, on this thread.

import { jobs } from "#jobs";
import { startCore } from "./core.js";
import { toPuzzleError } from "./error.js";
import { hasWorker, runInWorker, WORKER_LOST } from "./jobs/link.js";
import { type Job, type JobOptions, takeTurns } from "./jobs/turns.js";

type Jobs = typeof jobs;
type InputOf<Name extends keyof Jobs> = Parameters<Jobs[Name]>[0];
type ProgressOf<Name extends keyof Jobs> =
  ReturnType<Jobs[Name]> extends Job<infer Progress, unknown> ? NonNullable<Progress> : never;
type ResultOf<Name extends keyof Jobs> =
  ReturnType<Jobs[Name]> extends Job<unknown, infer Result> ? Result : never;

/** If the worker is lost, the job begins again on this thread, and so does its progress. */
export async function runJob<Name extends keyof Jobs>(
  name: Name,
  input: InputOf<Name>,
  options: JobOptions<ProgressOf<Name>> = {},
): Promise<ResultOf<Name>> {
  options.signal?.throwIfAborted();
  const untyped = options as JobOptions<unknown>;
  try {
    let result = hasWorker(startCore()) ? await runInWorker(name, input, untyped) : WORKER_LOST;
    if (result === WORKER_LOST) result = await takeTurns(createJob(name, input), untyped);
    return result as ResultOf<Name>;
  } catch (thrown) {
    throw toPuzzleError(thrown);
  }
}

/** Makes a job from a name and an input whose types were lost on the way to the worker. */
export function createJob(name: string, input: unknown): Job<unknown, unknown> {
  return jobs[name as keyof Jobs](input as never);
}
