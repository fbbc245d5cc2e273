// The jobs that the game can give the worker. Only the app has any others.

import { reviewJob } from "./coach.js";
import { setModuleSource, startCore } from "./core.js";
import type { Modules } from "./jobs/protocol.js";
import { solveJob } from "./solve-job.js";

export const jobs = { solve: solveJob, review: reviewJob };

/** In the page: the wasm that the jobs run on. */
export function compiledModules(): Modules {
  return { core: startCore() };
}

/** In the worker: takes what `compiledModules` gave. */
export function useModules({ core }: Modules): void {
  setModuleSource(() => core);
}
