// Builds and runs the programs that are timed: this checkout, the first release, and the peers.

import { cpSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { ask, fail, programIn, root, run, say } from "../scripts/lib/shell.mjs";
import { check } from "./boards.mjs";

/**
 * @typedef {import("./boards.mjs").Case} Case
 * @typedef {string[]} Command a program and its arguments
 * @typedef {(checkout: string) => Command} Contestant one of ours, as a checkout has it
 * @typedef {{ ms: number, length: number, proven: number, bytes?: number, stallMs?: number }} Round
 */

export const RELEASE = "24db2cb";

const target = join(root, "target", "bench");
const releaseCheckout = join(target, RELEASE);

/** This checkout and then, if the clone's history has it, the release's. */
const checkouts = [root];

/** @type {(checkout: string, crate: string, name: string) => string} */
function binary(checkout, crate, name) {
  return programIn(join(checkout, "target", "bench", crate, "release"), name);
}

/** @type {(checkout: string, crate: string, folder: string, env?: object) => void} */
function buildCrate(checkout, crate, folder, env = {}) {
  const manifest = ["--manifest-path", join(checkout, folder, "Cargo.toml")];
  const output = ["--target-dir", join(checkout, "target", "bench", crate)];
  const options = { env: { ...process.env, ...env } };
  run("cargo", ["build", "--release", "--quiet", ...manifest, ...output], options);
}

/** Unpacks the release from git and builds it by its own scripts, once. */
function prepareRelease() {
  if (!existsSync(join(releaseCheckout, "dist", "types"))) {
    mkdirSync(releaseCheckout, { recursive: true });
    const archive = join(releaseCheckout, "source.tar");
    if (ask("git", ["archive", "--output", archive, RELEASE]) === undefined) {
      return say(`This clone's history lacks ${RELEASE}, so its columns stay empty`);
    }
    say(`Building ${RELEASE}`);
    run("tar", ["-xf", "source.tar"], { cwd: releaseCheckout });
    run(process.execPath, ["scripts/build.mjs"], { cwd: releaseCheckout, stdio: [0, 2, 2] });
  }
  // Both are timed by today's program, which uses only what the release exported.
  for (const path of ["benches/native/src", "benches/protocol.rs"]) {
    const options = { recursive: true, preserveTimestamps: true };
    cpSync(join(root, path), join(releaseCheckout, path), options);
  }
  checkouts.push(releaseCheckout);
}

export function buildContestants() {
  prepareRelease();
  say("Building the native programs");
  for (const checkout of checkouts) {
    buildCrate(checkout, "native", "benches/native");
    buildCrate(checkout, "cli", ".");
  }
  // slidy uses a feature of Rust that is not yet stable.
  const unstable = "-Zcrate-attr=feature(isolate_most_least_significant_one)";
  buildCrate(root, "peers", "benches/peers", { RUSTC_BOOTSTRAP: "1", RUSTFLAGS: unstable });
}

/** The JavaScript API, in Node. wasm.mjs lists the modes. @type {(...args: any[]) => Contestant} */
export function wasm(...args) {
  return (checkout) => [process.execPath, join(root, "benches/wasm.mjs"), checkout, ...args];
}

/** The Rust library. native/src/main.rs lists the modes. @type {(...args: any[]) => Contestant} */
export function native(...args) {
  return (checkout) => [binary(checkout, "native", "native"), ...args];
}

/** @type {(checkout: string) => string} */
export const commandLine = (checkout) => binary(checkout, "cli", "tilepath");

/** @type {(name: string) => Command} */
export const peer = (name) => [binary(root, "peers", "peers"), name];

/**
 * Measures this checkout, and then the release.
 * @type {<Figure>(measure: (checkout: string) => Figure | Promise<Figure>) => Promise<Figure[]>}
 */
export async function inEachCheckout(measure) {
  const figures = [];
  for (const checkout of checkouts) figures.push(await measure(checkout));
  return figures;
}

/**
 * Runs the rounds in one fresh process, so the first is cold, and checks every answer.
 * @type {(command: Command, rounds: Case[][]) => Round[]}
 */
export function race([program, ...args], rounds) {
  const lines = rounds.map((cases) => cases.map((it) => `${it.cols} ${it.start} ${it.goal}`));
  const input = lines.map((round) => round.join("\n")).join("\n\n");
  const options = { input, maxBuffer: 2 ** 28, stdio: ["pipe", "pipe", "inherit"] };
  const output = ask(program, args.map(String), options) ?? fail(`${program} failed`);
  return output.split("\n").map((line, round) => {
    const { answers, ...figures } = JSON.parse(line);
    const checked = rounds[round].map((puzzle, index) => check(puzzle, answers[index]));
    const length = checked.reduce((sum, it) => sum + it.length, 0);
    return { ...figures, length, proven: checked.filter((it) => it.proven).length };
  });
}

/**
 * Races a contestant in each checkout, and gives the last round of each. Earlier ones warm it up.
 * @type {(contestant: Contestant, ...rounds: Case[][]) => Promise<Round[]>}
 */
export function raceOurs(contestant, ...rounds) {
  return inEachCheckout((checkout) => race(contestant(checkout), rounds).at(-1));
}
