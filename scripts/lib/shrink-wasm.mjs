// Makes the released wasm small, with Binaryen.

import binaryen from "binaryen";

/** What Rust's wasm target turns on by default. */
const FEATURES = [
  "BulkMemory",
  "BulkMemoryOpt",
  "Multivalue",
  "MutableGlobals",
  "NontrappingFPToInt",
  "ReferenceTypes",
  "SignExt",
];

/** The standard library's functions that only word a panic, and never return. */
const PANICS =
  /^(core|alloc)(\[\w+\])?::(panicking::|(\w+::)+(\w+_fail(ed)?|capacity_overflow|handle_(alloc_)?error)\b)/;

/**
 * A panic then traps at once, with no message. Every check stays.
 * @param {binaryen.Module} module
 */
function silencePanics(module) {
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const { name } = binaryen.getFunctionInfo(func);
    if (PANICS.test(name)) binaryen.Function.setBody(func, module.unreachable());
    if (name === "reportPanics") binaryen.Function.setBody(func, module.nop());
  }
}

/**
 * @param {Uint8Array} wasm
 * @returns {Uint8Array}
 */
export function shrink(wasm) {
  const module = binaryen.readBinary(wasm);
  module.setFeatures(FEATURES.reduce((all, name) => all | binaryen.Features[name], 0));
  silencePanics(module);
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  // The lowest addresses are the far end of the stack, which nothing comes near.
  binaryen.setLowMemoryUnused(true);
  for (const passes of [[], ["flatten", "rereloop"], ["gufa"], []]) {
    module.runPasses(passes);
    module.optimize();
  }
  module.runPasses(["strip-producers", "strip-target-features"]);
  if (!module.validate()) throw new Error("Binaryen made an invalid module.");
  return module.emitBinary();
}
