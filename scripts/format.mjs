// `npm run format`: rustfmt and Biome, which rewrite the files.

import { run, runNodeTool } from "./lib/shell.mjs";
import { CRATES, installNodeModules } from "./lib/toolchain.mjs";

for (const crate of CRATES) run("cargo", ["fmt", `--manifest-path=${crate}/Cargo.toml`]);
installNodeModules();
runNodeTool("biome", ["check", "--write"]);
