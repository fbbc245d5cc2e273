// The jobs that the game can give the worker. In tilepath.play.js they are the only ones.

import { reviewJob } from "./coach.js";
import { solveJob } from "./solve-job.js";

export const jobs = { solve: solveJob, review: reviewJob };
