// The jobs that the game can give the worker. Only the app has any others.

import { reviewJob } from "./coach.js";
import { solveJob } from "./solve-job.js";

export const jobs = { solve: solveJob, review: reviewJob };
