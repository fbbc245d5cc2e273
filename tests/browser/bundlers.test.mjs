// `import "tilepath/elements"`, through the bundlers that page authors use.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { host, open, runToEnd, shown, until } from "./harness.mjs";

const project = mkdtempSync(join(tmpdir(), "tilepath-"));
after(() => rmSync(project, { recursive: true }));
for (const part of ["package.json", "dist"]) {
  const installed = join(project, "node_modules/tilepath", part);
  cpSync(new URL(`../../${part}`, import.meta.url), installed, { recursive: true });
}
const entry = join(project, "main.js");
writeFileSync(
  entry,
  `import "tilepath/elements";
  import { solve } from "tilepath";
  solve("130425786").then(({ moves }) => { document.title = moves; });`,
);

const bundlers = {
  async esbuild() {
    const options = { entryPoints: [entry], bundle: true, format: "esm", write: false };
    return (await esbuild.build(options)).outputFiles[0].text;
  },
  async Vite() {
    const build = { write: false, rollupOptions: { input: entry } };
    return (await vite.build({ root: project, logLevel: "error", build })).output[0].code;
  },
};

for (const [name, bundle] of Object.entries(bundlers)) {
  test(`through ${name}, the elements and the API share one worker`, async (t) => {
    const html = `<script type="module" src="${host(await bundle(), "text/javascript")}"></script>
      <sliding-puzzle board="130425786" autoplay></sliding-puzzle>
      <puzzle-search board="283164705" goal="spiral"></puzzle-search>`;
    const page = await open(t, host(html, "text/html; charset=utf-8"));
    await until(() => page.title(), "LDRD");
    await until(() => shown(page), "123456780");
    assert.equal((await runToEnd(page)).moves, "UULDR");
    assert.equal(page.workers().length, 1);
  });
}
