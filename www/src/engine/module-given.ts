// A WebAssembly module that other code has compiled, and gives to the engine before its first use.
// The app compiles its `.wasm` file, the worker is sent the page's module, and tests read a file.

let given: WebAssembly.Module | undefined;

export function giveModule(module: WebAssembly.Module): void {
  given = module;
}

export function loadModule(): WebAssembly.Module {
  if (!given) throw new Error("The WebAssembly module could not be compiled.");
  return given;
}
