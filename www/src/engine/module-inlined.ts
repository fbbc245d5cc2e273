// Where a page, or Node, gets the WebAssembly module: from the script itself, with no request.

import { decompress } from "fzstd";

/** The wasm, compressed by Zstandard and in base64. scripts/lib/bundle.mjs defines it. */
declare const PACKED_WASM: string;

/** This is synchronous, unlike `DecompressionStream`, because `step` and `parse` are. */
export function loadModule(): WebAssembly.Module {
  const text = atob(PACKED_WASM);
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  return new WebAssembly.Module(decompress(packed) as Uint8Array<ArrayBuffer>);
}
