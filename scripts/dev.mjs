// `npm run dev`: serves the app from its sources, and reloads it when TypeScript, CSS or Rust changes.

import "./build.mjs";
import { spawnSync } from "node:child_process";
import { watch } from "node:fs";
import { join } from "node:path";
import { filesIn } from "./lib/server.mjs";
import { dist, root } from "./lib/shell.mjs";

/** An editor saves a file in several steps, and git changes many files at once. */
const SETTLE_MS = 100;

/**
 * Share and the example pages use the scripts of the last build.
 * @type {import("vite").Plugin}
 */
const builtScripts = {
  name: "built-scripts",
  configureServer({ middlewares }) {
    middlewares.use((request, response, next) =>
      request.url.startsWith("/tilepath.") ? filesIn(dist)(request, response) : next(),
    );
  },
};

// Imported only now, because the build installs it.
const { createServer } = await import("vite");
const server = await createServer({
  configFile: join(root, "www/vite.config.mjs"),
  plugins: [builtScripts],
  css: { devSourcemap: true },
  server: { port: Number(process.env.PORT || 5173) },
});
await server.listen();
server.printUrls();

/** The build is a process of its own, so that an error in the Rust does not end this one. */
function rebuild() {
  const build = [join(root, "scripts/build.mjs"), "--quick"];
  const { status } = spawnSync(process.execPath, build, { stdio: "inherit" });
  if (status === 0) server.ws.send({ type: "full-reload" });
}

let timer;
watch(join(root, "src"), { recursive: true }, () => {
  clearTimeout(timer);
  timer = setTimeout(rebuild, SETTLE_MS);
});
