// The one wasm instance of this thread, started on first use.

import { inflateSync } from "fflate";
import { initSync, reportPanics } from "#wasm";
import packedWasm from "#wasm-packed";
import { toPuzzleError } from "./error.js";

let running: WebAssembly.Module | undefined;

/** The wasm is inlined deflated, because base64 hides repeats from a server's compression. */
function compile(): WebAssembly.Module {
  const deflated = Uint8Array.from(atob(packedWasm), (char) => char.charCodeAt(0));
  return new WebAssembly.Module(inflateSync(deflated) as Uint8Array<ArrayBuffer>);
}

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
