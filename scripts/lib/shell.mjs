// Finds and runs programs. Set-up runs before node_modules exists, so it imports only built-ins.

import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {import("node:child_process").SpawnSyncOptions} RunOptions */

export const root = fileURLToPath(new URL("../..", import.meta.url));

export const dist = join(root, "dist");

/** Where installed tools are kept, so that every clone shares them. */
export const toolCache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "tilepath");

const isWindows = process.platform === "win32";

/** @type {(folder: string, name: string) => string} */
export const programIn = (folder, name) => join(folder, isWindows ? `${name}.exe` : name);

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

/**
 * On Windows, npm is a batch file, which only a shell can start, and a shell would split a path at
 * its spaces. So npm's own script is given to Node instead, and no shell is ever used.
 * @type {(command: string, args: string[]) => [string, string[]]}
 */
export function withoutShell(command, args) {
  if (!isWindows || command !== "npm") return [command, args];
  const besideNode = join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js");
  const script = process.env.npm_execpath?.endsWith("npm-cli.js")
    ? process.env.npm_execpath
    : besideNode;
  return [process.execPath, [script, ...args]];
}

/**
 * Runs a program in view of the user, and ends the script if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function run(command, args, options = {}) {
  const settings = { cwd: root, stdio: "inherit", ...options };
  const { status, error } = spawnSync(...withoutShell(command, args), settings);
  if (status !== 0) fail(`\`${command} ${args.join(" ")}\` ${error?.message ?? "failed"}`);
}

/**
 * Like `run`, but the script goes on meanwhile.
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} [options]
 * @returns {Promise<void>}
 */
export async function runInBackground(command, args, options = {}) {
  const settings = { cwd: root, stdio: ["ignore", 2, 2], ...options };
  const child = spawn(...withoutShell(command, args), settings);
  const stop = () => child.kill();
  process.on("exit", stop);
  const [status] = await once(child, "exit");
  process.off("exit", stop);
  if (status !== 0) fail(`\`${command} ${args.join(" ")}\` failed`);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} [options]
 * @returns {string | undefined} what it printed, or nothing if it is missing or fails
 */
export function ask(command, args, options = {}) {
  const { status, stdout } = spawnSync(...withoutShell(command, args), { cwd: root, ...options });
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
 * A short hash of some files and folders, which changes whenever one of them does.
 * @param {string[]} paths from the project's root
 * @returns {string}
 */
export function fingerprint(paths) {
  const hash = createHash("sha256");
  /** @type {(path: string) => void} */
  const add = (path) => {
    if (!statSync(path).isDirectory()) hash.update(readFileSync(path));
    else for (const name of readdirSync(path).sort()) add(join(path, name));
  };
  for (const path of paths) add(join(root, path));
  return hash.digest("hex").slice(0, 16);
}

/**
 * @param {string[]} names
 * @param {(path: string) => boolean} [suits]
 * @returns {string | undefined} the path of the first of these programs that is on PATH
 */
export function which(names, suits = () => true) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => programIn(folder, name)));
  return paths.filter(existsSync).find(suits);
}
