// Where the worker gets the WebAssembly module: the page sends the one that it has compiled, so
// the worker's script needs no copy of the wasm.

let received: WebAssembly.Module;

export function receiveModule(module: WebAssembly.Module): void {
  received = module;
}

export function loadModule(): WebAssembly.Module {
  return received;
}
