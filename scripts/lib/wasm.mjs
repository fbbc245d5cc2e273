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

/** LLVM would write out each copy of a struct word by word, which adds 4 kB gzip. */
const COPY_BY_ONE_INSTRUCTION = "-Cllvm-args=-max-store-memcpy=1";

/** Inlining makes the wasm shorter, but it then compresses less well. */
const WASM_OPT_FLAGS = ["--low-memory-unused", "--skip-pass=inlining-optimizing", "-Oz"];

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
  run("cargo", ["rustc", ...FOR_BROWSER, ...options, "--", COPY_BY_ONE_INSTRUCTION], { env });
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
