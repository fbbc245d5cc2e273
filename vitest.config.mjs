// The `logic` suite: tests that import www/src and run in Node, on the real wasm.

import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/logic/**/*.test.{ts,mjs}"],
    setupFiles: "tests/logic/start-engine.mjs",
    // Some tests search many boards, and the limit is only there to end one that has hung.
    testTimeout: 120_000,
  },
});
