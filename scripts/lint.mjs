// `npm run lint`: formatters, linters and the type checker. Name `rust` or `web` to run one half.

import { checkLayers } from "./lib/layers.mjs";
import { ask, run, runNodeTool, say } from "./lib/shell.mjs";
import { CRATES, FOR_BROWSER, installNodeModules, wasmToolchain } from "./lib/toolchain.mjs";
import { buildWasm } from "./lib/wasm.mjs";

/** @type {(what: string, args: string[], env?: NodeJS.ProcessEnv) => void} */
function clippy(what, args, env = process.env) {
  say(`clippy: ${what}`);
  run("cargo", ["clippy", ...args, "--", "--deny", "warnings"], { env });
}

function lintRust() {
  if (!ask("cargo", ["clippy", "--version"]) || !ask("cargo", ["fmt", "--version"])) {
    run("rustup", ["component", "add", "clippy", "rustfmt"]);
  }
  say("rustfmt");
  for (const crate of CRATES) {
    run("cargo", ["fmt", "--check", `--manifest-path=${crate}/Cargo.toml`]);
  }
  clippy("native, with tests and examples", ["--locked", "--all-targets"]);
  clippy("the library alone", ["--locked", "--lib", "--no-default-features"]);
  clippy("the benchmark", ["--manifest-path=benches/native/Cargo.toml", "--target-dir=target"]);
  const env = wasmToolchain();
  clippy("wasm, with the command line", [...FOR_BROWSER, "--all-features"], env);
  clippy("the bindings' tests", [...FOR_BROWSER, "--features=js-game", "--profile=test"], env);
}

async function lintWeb() {
  installNodeModules();
  await buildWasm({ quick: true });
  say("Biome");
  runNodeTool("biome", ["check", "--error-on-warnings"]);
  checkLayers();
  say("tsc");
  for (const project of ["www", "www/service-worker"]) runNodeTool("tsc", ["--project", project]);
}

const half = process.argv[2];
if (half !== "web") lintRust();
if (half !== "rust") await lintWeb();
