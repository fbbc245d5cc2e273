// `npm run build`: sets up and writes dist/. With `--quick` the files are larger, and have no types.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dist, root, runNodeTool, say } from "./lib/shell.mjs";
import { downloadSizes } from "./lib/sizes.mjs";
import { installNodeModules } from "./lib/toolchain.mjs";
import { buildWasm } from "./lib/wasm.mjs";

const quick = process.argv.includes("--quick");

function writeTypes() {
  say("Writing type declarations");
  runNodeTool("tsc", ["--project", "www/tsconfig.types.json"]);
  // The declarations import the types that come from Rust as "#wasm", which package.json maps to
  // this file. The loader's types at its end are left out, since they need a browser's own types.
  const generated = readFileSync(join(root, "www/generated/lab/tilepath.d.ts"), "utf8");
  const [fromRust] = generated.split("export type InitInput");
  const forSymbolDispose = '/// <reference lib="esnext.disposable" />\n';
  writeFileSync(join(dist, "types/wasm.d.ts"), forSymbolDispose + fromRust);
}

installNodeModules();
await buildWasm({ quick });
// Imported only now, because it needs node modules.
await (await import("./lib/bundle.mjs")).buildBundles({ quick });
if (!quick) {
  writeTypes();
  for (const [name, size] of Object.entries(downloadSizes(dist))) say(`${name}: ${size} gzip`);
}
