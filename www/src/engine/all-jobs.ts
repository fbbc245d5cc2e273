// Every job that the worker can run. Their input, progress and result must survive `postMessage`.

import { auditJob } from "./audit.js";
import { boardListJob, compareJob } from "./compare.js";
import { explainJob, matchJob } from "./explain.js";
import * as game from "./game-jobs.js";
import { markJob, setJob, suggestionJob } from "./homework.js";
import type { Modules } from "./jobs/protocol.js";
import { distancesJob } from "./report.js";
import { startTools, toolsModule } from "./tools.js";

export const jobs = {
  ...game.jobs,
  audit: auditJob,
  boardList: boardListJob,
  compare: compareJob,
  distances: distancesJob,
  explain: explainJob,
  markAnswers: markJob,
  makeSet: setJob,
  match: matchJob,
  suggestRange: suggestionJob,
};

export function compiledModules(): Modules {
  return { ...game.compiledModules(), tools: toolsModule() };
}

export function useModules(modules: Modules): void {
  game.useModules(modules);
  if (modules.tools) startTools(modules.tools);
}
