// Installs the npm tarball and the crate in empty folders, as a stranger would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { publint } from "publint";
import { root, withoutShell } from "../../scripts/lib/shell.mjs";

const scratch = mkdtempSync(join(tmpdir(), "tilepath-"));
after(() => rmSync(scratch, { recursive: true }));

const run = (cwd, command, ...args) =>
  execFileSync(...withoutShell(command, args), { cwd, encoding: "utf8" }).trim();

function project(name, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, name, path)), { recursive: true });
    writeFileSync(join(scratch, name, path), text);
  }
  return join(scratch, name);
}

test("the npm tarball", async (t) => {
  const packed = run(
    root,
    "npm",
    "pack",
    "--silent",
    "--ignore-scripts",
    "--pack-destination",
    scratch,
  );
  const tarball = join(scratch, packed.split("\n").at(-1));
  const user = project("npm", {
    "package.json": '{ "type": "module" }',
    "solve.js": `import "tilepath/elements";
      import "tilepath/play";
      import { solve } from "tilepath";
      console.log((await solve("130425786")).moves);`,
    "typed.ts": `import "tilepath/elements";
      import { type Board, parse, PuzzleError, search, solve } from "tilepath";
      const answer = await solve(parse("130425786").start, { goal: "spiral" });
      export const length: number = answer.status === "solved" ? answer.moves.length : answer.swap[0];
      export const generated: number = search("130425786", { algorithm: "bfs" }).run().generated;
      export const shown: Board | undefined = document.createElement("sliding-puzzle").current;
      export const code = (error: unknown) => error instanceof PuzzleError && error.code;
      addEventListener("puzzle-move", (event) => event.detail.board.tiles);
      // @ts-expect-error a number is not a board
      solve(7);
      // @ts-expect-error a type that comes from Rust is checked too
      export const rows: string = parse("130425786").start.rows;`,
    "game.ts": `import "tilepath/play";
      document.createElement("sliding-puzzle").move("L");
      // @ts-expect-error the game's module does not define the search
      document.createElement("puzzle-search").pause();`,
    "react.tsx": `import { useRef } from "react";
      import "tilepath/elements";
      import type { SlidingPuzzleElement } from "tilepath/play";
      export const Figures = () => <>
        <sliding-puzzle key="a" ref={useRef<SlidingPuzzleElement>(null)} board={[[1, 2], [0, 3]]}
          seed="7" readonly class="wide" style={{ height: 400 }}
          onpuzzle-move={(event) => event.detail.board.rows} />
        <puzzle-search algorithm="bfs" goal-test="expand" nodeLimit={100} step="end" />
      </>;
      // @ts-expect-error there are three sets of controls
      export const wrong = <sliding-puzzle controls="some" />;`,
    "server.ts": `import { solve } from "tilepath";
      declare global { interface AbortSignal {} }
      export const answer = await solve("130425786");`,
  });
  run(user, "npm", "install", "--offline", tarball);

  await t.test("solves a board in Node, where importing the elements is harmless", () => {
    assert.equal(run(user, process.execPath, "solve.js"), "LDRD");
  });

  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const strict = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
  const typeErrors = (...args) => run(user, process.execPath, tsc, ...strict, ...args);

  await t.test("has types that resolve without React's, and with or without a browser's", () => {
    assert.equal(typeErrors("typed.ts"), "");
    assert.equal(typeErrors("game.ts"), "");
    assert.equal(typeErrors("--lib", "es2022", "server.ts"), "");
  });

  for (const version of [18, 19]) {
    await t.test(`has types for its tags in the JSX of React ${version}`, () => {
      const types = join(user, "node_modules/@types/react");
      rmSync(types, { force: true });
      mkdirSync(dirname(types), { recursive: true });
      symlinkSync(join(root, `node_modules/react-types-${version}`), types, "junction");
      assert.equal(typeErrors("--jsx", "react-jsx", "react.tsx"), "");
    });
  }

  await t.test("passes publint", async () => {
    const { buffer } = new Uint8Array(readFileSync(tarball));
    assert.deepEqual((await publint({ pack: { tarball: buffer } })).messages, []);
  });
});

test("the packaged crate solves a board as a library", () => {
  const target = join(root, "target", "package-test");
  run(root, "cargo", "package", "--quiet", "--allow-dirty", "--no-verify", "--target-dir", target);
  const [, version] = readFileSync(join(root, "Cargo.toml"), "utf8").match(/^version = "(.+)"/m);
  run(scratch, "tar", "-xzmf", join(target, "package", `tilepath-${version}.crate`));
  const user = project("rust", {
    "Cargo.toml": `[package]
      name = "user"
      edition = "2024"
      [dependencies]
      tilepath = { path = "../tilepath-${version}", default-features = false }`,
    "src/main.rs": `use tilepath::{NamedGoal, Puzzle, solve};
      fn main() -> Result<(), Box<dyn std::error::Error>> {
          let puzzle = Puzzle::named("130425786".parse()?, NamedGoal::Standard);
          println!("{}", solve(&puzzle)?.moves());
          Ok(())
      }`,
  });
  assert.equal(run(user, "cargo", "run", "--quiet", "--target-dir", target), "LDRD");
});
