// Builds and runs the programs that are timed: this checkout, the peers, and perhaps another commit.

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

/** This checkout and then, with `--against`, another commit's. */
const checkouts = [root];

/** slidy uses a feature of Rust that is not yet stable. */
const UNSTABLE = {
  RUSTC_BOOTSTRAP: "1",
  RUSTFLAGS: "-Zcrate-attr=feature(isolate_most_least_significant_one)",
};

/** The native programs, each with the folder of its crate. */
const CRATES = { native: "benches/native", tilepath: ".", peers: "benches/peers" };

/** Builds a native program unless it is up to date, and gives its path. @type {(checkout: string, name: keyof CRATES) => string} */
function binary(checkout, name) {
  const manifest = `--manifest-path=${join(checkout, CRATES[name], "Cargo.toml")}`;
  const target = join(checkout, "target", "bench", name);
  const env = { ...process.env, ...(name === "peers" && UNSTABLE) };
  run("cargo", ["build", "--release", "--quiet", manifest, `--target-dir=${target}`], { env });
  return programIn(join(target, "release"), name);
}

/** Unpacks another commit and builds it by its own scripts, once. @type {(revision: string) => void} */
export function addCheckout(revision) {
  const commit = ask("git", ["rev-parse", "--verify", "--quiet", `${revision}^{commit}`]);
  if (!commit) fail(`This clone has no commit "${revision}"`);
  const checkout = join(root, "target", "bench", commit);
  if (!existsSync(join(checkout, "dist", "types"))) {
    say(`Building ${revision}`);
    mkdirSync(checkout, { recursive: true });
    run("git", ["archive", "--output", join(checkout, "source.tar"), commit]);
    run("tar", ["-xf", "source.tar"], { cwd: checkout });
    run(process.execPath, ["scripts/build.mjs"], { cwd: checkout, stdio: [0, 2, 2] });
  }
  // Both are timed by today's program, which uses only what every release has exported.
  for (const path of ["benches/native/src", "benches/protocol.rs"]) {
    cpSync(join(root, path), join(checkout, path), { recursive: true, preserveTimestamps: true });
  }
  checkouts.push(checkout);
}

/** Builds every native program now. Otherwise each is built when a row first needs it. */
export function buildContestants() {
  say("Building the native programs");
  for (const checkout of checkouts) {
    binary(checkout, "native");
    binary(checkout, "tilepath");
  }
  binary(root, "peers");
}

/** The JavaScript API, in Node. wasm.mjs lists the modes. @type {(...args: any[]) => Contestant} */
export function wasm(...args) {
  return (checkout) => [process.execPath, join(root, "benches/wasm.mjs"), checkout, ...args];
}

/** The Rust library. native/src/main.rs lists the modes. @type {(...args: any[]) => Contestant} */
export function native(...args) {
  return (checkout) => [binary(checkout, "native"), ...args];
}

/** @type {(checkout: string) => string} */
export const commandLine = (checkout) => binary(checkout, "tilepath");

/** @type {(name: string) => Command} */
export const peer = (name) => [binary(root, "peers"), name];

/**
 * Measures this checkout, and then the other one if there is one.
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
