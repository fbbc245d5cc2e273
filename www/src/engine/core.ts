// The one wasm instance of this thread, started on first use.

import { initSync, reportPanics } from "#wasm";
import { toPuzzleError } from "./error.js";

let loadModule = (): WebAssembly.Module => {
  throw new Error("There is no WebAssembly module.");
};
let running: WebAssembly.Module | undefined;

/**
 * Each entry says where the module comes from, before the engine is used: a script unpacks its own,
 * the app compiles a `.wasm` file, and the worker is sent the page's.
 */
export function setModuleSource(source: () => WebAssembly.Module): void {
  loadModule = source;
}

/** Starts the instance if need be, and gives its module, which a worker can share. */
export function startCore(): WebAssembly.Module {
  if (!running) {
    const module = loadModule();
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
