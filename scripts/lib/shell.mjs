// Finds and runs programs. Set-up runs before node_modules exists, so it imports only built-ins.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {import("node:child_process").SpawnSyncOptions} RunOptions */

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Where installed tools are kept, so that every clone shares them. */
export const toolCache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "tilepath");

const isWindows = process.platform === "win32";

/**
 * Writes to standard error, which keeps `npm pack --json` readable.
 * @param {string} message
 */
export function say(message) {
  console.error(`» ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

/** @type {(command: string, args: string[], options: RunOptions) => ReturnType<typeof spawnSync>} */
function spawn(command, args, options) {
  return spawnSync(command, args, { cwd: root, shell: isWindows && command === "npm", ...options });
}

/**
 * Runs a program in view of the user, and ends the script if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function run(command, args, options = {}) {
  const { status, error } = spawn(command, args, { stdio: "inherit", ...options });
  if (status !== 0) fail(`\`${command} ${args.join(" ")}\` ${error?.message ?? "failed"}`);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} [options]
 * @returns {string | undefined} what it printed, or nothing if it is missing or fails
 */
export function ask(command, args, options = {}) {
  const { status, stdout } = spawn(command, args, options);
  return status === 0 ? String(stdout).trim() : undefined;
}

/**
 * Runs the command-line tool of an npm package.
 * @param {string} tool
 * @param {string[]} args
 */
export function runNodeTool(tool, args) {
  run("npm", ["exec", "--no", "--", tool, ...args]);
}

/**
 * @param {string[]} names
 * @returns {string | undefined} the path of the first of these programs that is on PATH
 */
export function which(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const suffix = isWindows ? ".exe" : "";
  return names.flatMap((name) => folders.map((at) => join(at, name + suffix))).find(existsSync);
}
