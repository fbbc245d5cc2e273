// The app as a static site, in dist/. scripts/lib/bundle.mjs builds the other files there.

import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** The oldest browsers that the build supports. docs/embedding.md states the same. */
export const TARGET = ["chrome115", "firefox115", "safari16.4", "node20"];

/**
 * A page on disk, or in a sandboxed frame with no origin, may not load modules or fetch its
 * neighbours. The one-file app needs neither.
 */
const GO_TO_ONE_FILE = `if (location.protocol === "file:" || origin === "null")
  location.replace("tilepath.html" + location.search + location.hash);`;

/** What www/index.html needs on a site, and not as the one-file app. @type {import("vite").Plugin} */
const siteTags = {
  name: "site-tags",
  transformIndexHtml: () => [
    { tag: "script", children: GO_TO_ONE_FILE, injectTo: "head" },
    {
      tag: "link",
      attrs: { rel: "apple-touch-icon", href: "icons/maskable.png" },
      injectTo: "head",
    },
  ],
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
    const wasm = files.find((file) =>
      file.originalFileNames?.includes("generated/lab/tilepath_bg.wasm"),
    );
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

/** @type {Partial<import("vite-plugin-pwa").VitePWAOptions>} */
const OFFLINE = {
  strategies: "injectManifest",
  srcDir: "service-worker",
  filename: "sw.ts",
  // www/src/app/offline.ts registers it.
  injectRegister: false,
  injectManifest: {
    globPatterns: ["index.html", "assets/*", "tilepath.{html,play.js,elements.js}"],
    maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
    buildPlugins: { vite: [{ name: "quiet", config: () => ({ logLevel: "warn" }) }] },
    rollupFormat: "iife",
  },
  includeManifestIcons: false,
  manifest: {
    name: "Tilepath",
    short_name: "Tilepath",
    description: "The sliding-tile puzzle: play it, solve it, and watch a search. 八数码",
    background_color: "#faf8f4",
    theme_color: "#faf8f4",
    icons: [
      { src: "icons/192.png", sizes: "192x192", type: "image/png" },
      { src: "icons/512.png", sizes: "512x512", type: "image/png" },
      { src: "icons/maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
};

/**
 * What the first page needs comes in two chunks, each with all that it imports. Left to itself, the
 * bundler makes a dozen, because each later page shares a different part of it.
 */
const FIRST_CHUNKS = [
  { name: "boot", tags: ["$initial"] },
  { name: "shell", test: /app[\\/]shell\.ts$/ },
];

export default defineConfig({
  root: import.meta.dirname,
  base: "./",
  plugins: [siteTags, preloads, VitePWA(OFFLINE)],
  build: {
    target: TARGET,
    outDir: "../dist",
    emptyOutDir: false,
    license: { fileName: "licences.md" },
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: FIRST_CHUNKS } } },
  },
});
