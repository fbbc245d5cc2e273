// `npm run build`: sets up and writes dist/. With `--quick` the files are larger, and have no types.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, runNodeTool, say } from "./lib/shell.mjs";
import { installNodeModules } from "./lib/toolchain.mjs";
import { buildWasm } from "./lib/wasm.mjs";

const quick = process.argv.includes("--quick");

function writeTypes() {
  say("Writing type declarations");
  runNodeTool("tsc", ["--project", "www/tsconfig.types.json"]);
  // The declarations import the types that come from Rust as "#wasm", which package.json maps to
  // this file. Its classes mention Symbol.dispose, which a user's own settings may not know.
  const fromRust = readFileSync(join(root, "www/generated/tilepath.d.ts"), "utf8");
  const libraries = '/// <reference lib="esnext.disposable" />\n';
  writeFileSync(join(root, "dist/types/wasm.d.ts"), libraries + fromRust);
}

installNodeModules();
await buildWasm({ quick });
// Imported only now, because it needs node modules.
await (await import("./lib/bundle.mjs")).buildBundles({ quick });
if (!quick) writeTypes();
