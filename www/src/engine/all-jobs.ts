// Every job that the worker can run. Their input, progress and result must survive `postMessage`.

import { auditJob } from "./audit.js";
import { compareJob } from "./compare.js";
import * as game from "./game-jobs.js";
import { markJob, setJob, suggestionJob } from "./homework.js";
import type { Modules } from "./jobs/protocol.js";
import { matchJob } from "./matching.js";
import { distancesJob, manyBoardsJob, seriesJob } from "./report.js";
import { startTools, toolsModule } from "./tools.js";

export const jobs = {
  ...game.jobs,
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

export function compiledModules(): Modules {
  return { ...game.compiledModules(), tools: toolsModule() };
}

export function useModules(modules: Modules): void {
  game.useModules(modules);
  if (modules.tools) startTools(modules.tools);
}
