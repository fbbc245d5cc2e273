// The app as a site and as one file: under a sub-path, offline, across an update, and from disk.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { filesIn, serve } from "../../scripts/lib/server.mjs";
import { dist, host, open, openPage, openTab, press, shown, slide, until } from "./harness.mjs";

const GAME = "#v=1&view=play&size=3x3&start=1,3,0,4,2,5,7,8,6&goal=1,2,3,4,5,6,7,8,0";
const WITH_WORKER = { serviceWorkers: "allow", reducedMotion: "reduce" };
const ASSETS = readdirSync(join(dist, "assets"));
const SCRIPTS = ASSETS.filter((name) => name.endsWith(".js"));

function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "tilepath-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Serves a copy of dist/ at /course/puzzle/. While `site.isDown`, every connection breaks. */
async function publish(t, intercept = () => false) {
  const top = scratchFolder(t);
  const site = { folder: join(top, "course/puzzle"), isDown: false, requests: [] };
  cpSync(dist, site.folder, { recursive: true });
  const files = filesIn(top);
  const { url, server } = await serve((request, response) => {
    site.requests.push(request.url);
    if (site.isDown) response.destroy();
    else if (!intercept(request, response)) files(request, response);
  });
  t.after(() => server.close().closeAllConnections());
  return Object.assign(site, { url: `${url}course/puzzle/` });
}

