// Every job that the worker can run. Their input, progress and result must survive `postMessage`.

import { jobs as gameJobs } from "./game-jobs.js";
import * as reportJobs from "./report-jobs.js";

export const jobs = { ...gameJobs, ...reportJobs };
