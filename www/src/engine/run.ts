// Runs a job by its name: in the shared worker or, where there is none, on this thread.

import { compiledModules, jobs } from "#jobs";
import { toPuzzleError } from "./error.js";
import { hasWorker, runInWorker, WORKER_LOST } from "./jobs/link.js";
import { type Job, type JobOptions, takeTurns } from "./jobs/turns.js";
// Vite makes this a classic worker from a blob. Chromium refuses a module worker on a page on disk.
import JobWorker from "./worker.js?worker&inline";

type Jobs = typeof jobs;
type JobName = keyof Jobs;
type InputOf<Name extends JobName> = Parameters<Jobs[Name]>[0];
type ProgressOf<Name extends JobName> =
  ReturnType<Jobs[Name]> extends Job<infer Progress, unknown> ? NonNullable<Progress> : never;
type ResultOf<Name extends JobName> =
  ReturnType<Jobs[Name]> extends Job<unknown, infer Result> ? Result : never;

/** If the worker is lost, the job begins again on this thread, and so does its progress. */
export async function runJob<Name extends JobName>(
  name: Name,
  input: InputOf<Name>,
  options: JobOptions<ProgressOf<Name>> = {},
): Promise<ResultOf<Name>> {
  options.signal?.throwIfAborted();
  if (!hasWorker(() => new JobWorker(), compiledModules())) return runJobHere(name, input, options);
  const result = await runInWorker(name, input, options as JobOptions<unknown>).catch((thrown) => {
    throw toPuzzleError(thrown);
  });
  return result === WORKER_LOST ? runJobHere(name, input, options) : (result as ResultOf<Name>);
}

/** Runs a job on this thread, in turns with the others here. */
export function runJobHere<Name extends JobName>(
  name: Name,
  input: InputOf<Name>,
  options: JobOptions<ProgressOf<Name>> = {},
): Promise<ResultOf<Name>> {
  const job = jobs[name](input as never) as Job<ProgressOf<Name>, ResultOf<Name>>;
  return takeTurns(job, options);
}
