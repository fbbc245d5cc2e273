// Every job that the worker can run. Their input, progress and result must survive `postMessage`.

import { auditJob } from "./audit.js";
import { compareJob } from "./compare.js";
import { jobs as gameJobs } from "./game-jobs.js";
import { markJob, setJob, suggestionJob } from "./homework.js";
import { matchJob } from "./matching.js";
import { distancesJob, manyBoardsJob, seriesJob } from "./report.js";

export const jobs = {
  ...gameJobs,
  audit: auditJob,
  compare: compareJob,
  distances: distancesJob,
  manyBoards: manyBoardsJob,
  markAnswers: markJob,
  makeSet: setJob,
  match: matchJob,
  series: seriesJob,
  suggestRange: suggestionJob,
};
