// Bundles www/ and the compiled wasm into dist/.

import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync, gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { minifyFurther, squeezeTemplates } from "./minify.mjs";
import { fail, root, say } from "./shell.mjs";
import { wasmFile } from "./wasm.mjs";

const dist = join(root, "dist");

const NOTICE =
  "/*! Tilepath, MIT licence. Its elements include Lit, (c) Google LLC, BSD-3-Clause. */";

/** The oldest browsers that the build supports. docs/embedding.md states the same. */
const TARGETS = ["chrome115", "firefox115", "safari16.4", "node20"];

/**
 * Supplies modules that are not files, such as those of www/src/engine/inlined.d.ts.
 * @param {Record<string, string>} sources by the name that they are imported under
 * @returns {esbuild.Plugin}
 */
function supply(sources) {
  return {
    name: "supply",
    setup(build) {
      build.onResolve({ filter: /./ }, ({ path }) =>
        path in sources ? { path, namespace: "supplied" } : undefined,
      );
      build.onLoad({ filter: /./, namespace: "supplied" }, ({ path }) => ({
        contents: sources[path],
      }));
    },
  };
}

/** @type {(entryPoints: object, options: esbuild.BuildOptions) => Promise<esbuild.BuildResult>} */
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
  return page.replace(/<(?:script|style) [^>]*id="([\w-]+)">/g, (tag, id) => tag + contents[id]);
}

/**
 * @param {string} wasm a JavaScript expression for the packed wasm
 * @param {string} worker one for the worker's script
 * @returns {esbuild.Plugin[]}
 */
function enginePlugins(wasm, worker) {
  const inlined = {
    "#wasm-packed": `export default ${wasm}`,
    "#worker-source": `export default ${worker}`,
  };
  return [supply(inlined), squeezeTemplates];
}

/** @param {esbuild.Plugin[]} plugins */
async function writeModules(plugins) {
  const options = { plugins, format: "esm", banner: { js: NOTICE } };
  await bundle(["engine/index.ts"], { ...options, outfile: join(dist, "tilepath.js") });
  // The package's two entries share a chunk, so that a page which imports both has one engine.
  const entries = { index: "engine/index.ts", elements: "elements.ts" };
  await bundle(entries, { ...options, splitting: true, outdir: join(dist, "module") });
  // Lit needs a document as it loads, so this is what a server imports.
  writeFileSync(join(dist, "module/elements.server.js"), "export {};\n");
}

/** @param {{ quick?: boolean }} [options] `quick` leaves out the second minifier */
export async function buildBundles({ quick = false } = {}) {
  say("Bundling");
  const finish = quick ? (script) => script : minifyFurther;
  const withoutWasm = supply({ "./compile.js": "export let compile" });
  const workerScript = await bundleText("engine/jobs/worker.ts", { plugins: [withoutWasm] });
  const worker = JSON.stringify(await finish(workerScript));
  const wasm = JSON.stringify(
    deflateRawSync(readFileSync(wasmFile), { level: 9 }).toString("base64"),
  );

  rmSync(dist, { recursive: true, force: true });
  const plugins = enginePlugins(wasm, worker);
  await writeModules(plugins);

  // The worker's script goes just before the glue that it repeats, where gzip can see both.
  const script = await finish(
    await bundleText("elements.ts", { plugins: enginePlugins("WASM", "WORKER") }),
  );
  const embedScript = (wasm) => `${NOTICE}
(() => { "use strict"; if (!globalThis.document) return;
const WASM = ${wasm};
const WORKER = ${worker};
${script}
})();
`;
  const elements = embedScript(wasm);
  writeFileSync(join(dist, "tilepath.elements.js"), elements);
  const page = appPage({
    "embed-script": embedScript('""'),
    "app-script": await bundleText("app/main.ts", { plugins, banner: { js: NOTICE } }),
    "app-style": await bundleText("app/app.css"),
  });
  writeFileSync(join(dist, "index.html"), page);
  copyFileSync(join(root, "www/examples.html"), join(dist, "examples.html"));

  const gzipped = (data) => `${(gzipSync(data).length / 1000).toFixed(1)} kB gzip`;
  say(`dist/tilepath.elements.js: ${gzipped(elements)}, of which wasm ${gzipped(wasm)}`);
}
