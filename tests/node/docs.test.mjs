// Runs the manual's JavaScript and commands. Its Rust runs as doctests, and its HTML in a browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.mjs";
import { pages, snippets } from "../docs.mjs";

const run = (command, ...args) =>
  execFileSync(command, args, { cwd: root, encoding: "utf8", stdio: "pipe" });

for (const { name, code } of snippets("js")) {
  test(`${name} prints what its comments say`, () => {
    const expected = [...code.matchAll(/\/\/ → (.*\n)/g)].map(([, line]) => line).join("");
    assert.equal(run(process.execPath, "--input-type=module", "--eval", code), expected);
  });
}

for (const { name, code } of snippets("console")) {
  test(`${name} prints what it shows`, () => {
    for (const [, command, expected] of code.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
      const script = `tilepath() { cargo run --quiet -- "$@"; }; ${command}`;
      assert.equal(run("sh", "-c", script), expected, command);
    }
  });
}

test("the manual's links lead to files that exist", () => {
  for (const { page, text } of pages) {
    for (const [, target] of text.matchAll(/\]\((?!https?:)([^)#]+)/g)) {
      assert.ok(existsSync(join(root, dirname(page), target)), `${page} links to ${target}`);
    }
  }
});
