// Compiles the Rust core into www/generated: the wasm, its JavaScript glue and the glue's types.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { root, run, say } from "./shell.mjs";
import { FOR_BROWSER, WASM_TARGET, wasmToolchain } from "./toolchain.mjs";

const generated = join(root, "www", "generated");
export const wasmFile = join(generated, "tilepath_bg.wasm");

/** @param {{ quick?: boolean }} [options] `quick` gives a larger wasm, whose panics say why and where */
export async function buildWasm({ quick = false } = {}) {
  const env = wasmToolchain();
  // Panic messages hold source paths, which must not give away the builder's folders.
  const crates = join(env.CARGO_HOME || join(homedir(), ".cargo"), "registry", "src");
  const folders = [
    crates,
    ...(existsSync(crates) ? readdirSync(crates) : []).map((name) => join(crates, name)),
  ];
  env.CARGO_ENCODED_RUSTFLAGS = folders
    .map((folder) => `--remap-path-prefix=${folder}=`)
    .join("\x1f");

  say("Compiling the core to WebAssembly");
  const build = ["rustc", ...FOR_BROWSER, "--crate-type=cdylib", "--profile=wasm", "--"];
  // Nothing recurses deeply, and with the data below 1 MB each address is a byte shorter.
  build.push("-Clink-arg=-zstack-size=524288");
  // The file and line of every bounds check would add 2.5 kB.
  if (!quick) build.push("-Zlocation-detail=none");
  run("cargo", build, { env: { ...env, RUSTC_BOOTSTRAP: "tilepath" } });

  const compiled = join(env.CARGO_TARGET_DIR, WASM_TARGET, "wasm", "tilepath.wasm");
  const hash = createHash("sha256").update(readFileSync(compiled));
  for (const script of ["wasm.mjs", "shrink-wasm.mjs"])
    hash.update(readFileSync(new URL(script, import.meta.url)));
  const stamp = hash.digest("hex") + quick;
  const stampFile = join(generated, "stamp");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  rmSync(generated, { recursive: true, force: true });
  const output = ["--target", "web", "--omit-default-module-path", "--out-dir", generated];
  run("wasm-bindgen", [compiled, ...output], { env });
  if (!quick) {
    say("Optimising the wasm");
    const { shrink } = await import("./shrink-wasm.mjs");
    writeFileSync(wasmFile, shrink(readFileSync(wasmFile)));
  }
  writeFileSync(stampFile, stamp);
}
