// Gives the engine its wasm before each test file, as www/src/app/boot.ts does in a page.

import { readFileSync } from "node:fs";
import { WASM_BUILDS, wasmFile } from "../../scripts/lib/wasm.mjs";
import { setModuleSource } from "../../www/src/engine/core.js";
import { startTools } from "../../www/src/engine/tools.js";

const compile = (build) => new WebAssembly.Module(readFileSync(wasmFile(build)));

setModuleSource(() => compile(WASM_BUILDS.lab));
startTools(compile(WASM_BUILDS.tools));
