// The worker's script. The build inlines it as text, without the wasm.

import { startCore } from "../core.js";
import { PuzzleError } from "../error.js";
import type { Reply, Request } from "./protocol.js";
import { createJob } from "./registry.js";
import { takeTurns } from "./turns.js";

const running = new Map<number, AbortController>();

function reply(message: Reply): void {
  postMessage(message);
}

async function run({ id, name, input }: Request & { type: "run" }): Promise<void> {
  const controller = new AbortController();
  running.set(id, controller);
  try {
    const value = await takeTurns(createJob(name, input), {
      signal: controller.signal,
      onProgress: (value) => reply({ type: "progress", id, value }),
    });
    reply({ type: "done", id, value });
  } catch (error) {
    // Cloning an Error drops its own fields.
    const value = error instanceof PuzzleError ? error.toJSON() : error;
    if (!controller.signal.aborted) reply({ type: "failed", id, value });
  } finally {
    running.delete(id);
  }
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  if (data.type === "start") startCore(data.module);
  else if (data.type === "run") run(data);
  else if (data.type === "cancel") running.get(data.id)?.abort();
  else reply({ type: "pong" });
});
