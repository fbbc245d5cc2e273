// Compiles the Rust core into www/generated: the wasm, its JavaScript glue and the glue's types.

import {
  copyFileSync,
  cpSync,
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

/**
 * `flags` go to rustc, for the project's own crate.
 * @typedef {{ name: string, features: string, flags?: string[] }} WasmBuild
 */

/**
 * Each download has a wasm file with only the bindings that it uses.
 * @type {Record<string, WasmBuild>}
 */
export const WASM_BUILDS = {
  // No first screen waits for the tools, so they are a little larger and read long files faster.
  tools: { name: "tools", features: "js-tools", flags: ["-Copt-level=s"] },
  lab: { name: "lab", features: "js-lab" },
  game: { name: "game", features: "js-game" },
  decoder: { name: "decoder", features: "js-decode" },
};

/** In a quick build, this one wasm file stands in for all of the above. */
const QUICK_BUILD = { name: "quick", features: "js-tools,js-decode" };

/** Whatever can change the wasm. */
const SOURCES = ["src", "Cargo.toml", "Cargo.lock", "scripts/lib/wasm.mjs"];

/** @type {(build: WasmBuild) => string} */
const folderOf = ({ name }) => join(root, "www", "generated", name);

/** @type {(build: WasmBuild) => string} */
export const wasmFile = (build) => join(folderOf(build), "tilepath_bg.wasm");

/** A stamp records which sources a build was made from. @type {(build: WasmBuild) => string} */
const stampFile = (build) => join(folderOf(build), "stamp");

/** @param {{ quick?: boolean }} [options] `quick` compiles once, and hardly optimises */
export async function buildWasm({ quick = false } = {}) {
  const sources = fingerprint(SOURCES);
  const stamp = quick ? `${sources} quick` : sources;
  /** @type {(build: WasmBuild) => boolean} */
  const isCurrent = (build) =>
    existsSync(stampFile(build)) &&
    [sources, stamp].includes(readFileSync(stampFile(build), "utf8"));
  const stale = Object.values(WASM_BUILDS).filter((build) => !isCurrent(build));
  if (stale.length === 0) return;

  const bindgen = installBindgen();
  const env = quick ? wasmToolchain() : withoutLocalPaths(wasmToolchain());
  /** @type {(compiled: string, build: WasmBuild) => Promise<void>} */
  const writeGlue = async (compiled, build) =>
    runInBackground(await bindgen, [compiled, folderOf(build)]);
  if (quick) {
    const [first, ...others] = stale;
    await writeGlue(await compile(QUICK_BUILD, "wasm-quick", env), first);
    for (const build of others) cpSync(folderOf(first), folderOf(build), { recursive: true });
  } else {
    // On a new machine the glue's program is still compiling, so the next wasm does not wait for it.
    const glues = [];
    for (const build of stale) glues.push(writeGlue(await compile(build, "wasm", env), build));
    await Promise.all(glues);
  }
  for (const build of stale) writeFileSync(stampFile(build), stamp);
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
 * @param {string} profile of Cargo.toml
 * @param {NodeJS.ProcessEnv} env
 * @returns {Promise<string>} the path of the compiled wasm
 */
async function compile({ name, features, flags = [] }, profile, env) {
  say(`Compiling the core to WebAssembly: ${name}`);
  const options = ["--crate-type=cdylib", `--profile=${profile}`, `--features=${features}`];
  await runInBackground("cargo", ["rustc", ...FOR_BROWSER, ...options, "--", ...flags], { env });
  // Cargo writes every build to the same file, so each is set aside before the next.
  const output = join(env.CARGO_TARGET_DIR, WASM_TARGET, profile);
  const copy = join(output, name, "tilepath.wasm");
  mkdirSync(join(output, name), { recursive: true });
  copyFileSync(join(output, "tilepath.wasm"), copy);
  return copy;
}
