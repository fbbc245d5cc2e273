// The worker's script, which the build inlines as text. The page's end is jobs/link.ts.

import { jobs, useModules } from "#jobs";
import { PuzzleError } from "./error.js";
import type { Reply, Request, RunRequest } from "./jobs/protocol.js";
import { type Job, takeTurns } from "./jobs/turns.js";

const running = new Map<number, AbortController>();

function reply(message: Reply): void {
  postMessage(message);
}

async function run({ id, name, input, timing }: RunRequest): Promise<void> {
  const controller = new AbortController();
  running.set(id, controller);
  try {
    const job = jobs[name as keyof typeof jobs](input as never) as Job<unknown, unknown>;
    const value = await takeTurns(job, {
      ...timing,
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
  if (data.type === "modules") useModules(data.modules);
  else if (data.type === "run") run(data);
  else if (data.type === "cancel") running.get(data.id)?.abort();
  else reply({ type: "pong" });
});
