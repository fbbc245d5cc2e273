// The elements as guests on other people's pages. Every `embed` here is under the strict policy.

import assert from "node:assert/strict";
import { test } from "node:test";
import { scramble } from "../../dist/tilepath.js";
import { embed, host, press, runToEnd, STRICT_CSP, shown, until } from "./harness.mjs";

const SOLVED = "123456780";
const SAMPLE = '<sliding-puzzle id="sample" board="130425786"></sliding-puzzle>';
const LAB = '<puzzle-search board="283164705" goal="spiral" algorithm="bfs"></puzzle-search>';
const HARD = `<sliding-puzzle id="hard" board="${scramble({ size: "6x6", seed: 1 }).tiles}"></sliding-puzzle>`;

/** Counts what the page starts, in `window.spy`. */
function spy() {
  const seen = { instances: [], workers: [], running: new Set(), jobs: 0 };
  window.spy = seen;
  const recording = (Class, list) =>
    new Proxy(Class, { construct: (Target, args) => list[list.push(new Target(...args)) - 1] });
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    if (message.type === "run") seen.jobs += Number(Boolean(seen.running.add(message.id)));
    if (message.type === "cancel") seen.running.delete(message.id);
    postMessage.call(this, message);
  };
  window.Worker = recording(Worker, seen.workers);
  WebAssembly.Instance = recording(WebAssembly.Instance, seen.instances);
}

test("both elements work under a strict policy, loaded twice, and take nothing", async (t) => {
  const head = '<script src="tilepath.elements.js"></script>';
  const page = await embed(t, `<input aria-label="Notes" autofocus>${SAMPLE}${LAB}`, { head });
  const address = page.url();
  const requests = [];
  page.on(
    "request",
    (request) => /^http.*(?<!favicon.ico)$/.test(request.url()) && requests.push(request.url()),
  );
  await page.getByRole("grid").first().waitFor();
  await page.keyboard.type("wasd");
  assert.equal(await page.getByLabel("Notes").inputValue(), "wasd");
  assert.equal(await shown(page), "130425786");

  await press(page, "Solve");
  await until(() => shown(page), SOLVED);
  assert.equal((await runToEnd(page)).moves, "UULDR");
  assert.deepEqual(requests, []);
  assert.equal(page.url(), address);
  const kept = async () =>
    localStorage.length + sessionStorage.length + (await indexedDB.databases()).length;
  assert.equal(await page.evaluate(kept), 0);
});

test("fifty share one instance and one worker, wait to be seen, and keep their own state", async (t) => {
  const puzzle = (id) => `<sliding-puzzle id="p${id}" board="130425786" autoplay></sliding-puzzle>`;
  const page = await embed(t, Array.from({ length: 50 }, (_, id) => puzzle(id)).join(""), {
    init: spy,
  });
  await until(() => shown(page, "#p0"), SOLVED);
  assert.equal(await shown(page, "#p49"), "130425786");
  assert.ok((await page.evaluate(() => window.spy.jobs)) < 10);
  await page.locator("#p49").scrollIntoViewIfNeeded();
  await until(() => shown(page, "#p49"), SOLVED);
  assert.equal(await shown(page, "#p25"), "130425786");
  const started = () => [window.spy.instances.length, window.spy.workers.length];
  assert.deepEqual(await page.evaluate(started), [1, 1]);
});

test("a hard solve does not hold up another, and removing its element stops it", async (t) => {
  const page = await embed(t, HARD + SAMPLE, { init: spy });
  // With the clock stopped, the hard solve never reaches its time limit.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await press(page.locator("#hard"), "Solve");
  await until(() => page.evaluate(() => window.spy.running.size), 1);
  const [hardJob] = await page.evaluate(() => [...window.spy.running]);
  const isRunning = (id) => window.spy.running.has(id);
  await press(page.locator("#sample"), "Solve");
  await page.getByText("Shortest: 4 moves").waitFor();
  assert.equal(await page.evaluate(isRunning, hardJob), true);
  await page.$eval("#hard", (element) => element.remove());
  assert.equal(await page.evaluate(isRunning, hardJob), false);
});

test("the memory of a removed element is reused", async (t) => {
  const page = await embed(t, "", { init: spy });
  const sizes = [];
  for (let round = 0; round < 4; round++) {
    await page.$eval("main", (main) => {
      main.innerHTML = '<puzzle-search board="867254301" algorithm="bfs"></puzzle-search>';
    });
    assert.equal((await runToEnd(page)).moves.length, 31);
    sizes.push(await page.evaluate(() => window.spy.instances[0].exports.memory.buffer.byteLength));
  }
  assert.ok(sizes[3] < 1.5 * sizes[0], `${sizes}`);
});

