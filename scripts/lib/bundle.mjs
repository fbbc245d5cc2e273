// Bundles www/ and the compiled wasm into dist/.

import { isAscii } from "node:buffer";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import * as zstd from "@bokuweb/zstd-wasm";
import * as esbuild from "esbuild";
import { minify } from "terser";
import { fail, root, say } from "./shell.mjs";
import { WASM_BUILDS, wasmFile } from "./wasm.mjs";

const dist = join(root, "dist");

const NOTICE =
  "/*! Tilepath, MIT licence. Includes fzstd, (c) Arjun Barrett, MIT, " +
  "and in its elements Lit, (c) Google LLC, BSD-3-Clause. */";

/** @type {esbuild.BuildOptions} */
const COMMON = {
  absWorkingDir: join(root, "www/src"),
  bundle: true,
  minify: true,
  write: false,
  legalComments: "none",
  // The oldest browsers that the build supports. docs/embedding.md states the same.
  target: ["chrome115", "firefox115", "safari16.4", "node20"],
  // The game's wasm lacks the lab's bindings, so a use of one must stop the build.
  logOverride: { "import-is-undefined": "error" },
};

/**
 * A page that declares no encoding, or GBK, would garble anything but ASCII. Minifiers escape the
 * other characters in a string, but not in a tagged template or a regular expression.
 * @type {(script: string) => string}
 */
function toAscii(script) {
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return script.replace(/[\u0080-\uffff]/g, escaped);
}

/** @type {(entry: string, options?: esbuild.BuildOptions) => Promise<string>} */
async function bundleText(entry, options) {
  const built = await esbuild.build({ ...COMMON, entryPoints: [entry], ...options });
  return toAscii(built.outputFiles[0].text);
}

/**
 * Compresses the wasm and writes it in base64. Zstandard does a tenth better than deflate here, and
 * unpacks as fast. A server's gzip takes back nearly all that base64 adds.
 * @type {(build: import("./wasm.mjs").WasmBuild, quick: boolean) => Promise<string>}
 */
async function pack(build, quick) {
  await zstd.init();
  const packed = zstd.compress(readFileSync(wasmFile(build)), quick ? 3 : 19);
  return Buffer.from(packed).toString("base64");
}

/**
 * The options that give a bundle its engine: the wasm and the worker's script, both inlined.
 * @param {string} packedWasm
 * @param {string[]} conditions which choose among the `imports` of www/package.json
 * @returns {Promise<esbuild.BuildOptions>}
 */
async function engineOptions(packedWasm, conditions) {
  const worker = await bundleText("engine/worker.ts", { conditions });
  const define = {
    PACKED_WASM: JSON.stringify(packedWasm),
    WORKER_SCRIPT: JSON.stringify(worker),
  };
  return { conditions: [...conditions, "inlined"], define, banner: { js: NOTICE } };
}

/**
 * A classic script that defines elements. It does nothing on a server, where Lit could not load.
 * @param {string} entry
 * @param {esbuild.BuildOptions} engine
 * @param {boolean} quick whether to skip terser, which takes seconds to save 3%
 * @returns {Promise<string>}
 */
async function elementScript(entry, { conditions, define }, quick) {
  const bundled = await bundleText(entry, { conditions });
  const script = quick ? bundled : (await minify(bundled, { compress: { passes: 2 } })).code;
  // The worker repeats the wasm's glue, with which the bundle begins. Side by side, gzip stores it once.
  return `${NOTICE}
if (globalThis.document) (() => {
"use strict";
const PACKED_WASM = ${define.PACKED_WASM};
const WORKER_SCRIPT = ${define.WORKER_SCRIPT};
${toAscii(script)}
})();
`;
}

/** @type {(name: string, script: string) => void} */
function writeScript(name, script) {
  if (!isAscii(Buffer.from(script))) fail(`${name} is not pure ASCII`);
  writeFileSync(join(dist, name), script);
}

/** @param {esbuild.BuildOptions} engine */
async function writePackageModules(engine) {
  // The package's two entries share a chunk, so that a page which imports both has one engine.
  const entryPoints = { index: "engine/index.ts", elements: "elements.ts" };
  const output = { format: "esm", splitting: true, outdir: join(dist, "module") };
  const built = await esbuild.build({ ...COMMON, ...engine, entryPoints, ...output });
  for (const { path, text } of built.outputFiles) writeScript(relative(dist, path), toAscii(text));
  // Lit needs a document as it loads, so this is what a server imports.
  writeFileSync(join(dist, "module/elements.server.js"), "export {};\n");
}

/**
 * Writes the app as one file: www/index.html, with each empty `<script>` and `<style>` filled.
 * @param {Record<string, string>} contents by the element's id
 */
function writeApp(contents) {
  if (Object.values(contents).some((text) => /<\/?script/i.test(text))) {
    fail("a bundle holds a script tag, so it cannot be inlined in a page");
  }
  const page = readFileSync(join(root, "www/index.html"), "utf8");
  const empty = /<(?:script|style) [^>]*id="([\w.-]+)">/g;
  const filled = page.replace(empty, (tag, id) => tag + contents[id]);
  writeFileSync(join(dist, "index.html"), filled);
}

/** @param {{ quick?: boolean }} [options] with `quick`, the game's script has the full wasm */
export async function buildBundles({ quick = false } = {}) {
  say("Bundling");
  const fullWasm = await pack(WASM_BUILDS.app, quick);
  const full = await engineOptions(fullWasm, []);
  const game = quick
    ? await engineOptions(fullWasm, ["game-jobs"])
    : await engineOptions(await pack(WASM_BUILDS.game, quick), ["game-jobs", "game-wasm"]);
  const scripts = {
    "tilepath.js": await bundleText("engine/index.ts", { ...full, format: "esm" }),
    "tilepath.global.js": await bundleText("engine/index.ts", { ...full, globalName: "Tilepath" }),
    "tilepath.elements.js": await elementScript("elements.ts", full, quick),
    "tilepath.play.js": await elementScript("play/sliding-puzzle.ts", game, quick),
  };

  rmSync(dist, { recursive: true, force: true });
  mkdirSync(join(dist, "module"), { recursive: true });
  await writePackageModules(full);
  for (const [name, script] of Object.entries(scripts)) {
    writeScript(name, script);
    if (!quick) say(`dist/${name}: ${(gzipSync(script).length / 1000).toFixed(1)} kB gzip`);
  }
  writeApp({
    ...scripts,
    "app-script": await bundleText("app/main.ts", full),
    "app-style": await bundleText("app/app.css"),
  });
  for (const page of ["examples.html", "minimal.html", "slides.html"]) {
    copyFileSync(join(root, "www", page), join(dist, page));
  }
}
