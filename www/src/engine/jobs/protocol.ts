// What the page and the worker say to each other.

import type { Timing } from "./turns.js";

/** The wasm that the page has compiled. The worker shares it, and so needs no copy of its own. */
export interface Modules {
  core: WebAssembly.Module;
  tools?: WebAssembly.Module;
}

export interface RunRequest {
  type: "run";
  id: number;
  name: string;
  input: unknown;
  timing: Timing;
}

export type Request =
  | { type: "modules"; modules: Modules }
  | RunRequest
  | { type: "cancel"; id: number }
  | { type: "ping" };

export interface JobReply {
  type: "progress" | "done" | "failed";
  id: number;
  value: unknown;
}

export type Reply = JobReply | { type: "pong" };
