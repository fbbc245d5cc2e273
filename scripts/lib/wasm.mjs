// Compiles the Rust core into www/generated: the wasm, its JavaScript glue and the glue's types.

import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fingerprint, root, run, runInBackground, say } from "./shell.mjs";
import { FOR_BROWSER, installBindgen, WASM_TARGET, wasmToolchain } from "./toolchain.mjs";

/** @typedef {{ name: string, folder: string, features: string[] }} WasmBuild */

const generated = join(root, "www", "generated");

/** @type {Record<"full" | "game", WasmBuild>} */
export const WASM_BUILDS = {
  full: { name: "full", folder: generated, features: [] },
  game: { name: "game", folder: join(generated, "game"), features: ["game-only"] },
};

/** These flags, and wasm-opt's below, keep the downloads small. */
const RUSTC_FLAGS = [
  // LLVM would write out each copy or filling of a struct word by word, which adds 5 kB gzip.
  "-Cllvm-args=-max-store-memcpy=1 -max-store-memset=1 -max-store-memmove=1",
  // With half the usual stack, the data lies below 1 MB, where each address is a byte shorter.
  "-Clink-arg=-zstack-size=524288",
];

const WASM_OPT_FLAGS = [
  // The lowest addresses are the far end of the stack, which nothing comes near.
  "--low-memory-unused",
  // Inlining makes the wasm shorter, but it then compresses less well.
  "--skip-pass=inlining-optimizing",
  // Laying out the control flow afresh gives the optimiser more to remove.
  ...["--flatten", "--rereloop", "-Oz", "-Oz"],
  "--strip-target-features",
];

/** Whatever can change the wasm. */
const SOURCES = ["src", "Cargo.toml", "Cargo.lock", "scripts/lib/wasm.mjs"];

/** @type {(build: WasmBuild) => string} */
export const wasmFile = ({ folder }) => join(folder, "tilepath_bg.wasm");

/** @type {(build: WasmBuild) => string} */
const stampFile = ({ folder }) => join(folder, "stamp");

/** @param {{ quick?: boolean }} [options] `quick` builds only the full wasm, and skips wasm-opt */
export async function buildWasm({ quick = false } = {}) {
  const stamp = fingerprint(SOURCES);
  const goodStamps = quick ? [stamp, `${stamp} quick`] : [stamp];
  /** @type {(build: WasmBuild) => boolean} */
  const isCurrent = (build) =>
    existsSync(stampFile(build)) && goodStamps.includes(readFileSync(stampFile(build), "utf8"));
  const wanted = quick ? [WASM_BUILDS.full] : Object.values(WASM_BUILDS);
  const stale = wanted.filter((build) => !isCurrent(build));
  if (stale.length === 0) return;

  const bindgen = installBindgen();
  const env = withoutLocalPaths(wasmToolchain());
  const compiled = stale.map((build) => compile(build, env));
  await Promise.all(
    stale.map(async (build, index) => {
      await runInBackground(await bindgen, [compiled[index], build.folder]);
      if (!quick) await optimise(wasmFile(build));
      writeFileSync(stampFile(build), goodStamps.at(-1));
    }),
  );
}

/**
 * A panic's message holds a source path, which must not give away the builder's folders.
 * @type {(env: NodeJS.ProcessEnv) => NodeJS.ProcessEnv}
 */
function withoutLocalPaths(env) {
  run("cargo", ["fetch", "--locked", "--quiet", `--target=${WASM_TARGET}`], { env });
  const crates = join(env.CARGO_HOME || join(homedir(), ".cargo"), "registry", "src");
  const registries = existsSync(crates) ? readdirSync(crates) : [];
  const flags = registries.map((name) => `--remap-path-prefix=${join(crates, name)}=`);
  return { ...env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
}

/**
 * @param {WasmBuild} build
 * @param {NodeJS.ProcessEnv} env
 * @returns {string} the path of the compiled wasm
 */
function compile({ name, features }, env) {
  say(`Compiling the core to WebAssembly: ${name}`);
  const options = ["--crate-type=cdylib", "--profile=wasm", `--features=${features}`];
  run("cargo", ["rustc", ...FOR_BROWSER, ...options, "--", ...RUSTC_FLAGS], { env });
  // Cargo writes every build to the same file, so each is set aside before the next.
  const output = join(env.CARGO_TARGET_DIR, WASM_TARGET, "wasm");
  const copy = join(output, name, "tilepath.wasm");
  mkdirSync(join(output, name), { recursive: true });
  copyFileSync(join(output, "tilepath.wasm"), copy);
  return copy;
}

/** @type {(file: string) => Promise<void>} */
function optimise(file) {
  const wasmOpt = join(root, "node_modules/binaryen/bin/wasm-opt");
  return runInBackground(process.execPath, [wasmOpt, ...WASM_OPT_FLAGS, file, "--output", file]);
}
