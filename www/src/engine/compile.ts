// Compiles the inlined wasm. The worker is handed the result, so its script leaves this file out.

import { inflateSync } from "fflate";
import packedWasm from "#wasm-packed";

export function compile(): WebAssembly.Module {
  const text = atob(packedWasm);
  const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new WebAssembly.Module(inflateSync(packed));
}
