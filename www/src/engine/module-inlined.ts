// Where a page, or Node, gets the WebAssembly module: from the script itself, with no request.

import { inflateSync } from "fflate";

/** The wasm, deflated and in base64. scripts/lib/bundle.mjs defines it. */
declare const PACKED_WASM: string;

/** This is synchronous, unlike `DecompressionStream`, because `step` and `parse` are. */
export function loadModule(): WebAssembly.Module {
  const text = atob(PACKED_WASM);
  const deflated = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) deflated[index] = text.charCodeAt(index);
  return new WebAssembly.Module(inflateSync(deflated));
}
