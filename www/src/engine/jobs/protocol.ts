// What the page and the worker say to each other.

import type { Timing } from "./turns.js";

export interface RunRequest {
  type: "run";
  id: number;
  name: string;
  input: unknown;
  timing: Timing;
}

export type Request =
  | { type: "start"; module: WebAssembly.Module }
  | RunRequest
  | { type: "cancel"; id: number }
  | { type: "ping" };

export interface JobReply {
  type: "progress" | "done" | "failed";
  id: number;
  value: unknown;
}

export type Reply = JobReply | { type: "pong" };
