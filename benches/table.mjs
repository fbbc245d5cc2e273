// Prints the results as a Markdown table, each row as soon as it is measured.

import { fail } from "../scripts/lib/shell.mjs";

/** @typedef {import("./contestants.mjs").Round} Round */

/** The heading and the width of each column. Two have no heading unless there is another commit. */
let columns = [];

/** @type {(ms: number) => string} */
export function time(ms) {
  return ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(2)} s`;
}

/** @type {(cells: (string | undefined)[]) => void} */
function print(cells) {
  const shown = columns.flatMap(([name, width], at) =>
    name ? (cells[at] ?? "").padEnd(width) : [],
  );
  console.log(`| ${shown.join(" | ")} |`);
}

/** @type {(revision?: string) => void} */
export function printHeading(revision) {
  columns = [
    ["Work", 58],
    ["Tilepath", 18],
    [revision, 18],
    [revision && "Ratio", 9],
    ["Peer", 28],
  ];
  print(columns.map(([name]) => name));
  print(columns.map(([, width]) => "-".repeat(width)));
}

/** @type {(work: string, ours: string[], ratio?: string, peer?: string) => void} */
export function row(work, [current, earlier], ratio, peer) {
  print([work, current, earlier, ratio, peer]);
}

/**
 * A row of times. Each ratio says how many times as fast as the other this checkout is.
 * @type {(work: string, ours: Partial<Round>[], peer?: Round & { name: string }) => void}
 */
export function timeRow(work, ours, peer) {
  const [current, earlier] = ours;
  if (peer && ours.some(({ length }) => length !== peer.length)) {
    fail(`${work}: the solvers disagree on the total length`);
  }
  /** @type {(other: Partial<Round>) => string} */
  const speedOver = ({ ms }) => `${(ms / current.ms).toFixed(ms < 10 * current.ms ? 2 : 1)}×`;
  const times = ours.map(({ ms }) => time(ms));
  const peerCell = peer && `${peer.name} ${time(peer.ms)} (${speedOver(peer)})`;
  row(work, times, earlier && speedOver(earlier), peerCell);
}

/**
 * A row of solution lengths. The ratio is this checkout's total over the other's.
 * @type {(work: string, ours: Round[], unit: number, digits: number) => void}
 */
export function lengthRow(work, ours, unit, digits) {
  const [current, earlier] = ours;
  const cells = ours.map(({ length }) => (length / unit).toFixed(digits));
  row(work, cells, earlier && (current.length / earlier.length).toFixed(3));
}