/** Replaces the site with a later build, in which every script and the page have changed. */
function publishUpdate({ folder }) {
  const renamed = (name) => name.replace(".js", "-2.js");
  const rewrite = (from, to, edit = (text) => text) => {
    const old = readFileSync(join(folder, from), "utf8");
    rmSync(join(folder, from));
    const text = SCRIPTS.reduce((text, name) => text.replaceAll(name, renamed(name)), old);
    writeFileSync(join(folder, to), edit(text));
  };
  for (const name of SCRIPTS) rewrite(`assets/${name}`, `assets/${renamed(name)}`);
  rewrite("index.html", "index.html", (text) => text.replace("<html", '<html data-version="2"'));
  rewrite("sw.js", "sw.js", (text) => text.replace(/(revision"?:["`])/g, "$1second-"));
}

async function openInstalled(t, site) {
  const page = await open(t, site.url + GAME, WITH_WORKER);
  await until(() => page.evaluate(() => navigator.serviceWorker.controller?.state), "activated");
  return page;
}

const versionOf = (page) => page.evaluate(() => document.documentElement.dataset.version ?? "1");

/** The files of the first version's assets/ that the page cannot get. */
function missingAssets(page) {
  return page.evaluate(async (names) => {
    const got = await Promise.all(names.map((name) => fetch(`assets/${name}`).catch(() => ({}))));
    return names.filter((_, index) => !got[index].ok);
  }, ASSETS);
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await file.path());
}

async function assertSolves(page) {
  await press(page, "Solve");
  await until(() => shown(page), "123456780");
  assert.equal(page.workers().length, 1);
}

/** Opens a file in GBK, which needs the decoder, and then a tool, which is a page of its own. */
async function assertLoadsOnDemand(page) {
  await press(page, "Edit board");
  const buffer = Buffer.concat([
    Buffer.from("b3f5cabcd7b4ccac", "hex"),
    Buffer.from("\n283164705"),
  ]);
  const file = { name: "board.txt", mimeType: "text/plain", buffer };
  await page.locator("tilepath-editor input[type=file]").first().setInputFiles(file);
  await until(() => page.getByRole("textbox").first().inputValue(), "初始状态\n283164705");
  await press(page.getByRole("dialog"), "Close");
  await openTab(page, "Lab");
  await openPage(page, "Compare");
  await page.getByRole("button", { name: "Add current settings" }).waitFor();
}

test("under a sub-path, the app works offline after one visit, Share's downloads too", async (t) => {
  const site = await publish(t);
  const page = await openInstalled(t, site);
  const outside = site.requests.filter((path) => !path.startsWith("/course/puzzle/"));
  assert.deepEqual(outside, []);

  site.isDown = true;
  await page.goto(`${site.url}index.html?from=mail${GAME}`);
  await assertSolves(page);
  assert.deepEqual(await missingAssets(page), []);
  await press(page, "Share");
  await page.getByText("HTML for your own page").click();
  for (const [button, file] of [
    ["Download the script", "tilepath.play.js"],
    ["Download the offline app", "tilepath.html"],
  ]) {
    assert.ok((await download(page, button)).equals(readFileSync(join(dist, file))), file);
  }
  await press(page.getByRole("dialog"), "Close");
  await assertLoadsOnDemand(page);
});

test("the manifest starts the app in its own folder, and its icons are there", async (t) => {
  const site = await publish(t);
  const page = await open(t, site.url);
  const address = await page.$eval("link[rel=manifest]", ({ href }) => href);
  const manifest = await (await fetch(address)).json();
  assert.equal(manifest.display, "standalone");
  assert.equal(new URL(manifest.start_url, address).href, site.url);
  assert.equal(new URL(manifest.scope, address).href, site.url);
  for (const { src, sizes } of manifest.icons) {
    const png = Buffer.from(await (await fetch(new URL(src, address))).arrayBuffer());
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});

test("a reload brings a new version, while an open tab keeps its own until it closes", async (t) => {
  const site = await publish(t);
  const old = await openInstalled(t, site);
  await slide(old, 3);
  await old.evaluate(() => {
    navigator.serviceWorker.oncontrollerchange = () => Object.assign(window, { updated: true });
  });
  publishUpdate(site);

  const fresh = await old.context().newPage();
  await fresh.goto(site.url);
  assert.equal(await versionOf(fresh), "2");
  await until(() => old.evaluate(() => window.updated));
  site.isDown = true;
  await fresh.reload();
  assert.deepEqual([await versionOf(fresh), await shown(fresh)], ["2", "103425786"]);
  assert.deepEqual([await versionOf(old), await missingAssets(old)], ["1", []]);
  await assertLoadsOnDemand(old);

  const later = await old.context().newPage();
  await Promise.all([old.close(), fresh.close()]);
  await until(async () => {
    await later.goto("about:blank");
    await later.goto(site.url);
    return missingAssets(later);
  }, SCRIPTS);
});

test("the service worker leaves other pages and files to the server", async (t) => {
  const site = await publish(t);
  const page = await openInstalled(t, site);
  const intercepted = [];
  page.on("response", (it) => it.fromServiceWorker() && intercepted.push(it.url()));
  writeFileSync(join(site.folder, "notes.html"), "<h1>Lecture notes</h1>");
  await page.goto(`${site.url}notes.html`);
  await page.getByText("Lecture notes").waitFor();
  assert.equal((await page.goto(`${site.url}missing/`)).status(), 404);
  await page.goto(`${site.url}examples.html`);
  await page.getByRole("grid").first().waitFor();
  assert.deepEqual(intercepted, []);
});

test("a bare view registers no service worker", async (t) => {
  const site = await publish(t);
  const bare = await open(t, `${site.url}${GAME}&bare=1`, WITH_WORKER);
  // The full app, opened later, has its worker by the time that the bare view would have had one.
  await openInstalled(t, site);
  const kept = async () => [await navigator.serviceWorker.getRegistrations(), await caches.keys()];
  assert.deepEqual(await bare.evaluate(kept), [[], []]);
});

test("the app starts on a server that does not know the type of a wasm file", async (t) => {
  const site = await publish(t, ({ url }, response) => {
    const file = url.match(/assets\/.*\.wasm/)?.[0];
    return file && response.end(readFileSync(join(dist, file)));
  });
  await assertSolves(await open(t, site.url + GAME));
});

test("the app says so when a file does not arrive, or WebAssembly is missing", async (t) => {
  const site = await publish(t, ({ url }, response) => url.endsWith(".wasm") && response.destroy());
  await (await open(t, site.url)).getByText("could not be loaded").waitFor();
  const page = await open(t, GAME, { init: "delete window.WebAssembly" });
  await page.getByText("needs WebAssembly").first().waitFor();
});

test("the app works in a sandboxed frame, which has no origin to fetch from", async (t) => {
  const frame = `<iframe sandbox="allow-scripts" height="700" src="index.html${GAME}&bare=1">`;
  const page = await open(t, host(`${frame}</iframe>`, "text/html"));
  await slide(page.frameLocator("iframe"), 3, 2, 5, 6);
  await page.frameLocator("iframe").getByText("Solved in 4 moves").first().waitFor();
});

test("from disk, index.html leads to the one-file app with its link", async (t) => {
  const page = await open(t);
  await page.goto(pathToFileURL(join(dist, "index.html")) + GAME, { waitUntil: "commit" });
  await page.waitForURL(/tilepath\.html#/);
  await slide(page, 3);
  assert.equal(await shown(page), "103425786");
});

test("the one-file app works alone under any name, and hands out the script and itself", async (t) => {
  const folder = scratchFolder(t);
  cpSync(join(dist, "tilepath.html"), join(folder, "index.html"));
  const page = await open(t, pathToFileURL(join(folder, "index.html")) + GAME, { offline: true });
  await press(page, "Share");
  await page.getByText("HTML for your own page").click();
  const script = await download(page, "Download the script");
  assert.ok(script.equals(readFileSync(join(dist, "tilepath.play.js"))));
  writeFileSync(join(folder, "copy.html"), await download(page, "Download the offline app"));
  await page.goto(pathToFileURL(join(folder, "copy.html")) + GAME);
  await assertSolves(page);
  await assertLoadsOnDemand(page);
});
