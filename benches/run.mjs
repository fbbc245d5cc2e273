// `npm run bench [-- FILE.tsv ...]`: one table of Tilepath beside its peers. Every answer is
// checked. docs/performance.md explains the rows.

import { cpus } from "node:os";
import { basename, join, resolve } from "node:path";
import { ask, fail, root, run, say } from "../scripts/lib/shell.mjs";
import { check, everyEightPuzzle, readCases, seeded, withStandardGoal } from "./boards.mjs";

/**
 * @typedef {import("./boards.mjs").Case} Case
 * @typedef {{ ms: number, length: number, proven: number, bytes?: number }} Round
 */

const DEFAULT_LIMIT_MS = 10_000;
const target = join(root, "target", "bench");
/** @type {(crate: string) => string} */
const binary = (crate) => join(target, crate, "release", crate);

const WASM = [process.execPath, join(root, "benches", "wasm.mjs")];
const NATIVE = [binary("native")];
/** @type {(name: string) => string[]} */
const peer = (name) => [binary("peers"), name];

/** @type {(crate: string, env?: object) => void} */
function build(crate, env = {}) {
  say(`Building benches/${crate}`);
  const manifest = ["--manifest-path", join("benches", crate, "Cargo.toml")];
  const options = ["--release", "--quiet", "--target-dir", join(target, crate)];
  run("cargo", ["build", ...manifest, ...options], { env: { ...process.env, ...env } });
}

/**
 * Runs the rounds in one fresh process, so the first is cold.
 * @type {(contestant: string[], rounds: Case[][]) => Round[]}
 */
function race([command, ...args], rounds) {
  const lines = rounds.map((cases) => cases.map((it) => `${it.cols} ${it.start} ${it.goal}`));
  const input = lines.map((round) => round.join("\n")).join("\n\n");
  const output = ask(command, args, { input, maxBuffer: 2 ** 28 }) ?? fail(`${command} failed`);
  return output.split("\n").map((line, round) => {
    const { ms, answers, bytes } = JSON.parse(line);
    const checked = rounds[round].map((puzzle, index) => check(puzzle, answers[index]));
    const length = checked.reduce((sum, it) => sum + it.length, 0);
    return { ms, bytes, length, proven: checked.filter((it) => it.proven).length };
  });
}

/** @type {(rounds: Case[][], limitMs: number) => Round[][]} */
const raceOurs = (rounds, limitMs) =>
  [WASM, NATIVE].map((it) => race([...it, `${limitMs}`], rounds));

/** @type {(ms: number) => string} */
const time = (ms) => (ms < 1000 ? `${ms.toFixed(0)} ms` : `${(ms / 1000).toFixed(2)} s`);
/** @type {(round: Round) => string} */
const megabytes = ({ bytes = 0 }) => `${(bytes / 2 ** 20).toFixed(1)} MB`;

/** @type {string[][]} */
const table = [["Work", "Tilepath, wasm", "Tilepath, native", "slidy", "pathfinding A*"]];

/** @type {(work: string, rounds: Round[]) => void} */
function compare(work, [wasm, native, slidy, aStar]) {
  if ([wasm, native, aStar].some((it) => it && it.length !== slidy.length)) {
    fail(`${work}: the solvers disagree on the total length`);
  }
  /** @type {(round: Round) => string} */
  const ours = ({ ms }) => `${time(ms)} (${(slidy.ms / ms).toFixed(1)}×)`;
  table.push([work, ours(wasm), ours(native), time(slidy.ms), aStar ? time(aStar.ms) : ""]);
}

/** @type {(name: string, cases: Case[]) => void} */
function fifteenPuzzles(name, cases) {
  say(`Solving ${name}`);
  const [wasm, native] = raceOurs([cases, cases], DEFAULT_LIMIT_MS);
  // A first round of one solved board builds slidy's tables.
  const turned = cases.flatMap((it) => withStandardGoal(it) ?? []);
  const solved = { ...turned[0], start: turned[0].goal, moves: 0 };
  const [tables, slidy] = race(peer("slidy-4x4"), [[solved], turned]);
  compare(`${name}, tables built`, [wasm[1], native[1], slidy]);
  compare(`${name}, from cold`, [wasm[0], native[0], { ...slidy, ms: tables.ms + slidy.ms }]);
  table.push([
    `${name}, proven`,
    ...[wasm, native].map(([it]) => `${it.proven} of ${cases.length}`),
  ]);
  table.push([`${name}, wasm memory`, megabytes(wasm[1])]);
}

