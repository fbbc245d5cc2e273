// `npm run lint`: formatters, linters and the type checker. Name `rust` or `web` to run one half.

import { ask, run, runNodeTool, say } from "./lib/shell.mjs";
import { FOR_BROWSER, installNodeModules, wasmToolchain } from "./lib/toolchain.mjs";
import { buildWasm } from "./lib/wasm.mjs";

const half = process.argv[2];

if (half !== "web") {
  if (!ask("cargo", ["clippy", "--version"]) || !ask("cargo", ["fmt", "--version"])) {
    run("rustup", ["component", "add", "clippy", "rustfmt"]);
  }
  say("rustfmt");
  run("cargo", ["fmt", "--check"]);
  const denyWarnings = ["--", "--deny", "warnings"];
  say("clippy, native");
  run("cargo", ["clippy", "--all-targets", ...denyWarnings]);
  say("clippy, wasm");
  const env = wasmToolchain();
  run("cargo", ["clippy", ...FOR_BROWSER, ...denyWarnings], { env });
  run("cargo", ["clippy", ...FOR_BROWSER, "--profile", "test", ...denyWarnings], { env });
}

if (half !== "rust") {
  installNodeModules();
  say("Biome");
  runNodeTool("biome", ["check", "--error-on-warnings"]);
  await buildWasm({ quick: true });
  say("tsc");
  runNodeTool("tsc", ["--project", "www"]);
}
