// The scripts that pages download. These hold for the full build, and not for `--quick`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("the game's script has none of the lab's texts or bindings", () => {
  const [game, both] = [read("dist/tilepath.play.js"), read("dist/tilepath.elements.js")];
  for (const ofTheLab of ["Run to end", "searching_"]) {
    assert.deepEqual([both.includes(ofTheLab), game.includes(ofTheLab)], [true, false], ofTheLab);
  }
});

test("no script has the texts or bindings of the app's tools, or the decoder", () => {
  const app = read("dist/tilepath.html");
  const scripts = read("dist/tilepath.elements.js") + read("dist/tilepath.js");
  for (const ofTheApp of [
    "Add current settings",
    "Homework",
    "startMarking",
    "decodeAnyEncoding",
  ]) {
    assert.deepEqual([app.includes(ofTheApp), scripts.includes(ofTheApp)], [true, false], ofTheApp);
  }
});

test("importing an element's script on a server does nothing", async () => {
  const before = Object.keys(globalThis);
  await import("../../dist/tilepath.play.js");
  await import("../../dist/tilepath.elements.js");
  assert.deepEqual(Object.keys(globalThis), before);
});
