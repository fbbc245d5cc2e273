// The jobs that the worker can run. Their input, progress and result must survive `postMessage`.

import { reviewJob } from "../coach.js";
import * as reportJobs from "../report-jobs.js";
import { solveJob } from "../solve-job.js";
import type { Job } from "./turns.js";

const jobs = { solve: solveJob, review: reviewJob, ...reportJobs };

export type JobName = keyof typeof jobs;
type JobOf<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;
export type InputOf<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type ProgressOf<Name extends JobName> =
  JobOf<Name> extends Job<infer Progress, unknown> ? NonNullable<Progress> : never;
export type ResultOf<Name extends JobName> =
  JobOf<Name> extends Job<unknown, infer Result> ? Result : never;

export function createJob(name: JobName, input: unknown): Job<unknown, unknown> {
  return jobs[name](input as never);
}
