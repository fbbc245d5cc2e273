// Prints the results as a Markdown table, each row as soon as it is measured.

import { fail } from "../scripts/lib/shell.mjs";
import { RELEASE } from "./contestants.mjs";

/** @typedef {import("./contestants.mjs").Round} Round */

const WIDTHS = [58, 18, 18, 9, 28];

/** @type {(ms: number) => string} */
export function time(ms) {
  return ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(2)} s`;
}

/** @type {(cells: (string | undefined)[]) => void} */
function print(cells) {
  console.log(`| ${WIDTHS.map((width, at) => (cells[at] ?? "").padEnd(width)).join(" | ")} |`);
}

export function printHeading() {
  print(["Work", "Tilepath", RELEASE, "Ratio", "Peer"]);
  print(WIDTHS.map((width) => "-".repeat(width)));
}

/** @type {(work: string, ours: string[], ratio?: string, peer?: string) => void} */
export function row(work, [current, released], ratio, peer) {
  print([work, current, released, ratio, peer]);
}

/**
 * A row of times. Each ratio says how many times as fast as the other this checkout is.
 * @type {(work: string, ours: Partial<Round>[], peer?: Round & { name: string }) => void}
 */
export function timeRow(work, ours, peer) {
  const [current, released] = ours;
  if (peer && ours.some(({ length }) => length !== peer.length)) {
    fail(`${work}: the solvers disagree on the total length`);
  }
  /** @type {(other: Partial<Round>) => string} */
  const speedOver = ({ ms }) => `${(ms / current.ms).toFixed(ms < 10 * current.ms ? 2 : 1)}×`;
  const times = ours.map(({ ms }) => time(ms));
  const peerCell = peer && `${peer.name} ${time(peer.ms)} (${speedOver(peer)})`;
  row(work, times, released && speedOver(released), peerCell);
}

/**
 * A row of solution lengths. The ratio is this checkout's total over the release's.
 * @type {(work: string, ours: Round[], unit: number, digits: number) => void}
 */
export function lengthRow(work, ours, unit, digits) {
  const [current, released] = ours;
  const cells = ours.map(({ length }) => (length / unit).toFixed(digits));
  row(work, cells, released && (current.length / released.length).toFixed(3));
}