function eightPuzzles() {
  say("Solving 3×3 boards");
  const contestants = [WASM, NATIVE, peer("slidy-3x3"), peer("pathfinding")];
  const [all, some] = [everyEightPuzzle(), seeded(3, 1000)];
  compare(
    "All 3×3 boards, from cold",
    contestants.slice(0, 3).map((it) => race(it, [all])[0]),
  );
  compare(
    "1,000 seeded 3×3, from cold",
    contestants.map((it) => race(it, [some])[0]),
  );
}

/** @type {(name: string, cases: Case[], limitMs: number) => void} */
function shortening(name, cases, limitMs) {
  say(`Shortening ${name}`);
  const minimum = cases.reduce((sum, it) => sum + Number(it.moves), 0);
  const cells = raceOurs([cases], limitMs).map(([{ length }]) =>
    minimum ? (length / minimum).toFixed(3) : (length / cases.length).toFixed(1),
  );
  const measure = minimum ? "length over optimal" : "mean length";
  table.push([`${name}, ${time(limitMs)} each: ${measure}`, ...cells]);
}

/** @type {(name: string, cases: Case[], limitMs: number) => void} */
function proofs(name, cases, limitMs) {
  say(`Proving ${name}`);
  const [[wasm], [native]] = raceOurs([cases], limitMs);
  /** @type {(round: Round) => string} */
  const cell = ({ proven, ms }) => `${proven} of ${cases.length} in ${time(ms)}`;
  table.push([`${name}, proven from cold`, `${cell(wasm)}, ${megabytes(wasm)}`, cell(native)]);
}

/** Chooses the rows that suit a file's boards. @type {(path: string) => void} */
function dataFile(path) {
  const [name, cases] = [basename(path, ".tsv"), readCases(path)];
  const are4x4 = cases.every((it) => it.cols === 4 && it.start.length === 16);
  if (are4x4 && cases.every((it) => Number(it.moves) > 75)) {
    for (const hard of cases.slice(0, 3)) proofs(hard.name, [hard], 12 * DEFAULT_LIMIT_MS);
  } else if (are4x4 && cases.every((it) => it.moves !== "unsolvable" && withStandardGoal(it))) {
    fifteenPuzzles(name, cases);
  } else if (cases.every((it) => it.start.length > 16 && Number(it.moves) > 75)) {
    shortening(name, cases, 2000);
  } else {
    proofs(name, cases, DEFAULT_LIMIT_MS);
  }
}

build("native");
// slidy uses a feature that is not yet stable.
const unstable = "-Zcrate-attr=feature(isolate_most_least_significant_one)";
build("peers", { RUSTC_BOOTSTRAP: "1", RUSTFLAGS: unstable });

for (const path of process.argv.slice(2)) dataFile(resolve(process.env.INIT_CWD ?? ".", path));
fifteenPuzzles("100 seeded 4×4", seeded(4, 100));
eightPuzzles();
shortening("5 seeded 5×5", seeded(5, 5), 2000);
shortening("5 seeded 10×10", seeded(10, 5), 100);
shortening("5 seeded 10×10", seeded(10, 5), 2000);

const widths = table[0].map((_, column) =>
  Math.max(...table.map((row) => row[column]?.length ?? 0)),
);
table.splice(
  1,
  0,
  widths.map((width) => "-".repeat(width)),
);
console.log(`\n${cpus()[0].model}, Node ${process.version}, ${ask("rustc", ["--version"])}\n`);
for (const row of table) {
  console.log(
    `| ${widths.map((width, column) => (row[column] ?? "").padEnd(width)).join(" | ")} |`,
  );
}
