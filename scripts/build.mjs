// `npm run build`: sets up and writes dist/. With `--quick` the files are larger, and have no types.

import { runNodeTool, say } from "./lib/shell.mjs";
import { installNodeModules } from "./lib/toolchain.mjs";
import { buildWasm } from "./lib/wasm.mjs";

const quick = process.argv.includes("--quick");

installNodeModules();
await buildWasm({ quick });
// Imported only now, because it needs node modules.
await (await import("./lib/bundle.mjs")).buildBundles({ quick });
if (!quick) {
  say("Writing type declarations");
  runNodeTool("tsc", ["--project", "www/tsconfig.types.json"]);
}
