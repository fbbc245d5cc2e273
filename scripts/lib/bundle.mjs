// Bundles www/ and the compiled wasm into dist/, with Vite.

import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as zstd from "@bokuweb/zstd-wasm";
import { build, defaultClientConditions, mergeConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import site, { TARGET } from "../../www/vite.config.mjs";
import { dist, root, say } from "./shell.mjs";
import { WASM_BUILDS, wasmFile } from "./wasm.mjs";

const NOTICE =
  "/*! Tilepath, MIT licence. Includes fzstd, (c) Arjun Barrett, MIT. Its elements include Lit, " +
  "(c) Google LLC, BSD-3-Clause, and nanoevents, (c) Andrey Sitnik, MIT. Its app includes " +
  "valibot, (c) Fabian Hiller, MIT, and idb-keyval, (c) Jake Archibald, Apache-2.0. */";

/** @type {import("vite").InlineConfig} */
const COMMON = {
  configFile: false,
  root: join(root, "www"),
  logLevel: "warn",
  build: {
    target: TARGET,
    outDir: dist,
    emptyOutDir: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: {
      // A script's wasm lacks some bindings, so a use of one must stop the build.
      onLog(level, log, report) {
        if (log.code === "IMPORT_IS_UNDEFINED") throw new Error(log.message);
        report(level, log);
      },
      checks: { pluginTimings: false },
      output: { postBanner: NOTICE },
    },
  },
};

/**
 * A page that declares no encoding, or GBK, would garble anything but ASCII. Minifiers do not escape
 * the other characters in a tagged template or a regular expression, so this is done afterwards.
 * @type {import("vite").Plugin}
 */
const asciiOnly = {
  name: "ascii-only",
  generateBundle(_options, bundle) {
    const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
    for (const chunk of Object.values(bundle).filter(({ type }) => type === "chunk")) {
      chunk.code = chunk.code.replace(/[\u0080-\uffff]/g, escaped);
    }
  },
};

/**
 * A page has one registry of elements, and may load the game's script beside another. Each has its
 * own engine and messages, and may be of another release, so neither can use the other's inner
 * parts. The game's script therefore names its own apart: `tilepath-board` is `tilepath-game-board`.
 * @type {import("vite").Plugin}
 */
const innerTagsOfTheGame = {
  name: "inner-tags-of-the-game",
  // A custom property such as `--tilepath-accent` is public, and keeps its name.
  renderChunk: (code) => code.replace(/(?<!-)\btilepath-/g, "tilepath-game-"),
};

/**
 * Compresses a file and writes it in base64, for engine/unpack.ts. A server's gzip takes back nearly
 * all that base64 adds.
 * @type {(file: string, quick: boolean) => string}
 */
function pack(file, quick) {
  return Buffer.from(zstd.compress(readFileSync(file), quick ? 1 : 19)).toString("base64");
}

/**
 * Builds scripts that hold their own wasm.
 * @param {{ name: string, packed: string }} wasm its name chooses among www/package.json's `imports`
 * @param {Record<string, string>} entries for each file of dist/, its entry in www/src/entries
 * @param {import("vite").Rolldown.OutputOptions} output
 * @param {import("vite").Plugin[]} [plugins]
 */
function buildScripts(wasm, entries, output, plugins = []) {
  const input = Object.fromEntries(
    Object.entries(entries).map(([file, entry]) => [file, join(root, "www/src/entries", entry)]),
  );
  const layout = { entryFileNames: "[name]", comments: false, strict: true };
  return build(
    mergeConfig(COMMON, {
      publicDir: false,
      define: { PACKED_WASM: JSON.stringify(wasm.packed) },
      resolve: { conditions: [wasm.name, ...defaultClientConditions] },
      plugins: [...plugins, asciiOnly],
      build: {
        modulePreload: false,
        rolldownOptions: {
          input,
          preserveEntrySignatures: "strict",
          output: { ...layout, ...output },
        },
      },
    }),
  );
}

/** A script that defines elements does nothing on a server, where Lit could not load. */
const IN_PAGES_ONLY = {
  format: "iife",
  postBanner: `${NOTICE}\nif (globalThis.document) (() => {`,
  postFooter: "})();",
};

/** @param {Record<string, string>} packedFiles by the names that app/files/inlined.ts asks for */
function buildOneFileApp(packedFiles) {
  const tags = Object.entries(packedFiles).map(([id, children]) => ({
    tag: "script",
    attrs: { type: "text/plain", id },
    children,
    injectTo: "body",
  }));
  return build(
    mergeConfig(COMMON, {
      mode: "one-file",
      publicDir: false,
      resolve: { conditions: ["one-file", ...defaultClientConditions] },
      plugins: [
        { name: "packed-files", transformIndexHtml: () => tags },
        asciiOnly,
        viteSingleFile({ outputFileName: "tilepath.html" }),
      ],
      build: { modulePreload: false },
    }),
  );
}

/** @param {{ quick?: boolean }} [options] `quick` compresses less */
export async function buildBundles({ quick = false } = {}) {
  say("Bundling");
  rmSync(dist, { recursive: true, force: true });
  await zstd.init();
  const { tools, lab, game, decoder } = Object.fromEntries(
    Object.values(WASM_BUILDS).map((wasm) => [
      wasm.name,
      { name: wasm.name, packed: pack(wasmFile(wasm), quick) },
    ]),
  );

  await Promise.all([
    buildScripts(game, { "tilepath.play.js": "play.ts" }, IN_PAGES_ONLY, [innerTagsOfTheGame]),
    buildScripts(lab, { "tilepath.elements.js": "elements.ts" }, IN_PAGES_ONLY),
    buildScripts(lab, { "tilepath.js": "api.ts" }, { format: "es" }),
    buildScripts(lab, { "tilepath.global.js": "api.ts" }, { format: "iife", name: "Tilepath" }),
    // The package's two entries share a chunk, so that a page which imports both has one engine.
    buildScripts(
      lab,
      { "module/index.js": "api.ts", "module/elements.js": "elements.ts" },
      { format: "es", chunkFileNames: "module/engine.js" },
    ),
  ]);
  // Lit needs a document as it loads, so this is what a server imports.
  writeFileSync(join(dist, "module/elements.server.js"), "export {};\n");
  for (const page of ["examples.html", "minimal.html", "slides.html"]) {
    copyFileSync(join(root, "www", page), join(dist, page));
  }

  await buildOneFileApp({
    "lab.wasm": lab.packed,
    "tools.wasm": tools.packed,
    "decoder.wasm": decoder.packed,
    "tilepath.play.js": pack(join(dist, "tilepath.play.js"), quick),
    "tilepath.elements.js": pack(join(dist, "tilepath.elements.js"), quick),
  });
  await build(mergeConfig(COMMON, site));
}
