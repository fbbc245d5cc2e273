// Bundles www/ and the compiled wasm into dist/.

import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync, gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { fail, root, say } from "./shell.mjs";
import { wasmFile } from "./wasm.mjs";

const dist = join(root, "dist");

/** The oldest browsers that the build supports. docs/embedding.md states the same. */
const TARGETS = ["chrome115", "firefox115", "safari16.4", "node20"];

/**
 * Supplies the modules that www/src/engine/inlined.d.ts declares.
 * @param {Record<string, string>} texts
 * @returns {esbuild.Plugin}
 */
function inline(texts) {
  return {
    name: "inline",
    setup(build) {
      build.onResolve({ filter: /^#/ }, ({ path }) =>
        path in texts ? { path, namespace: "inline" } : undefined,
      );
      build.onLoad({ filter: /./, namespace: "inline" }, ({ path }) => ({
        contents: texts[path],
        loader: "text",
      }));
    },
  };
}

/** @type {(entryPoints: string[], options: esbuild.BuildOptions) => Promise<esbuild.BuildResult>} */
function bundle(entryPoints, options) {
  const defaults = { bundle: true, minify: true, target: TARGETS, legalComments: "none" };
  return esbuild.build({
    absWorkingDir: join(root, "www/src"),
    entryPoints,
    ...defaults,
    ...options,
  });
}

/** @type {(entryPoint: string, options?: esbuild.BuildOptions) => Promise<string>} */
async function bundleText(entryPoint, options) {
  return (await bundle([entryPoint], { write: false, ...options })).outputFiles[0].text;
}

/**
 * Fills each empty `<script>` or `<style>` of www/index.html whose id is given.
 * @param {Record<string, string>} contents
 * @returns {string}
 */
function appPage(contents) {
  if (Object.values(contents).some((text) => /<\/?script/i.test(text))) {
    fail("a bundle holds a script tag, so it cannot be inlined in a page");
  }
  const page = readFileSync(join(root, "www/index.html"), "utf8");
  return page.replace(/<(?:script|style) id="([\w-]+)">/g, (tag, id) => tag + contents[id]);
}

export async function buildBundles() {
  say("Bundling");
  const wasm = readFileSync(wasmFile);
  const worker = await bundleText("engine/jobs/worker.ts", {
    plugins: [inline({ "#wasm-packed": "" })],
  });
  const packed = deflateRawSync(wasm, { level: 9 }).toString("base64");
  const plugins = [inline({ "#wasm-packed": packed, "#worker-source": worker })];

  rmSync(dist, { recursive: true, force: true });
  await bundle(["engine/index.ts"], { plugins, format: "esm", outfile: join(dist, "tilepath.js") });
  // The package's two entries share a chunk, so that a page which imports both has one engine.
  await bundle(
    [
      { in: "engine/index.ts", out: "index" },
      { in: "elements.ts", out: "elements" },
    ],
    { plugins, format: "esm", splitting: true, outdir: join(dist, "module") },
  );

  // Lit needs a document as it loads, so a server is given an empty module, and skips the script.
  writeFileSync(join(dist, "module/elements.server.js"), "export {};\n");
  const script = await bundleText("elements.ts", { plugins });
  const elements = `(() => { "use strict"; if (globalThis.document) {${script}} })();\n`;
  writeFileSync(join(dist, "tilepath.elements.js"), elements);
  const page = appPage({
    "elements-script": elements,
    "app-script": await bundleText("app/main.ts"),
    "app-style": await bundleText("app/app.css"),
  });
  writeFileSync(join(dist, "index.html"), page);
  copyFileSync(join(root, "www/examples.html"), join(dist, "examples.html"));

  const gzipped = (data) => `${(gzipSync(data).length / 1000).toFixed(1)} kB gzip`;
  say(`dist/tilepath.elements.js: ${gzipped(elements)}, of which wasm ${gzipped(packed)}`);
}
