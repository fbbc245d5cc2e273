// Installs what a build needs beyond Rust and Node: node modules, the wasm target and wasm-bindgen.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import {
  ask,
  fail,
  fingerprint,
  programIn,
  root,
  run,
  runInBackground,
  say,
  toolCache,
  which,
} from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
/** The arguments with which every cargo command selects the browser build. */
export const FOR_BROWSER = [
  "--locked",
  "--lib",
  "--no-default-features",
  `--target=${WASM_TARGET}`,
];
/** The folders of the project's crate, and of the small ones beside it. */
export const CRATES = [".", "benches/native", "benches/peers", "fuzz", "scripts/bindgen"];
const CONDA_RUST_VERSION = "1.96";

/** @typedef {NodeJS.ProcessEnv} Environment */

/** @type {(path: string) => any} */
const readJson = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));

/** These are the versions that Vite needs. On an older one it fails with no word of the cause. */
function requireNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  fail(`Building needs Node 20.19, or 22.12 or later, and this is ${process.versions.node}.`);
}

export function installNodeModules() {
  requireNode();
  const { packages } = readJson("package-lock.json");
  const isCurrent = Object.keys(packages[""].devDependencies).every((name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${folder}/package.json`;
    return (
      existsSync(join(root, manifest)) && readJson(manifest).version === packages[folder].version
    );
  });
  if (isCurrent) return;
  say("Installing node modules");
  // Scripts stay off, because this package's own `prepare` is the build.
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-dry-run"], { stdio: [0, 2, 2] });
}

/** @type {(env: Environment, folder: string) => Environment} */
function withPath(env, folder) {
  const key = Object.keys(env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  return { ...env, [key]: folder + delimiter + env[key] };
}

/** @type {(env: Environment) => boolean} */
function hasWasmTarget(env) {
  const folder = ask("rustc", ["--print", "target-libdir", "--target", WASM_TARGET], { env });
  return folder !== undefined && existsSync(folder);
}

/** @returns {Environment} one whose `cargo` can build for wasm */
function installWasmTarget() {
  if (hasWasmTarget(process.env)) return process.env;
  const prefix = join(toolCache, `rust-${CONDA_RUST_VERSION}`);
  const condaEnv = withPath(process.env, join(prefix, "bin"));
  if (hasWasmTarget(condaEnv)) return condaEnv;

  say("Adding Rust's wasm target with rustup");
  ask("rustup", ["target", "add", WASM_TARGET]);
  if (hasWasmTarget(process.env)) return process.env;

  const conda = which(["micromamba", "mamba", "conda"]);
  if (!conda) {
    fail(
      `\`rustup target add ${WASM_TARGET}\` failed. Make that command work, or put micromamba, ` +
        "mamba or conda on PATH so that the target can come from conda-forge.",
    );
  }
  say(
    `rustup could not add it. Installing Rust ${CONDA_RUST_VERSION} from conda-forge in ${prefix}`,
  );
  const packages = ["rust", `rust-std-${WASM_TARGET}`].map(
    (name) => `${name}=${CONDA_RUST_VERSION}`,
  );
  const channel = ["--override-channels", "--channel", "conda-forge"];
  run(conda, ["create", "--yes", "--prefix", prefix, ...channel, ...packages], {
    stdio: [0, 2, 2],
  });
  return condaEnv;
}

function requireRust() {
  if (!which(["cargo"])) fail("Rust is needed, but `cargo` is not on PATH. See https://rustup.rs");
}

/**
 * Its target folder is its own, because it may hold a different Rust from the user's.
 * @returns {Environment} one in which `cargo` builds for wasm
 */
export function wasmToolchain() {
  requireRust();
  return { ...installWasmTarget(), CARGO_TARGET_DIR: join(root, "target", "wasm-toolchain") };
}

/**
 * Compiles a program of scripts/bindgen, once for all clones. The script goes on until it awaits this.
 * @param {string} name
 * @param {string[]} [features]
 * @returns {Promise<string>} the program's path
 */
async function installTool(name, features = []) {
  requireRust();
  const sources = ["scripts/bindgen/Cargo.lock", "scripts/bindgen/src"];
  const prefix = join(toolCache, `${name}-${fingerprint(sources)}`);
  const program = programIn(join(prefix, "bin"), name);
  if (!existsSync(program)) {
    say(`Compiling ${name} into ${prefix}, once`);
    const crate = ["--path=scripts/bindgen", "--locked", `--bin=${name}`, `--features=${features}`];
    const output = ["--target-dir=target/bindgen", "--root", prefix, "--quiet"];
    await runInBackground("cargo", ["install", ...crate, ...output]);
  }
  return program;
}

/** @returns {Promise<string>} the path of the program that writes a wasm file's glue */
export function installBindgen() {
  return installTool("tilepath-glue");
}

/**
 * @param {Environment} env
 * @returns {Promise<Environment>} one in which `cargo test` runs wasm in a browser
 */
export async function withWasmTestRunner(env) {
  const name = "tilepath-test-runner";
  const folder = dirname(await installTool(name, ["wasm-bindgen-cli"]));
  // Cargo would split a path at its spaces, so the runner is found through PATH.
  return { ...withPath(env, folder), CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: name };
}
