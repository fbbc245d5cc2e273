// The app as a static site, in dist/. scripts/lib/bundle.mjs builds the other files there.

import { defineConfig } from "vite";

/** The oldest browsers that the build supports. docs/embedding.md states the same. */
export const TARGET = ["chrome115", "firefox115", "safari16.4", "node20"];

/**
 * A page on disk, or in a sandboxed frame with no origin, may not load modules or fetch its
 * neighbours. The one-file app needs neither.
 */
const GO_TO_ONE_FILE = `if (location.protocol === "file:" || origin === "null")
  location.replace("tilepath.html" + location.search + location.hash);`;

/** @type {import("vite").Plugin} */
const oneFileFallback = {
  name: "one-file-fallback",
  transformIndexHtml: () => [{ tag: "script", children: GO_TO_ONE_FILE, injectTo: "head" }],
};

/**
 * Asks for the wasm and for main.ts as soon as the page arrives. Otherwise each would wait for the
 * one before it: boot.ts, then the wasm, then main.ts.
 * @type {import("vite").Plugin}
 */
const preloads = {
  name: "preloads",
  apply: "build",
  transformIndexHtml(_html, { bundle, chunk: boot }) {
    const files = Object.values(bundle);
    const wasm = files.find((file) => file.originalFileNames?.[0]?.startsWith("generated/app/"));
    const main = files.find((file) => file.moduleIds?.some((id) => id.endsWith("/app/main.ts")));
    const scripts = [main.fileName, ...main.imports].filter(
      (name) => name !== boot.fileName && !boot.imports.includes(name),
    );
    const links = [
      { rel: "preload", as: "fetch", href: `./${wasm.fileName}` },
      ...scripts.map((name) => ({ rel: "modulepreload", href: `./${name}` })),
    ];
    return links.map((link) => ({
      tag: "link",
      attrs: { ...link, crossorigin: true },
      injectTo: "head",
    }));
  },
};

export default defineConfig({
  root: import.meta.dirname,
  base: "./",
  plugins: [oneFileFallback, preloads],
  build: {
    target: TARGET,
    outDir: "../dist",
    emptyOutDir: false,
    modulePreload: { polyfill: false },
  },
});
