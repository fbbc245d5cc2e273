// A static file server for this computer alone.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @param {string} folder
 * @returns {import("node:http").RequestListener}
 */
export function filesIn(folder) {
  return async (request, response) => {
    try {
      // Parsing the URL removes every "..", so the path stays in the folder.
      const { pathname } = new URL(request.url, "http://localhost");
      const file = join(folder, pathname.replace(/\/$/, "/index.html"));
      const body = await readFile(file);
      const type = TYPES[extname(file)] ?? "text/plain; charset=utf-8";
      response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  };
}

/**
 * Listens on `port`, or on any free port if that one is taken.
 * @param {import("node:http").RequestListener} listener
 * @param {number} [port]
 * @returns {Promise<{ url: string, server: import("node:http").Server }>}
 */
export function serve(listener, port = 0) {
  return new Promise((resolve, reject) => {
    const server = createServer(listener);
    server.on("error", (error) =>
      error.code === "EADDRINUSE" ? resolve(serve(listener)) : reject(error),
    );
    server.listen(port, "127.0.0.1", () =>
      resolve({ url: `http://localhost:${server.address().port}/`, server }),
    );
  });
}
