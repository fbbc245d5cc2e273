// The bindings of the app's tools, `#tools`, are in a second wasm file, so that a visit to the game
// or the search does not wait for them. Only plain data passes between the two instances.

import { initSync, reportPanics } from "#tools";

let running: WebAssembly.Module | undefined;

/** This must be called before any binding from `#tools` is. */
export function startTools(module: WebAssembly.Module): void {
  if (running) return;
  initSync({ module });
  reportPanics();
  running = module;
}

export function toolsModule(): WebAssembly.Module | undefined {
  return running;
}