for (const [cause, options] of Object.entries({
  "the policy blocks the worker": {
    csp: STRICT_CSP.replace("blob:", "'none'"),
    allowViolations: true,
  },
  "there are no workers": { init: "delete window.Worker" },
  "the worker dies without a word": {
    init: "Worker.prototype.postMessage = Worker.prototype.terminate",
  },
})) {
  test(`solving goes on when ${cause}`, async (t) => {
    const page = await embed(t, SAMPLE, options);
    await press(page, "Solve");
    await until(() => shown(page), SOLVED);
  });
}

test("a solve whose worker dies midway goes on, and its answer never gets worse", async (t) => {
  const page = await embed(t, "", { init: spy });
  const lengths = await page.evaluate(async () => {
    const { scramble, solve } = await import("/tilepath.js");
    const lengths = [];
    const enough = new AbortController();
    const onProgress = ({ moves }) => {
      if (lengths.push(moves.length) === 3) window.spy.workers[0].terminate();
      if (lengths.length === 4) enough.abort();
    };
    const options = { timeLimitMs: 60_000, signal: enough.signal, onProgress };
    await solve(scramble({ size: "7x7", seed: 1 }), options).catch(() => undefined);
    return lengths;
  });
  assert.equal(lengths.length, 4);
  assert.deepEqual(
    lengths,
    lengths.toSorted((a, b) => b - a),
  );
});

for (const [cause, options] of Object.entries({
  missing: { init: "delete window.WebAssembly" },
  forbidden: { csp: "default-src 'self'", allowViolations: true },
})) {
  test(`both elements say so when WebAssembly is ${cause}`, async (t) => {
    const page = await embed(t, SAMPLE + LAB, options);
    await until(() => page.getByText("needs WebAssembly").count(), 2);
  });
}

/** A screenshot that is the same twice running. */
async function settledPicture(locator) {
  let picture = Buffer.of();
  await until(async () => {
    const before = picture;
    picture = await locator.screenshot();
    return picture.equals(before);
  });
  return picture;
}

test("a hostile style sheet changes nothing inside", async (t) => {
  const layout =
    "main > * { position: absolute; top: 0; left: 0; width: 420px } h1 { display: none }";
  const hostile = `html { font-size: 4px; --accent: red; --text: red; --target: 0;
      --line: red; --board-height: 9px; --cell: 0; --gap: 9px }
    * { font: italic 900 40px/4 cursive !important; color: red !important; letter-spacing: 9px !important;
      text-transform: uppercase; text-align: right; text-indent: 40px; white-space: pre; direction: rtl;
      text-shadow: 2px 2px lime; box-sizing: content-box; word-spacing: 20px; fill: red; stroke: red }
    div, button, span, svg, canvas, p, select { display: none !important }
    html { direction: ltr }`;
  for (const [tag, element] of [
    ["sliding-puzzle", SAMPLE],
    ["puzzle-search", LAB],
  ]) {
    const pictures = [];
    for (const sheet of [layout, layout + hostile]) {
      const head = `<link rel="stylesheet" href="${host(sheet, "text/css")}">`;
      const page = await embed(t, element, { head, reducedMotion: "reduce" });
      await page.getByRole("grid").first().waitFor();
      pictures.push(await settledPicture(page.locator(tag)));
    }
    assert.ok(pictures[0].equals(pictures[1]), tag);
  }
});

test("a bad attribute shows its message as text, fires puzzle-error, and can be mended", async (t) => {
  const init = () => {
    window.codes = [];
    addEventListener("puzzle-error", ({ detail }) => window.codes.push(detail.code));
  };
  const body = `<sliding-puzzle board="130425785"></sliding-puzzle>
    <puzzle-search board="130425786" algorithm="<b>bfs</b>"></puzzle-search>`;
  const page = await embed(t, body, { init });
  await page.getByText("5 appears twice and 6 is missing").waitFor();
  await page.getByText("<b>bfs</b>").waitFor();
  assert.deepEqual(await page.evaluate(() => window.codes), ["bad-tiles", "bad-option"]);
  await page.$eval("sliding-puzzle", (element) => element.setAttribute("board", "1 2/0 3"));
  await page.$eval("puzzle-search", (element) => element.setAttribute("algorithm", "bfs"));
  assert.equal(await shown(page), "1203");
  await page.getByRole("button", { name: "Step", exact: true }).waitFor();
});
