// A smoke test of the app and an embed in WebKit, which every iPhone uses. It speaks WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { browserProgram } from "../../scripts/lib/browsers.mjs";
import { filesIn, serve } from "../../scripts/lib/server.mjs";
import { root } from "../../scripts/lib/shell.mjs";

const driverProgram = browserProgram("webkit");
const xvfbProgram = driverProgram && browserProgram("xvfb");
const skip =
  !xvfbProgram && "needs WebKitWebDriver and Xvfb (webkit2gtk-driver and xvfb on Debian)";

/** Polls until `read` gives something. The limit is only there to end a test that has failed. */
async function eventually(read) {
  for (const limit = Date.now() + 60_000; Date.now() < limit; await sleep(50)) {
    const value = await read().catch(() => undefined);
    if (value) return value;
  }
  return (await read()) || assert.fail(`still waiting for ${read}`);
}

/** Opens WebKit for the test `t`, and gives the function that sends it a WebDriver command. */
async function launch(t) {
  const screen = spawn(xvfbProgram, ["-displayfd", "1", "-screen", "0", "1280x1024x24"]);
  const [display] = await once(screen.stdout, "data");
  const { url, server: portHolder } = await serve(() => {});
  const { port } = new URL(url);
  await once(portHolder.close(), "close");
  const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, GDK_BACKEND: "x11" };
  const driver = spawn(driverProgram, [`--port=${port}`], { env, stdio: "ignore" });

  let base = `http://127.0.0.1:${port}`;
  async function send(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  }
  t.after(async () => {
    await send("", undefined, "DELETE").finally(() => driver.kill() && screen.kill());
  });
  await eventually(() => send("/status"));
  base += `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  await send("/window/rect", { width: 1280, height: 1000 });
  return send;
}

/** Runs in the page: the first visible control with this name, in any shadow root. */
function findControl(name) {
  const all = (scope) =>
    [...scope.querySelectorAll("*")].flatMap((it) => (it.shadowRoot ? all(it.shadowRoot) : it));
  return all(document).find(
    (it) =>
      it.matches("button:enabled") &&
      it.getClientRects().length > 0 &&
      (it.getAttribute("aria-label") ?? it.textContent).trim() === name,
  );
}

test("in WebKit", { skip }, async (t) => {
  const { url, server } = await serve(filesIn(join(root, "dist")));
  t.after(() => server.close());
  const send = await launch(t);
  const evaluate = (script, ...args) =>
    send("/execute/sync", { script: `return (${script})(...arguments)`, args });
  const reaches = (tiles) =>
    eventually(async () => {
      const shown = await evaluate(() => document.querySelector("sliding-puzzle")?.current.tiles);
      return shown?.join("") === tiles;
    });
  async function press(name) {
    const [id] = Object.values(await eventually(() => evaluate(findControl, name)));
    await send(`/element/${id}/click`, {});
  }
  async function open(address) {
    await send("/url", { url: url + address });
    await evaluate(() => {
      window.faults = [];
      addEventListener("error", ({ message }) => window.faults.push(message));
      addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
      addEventListener("search-done", ({ detail }) =>
        Object.assign(window, { found: detail.moves }),
      );
    });
  }

  await t.test("the app solves and searches", async () => {
    await open("#v=1&view=play&size=2x3&start=4,1,2,5,0,3&goal=1,2,3,4,5,0");
    await press("Solve");
    await reaches("123450");
    await press("Lab");
    await press("Run to end");
    assert.equal(await eventually(() => evaluate(() => window.found)), "LURRD");
    assert.deepEqual(await evaluate(() => window.faults), []);
  });

  await t.test("an embed solves", async () => {
    await open("examples.html");
    await press("Solve");
    await reaches("123456780");
    assert.deepEqual(await evaluate(() => window.faults), []);
  });
});
