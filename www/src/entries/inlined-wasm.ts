// A script holds its own wasm, so that it is one file and makes no request.

import { setModuleSource } from "../engine/core.js";
import { unpack } from "../engine/unpack.js";

/** scripts/lib/bundle.mjs defines this. */
declare const PACKED_WASM: string;

setModuleSource(() => new WebAssembly.Module(unpack(PACKED_WASM)));
