import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { transform } from "esbuild";
import { compress } from "lzma1";

const read = (path) => readFileSync(new URL(`../../www/${path}`, import.meta.url));
const { code } = await transform(read("src/engine/lzma.ts"), { loader: "ts" });
const { unpack } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

test("the packed wasm unpacks to the very bytes that were built", () => {
  const wasm = "generated/tilepath_bg.wasm";
  assert.ok(read(wasm).equals(unpack(read(`${wasm}.lzma`))));
});

test("single bytes, long runs and text unpack too", () => {
  for (const bytes of [Buffer.of(255), Buffer.alloc(5000, 7), read("examples.html")]) {
    assert.ok(bytes.equals(unpack(compress(bytes, 9))));
  }
});
