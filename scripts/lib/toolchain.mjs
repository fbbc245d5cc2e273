// Installs what a build needs beyond Rust and Node: node modules, the wasm target and wasm-bindgen.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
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

export function installNodeModules() {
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
 * Compiles scripts/bindgen, once for all clones. It works in the background until it is awaited.
 * @returns {Promise<string>} the program's path
 */
export async function installBindgen() {
  requireRust();
  const sources = ["scripts/bindgen/Cargo.lock", "scripts/bindgen/src"];
  const prefix = join(toolCache, `bindgen-${fingerprint(sources)}`);
  const program = programIn(join(prefix, "bin"), "tilepath-bindgen");
  if (!existsSync(program)) {
    say(`Compiling wasm-bindgen into ${prefix}, once`);
    const source = ["--path", "scripts/bindgen", "--locked", "--target-dir", "target/bindgen"];
    await runInBackground("cargo", ["install", ...source, "--root", prefix, "--quiet"]);
  }
  return program;
}

/**
 * Compiles the program that runs the bindings' tests in a browser. Only those tests need it.
 * @param {Environment} env
 * @returns {Environment} one in which `cargo test` uses it
 */
export function withWasmTestRunner(env) {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const [, version] = lock.match(/name = "wasm-bindgen"\s+version = "(.+)"/);
  const prefix = join(toolCache, `wasm-bindgen-${version}`);
  const name = "wasm-bindgen-test-runner";
  if (!existsSync(programIn(join(prefix, "bin"), name))) {
    say(`Compiling ${name} into ${prefix}, once`);
    const crate = ["wasm-bindgen-cli", "--version", version, "--locked", "--bin", name];
    const unoptimised = { ...process.env, CARGO_PROFILE_RELEASE_OPT_LEVEL: "0" };
    run("cargo", ["install", ...crate, "--root", prefix, "--force"], { env: unoptimised });
  }
  // Cargo would split a path at its spaces, so the runner is found through PATH.
  return {
    ...withPath(env, join(prefix, "bin")),
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: name,
  };
}
