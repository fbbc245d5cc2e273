// What the page and the worker say to each other.

import type { JobName } from "./registry.js";

export type Request =
  | { type: "start"; module: WebAssembly.Module }
  | { type: "run"; id: number; name: JobName; input: unknown }
  | { type: "cancel"; id: number }
  | { type: "ping" };

export type Reply =
  { type: "progress" | "done" | "failed"; id: number; value: unknown } | { type: "pong" };
