// The one wasm instance of this thread, started on first use.

import { initSync, reportPanics } from "#wasm";
import { compile } from "./compile.js";
import { toPuzzleError } from "./error.js";

let running: WebAssembly.Module | undefined;

/** Starts the instance if need be. The worker passes the module that the page has compiled. */
export function startCore(compiled?: WebAssembly.Module): WebAssembly.Module {
  if (!running) {
    const module = compiled ?? compile();
    initSync({ module });
    reportPanics();
    running = module;
  }
  return running;
}

/** False where the browser, or the page's policy, does not allow WebAssembly. */
export function coreAvailable(): boolean {
  try {
    startCore();
    return true;
  } catch {
    return false;
  }
}

/** Runs bindings from `#wasm`, and throws their errors as `PuzzleError`s. */
export function call<Result>(bindings: () => Result): Result {
  startCore();
  try {
    return bindings();
  } catch (thrown) {
    throw toPuzzleError(thrown);
  }
}
