// Opens the built app, or a host page with embeds, in Chromium. Build first: `npm run build`.

import assert from "node:assert/strict";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { browserProgram, CHROMIUM_FLAGS } from "../../scripts/lib/browsers.mjs";
import { filesIn, serve } from "../../scripts/lib/server.mjs";
import { dist } from "../../scripts/lib/shell.mjs";

export { dist };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const STRICT_CSP =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";

const hosted = new Map();
const files = filesIn(dist);
const { url: site, server } = await serve((request, response) => {
  const { body, headers } = hosted.get(request.url) ?? {};
  if (body === undefined) files(request, response);
  else response.writeHead(200, headers).end(body);
});
const browser = await chromium.launch({
  executablePath: browserProgram("chromium"),
  args: CHROMIUM_FLAGS,
});

after(async () => {
  await browser.close();
  server.close();
});

/** Serves `body` beside dist/, and returns its address. */
export function host(body, type, headers = {}) {
  const name = `hosted-${hosted.size}`;
  hosted.set(`/${name}`, { body, headers: { "content-type": type, ...headers } });
  return site + name;
}

/** The app starts after the page has loaded, so `goto` and `reload` are made to wait for that too. */
function waitForAppIn(page) {
  for (const method of ["goto", "reload"]) {
    const navigate = page[method].bind(page);
    page[method] = async (...args) => {
      const response = await navigate(...args);
      await page.locator("body:not([aria-busy])").waitFor({ state: "attached" });
      return response;
    };
  }
}

/**
 * Opens an address (relative to dist/) for the test `t`, which fails on any uncaught error or,
 * unless `allowViolations` is set, any breach of the page's policy. `init` runs before the page's
 * scripts. Other options are Playwright's: `...PHONE`, `colorScheme`, `locale`.
 */
export async function open(t, address = "", { init, allowViolations, ...options } = {}) {
  const context = await browser.newContext({
    locale: "en-US",
    serviceWorkers: "block",
    ...options,
  });
  context.on("page", waitForAppIn);
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack ?? String(error)));
  page.on("console", (message) => {
    if (!allowViolations && /Content Security Policy/.test(message.text()))
      faults.push(message.text());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  if (init) await context.addInitScript(init);
  await page.goto(new URL(address, site).href);
  return page;
}

/** Opens a page that holds `body` and the classic script, under the strict policy unless `csp` is "". */
export function embed(t, body, { lang = "en", head = "", csp = STRICT_CSP, ...options } = {}) {
  const html = `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>Host</title>
    <meta name="viewport" content="width=device-width, initial-scale=1">${head}
    <script src="tilepath.elements.js"></script><main><h1>Host</h1>${body}</main></html>`;
  return open(t, host(html, "text/html", csp ? { "content-security-policy": csp } : {}), options);
}

/** `options` are axe's, such as `{ runOnly: "color-contrast" }`. */
export async function assertAccessible(page, options = {}) {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  const violations = await page.evaluate(
    async (options) => (await globalThis.axe.run(options)).violations,
    { resultTypes: ["violations"], ...options },
  );
  const found = violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
  );
  assert.deepEqual(found, []);
}

/** Presses the buttons with these names, one after another. */
export async function press(scope, ...names) {
  for (const name of names) await scope.getByRole("button", { name, exact: true }).click();
}

/** Presses Play or Lab, and waits for its page, which may have to be loaded. */
export async function openTab(page, name) {
  await page.getByRole("tab", { name }).click();
  await page.getByRole("tab", { name, selected: true }).waitFor();
}

/** Presses the link to one of the lab's pages, such as Compare, and waits for that page. */
export async function openPage(page, name) {
  const link = page.getByRole("navigation").getByRole("link", { name, exact: true });
  await link.click();
  await link.and(page.locator("[aria-current]")).waitFor();
}

/** The fields of the link in the address bar. */
export function linkFields(page) {
  return Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1)));
}

/** Slides the tiles with these numbers, one after another. */
export async function slide(page, ...tiles) {
  for (const tile of tiles)
    await page.getByRole("gridcell", { name: `${tile}`, exact: true }).click();
}

/** The tiles that a game shows, as one string: `"130425786"`. */
export function shown(page, selector = "sliding-puzzle") {
  return page.$eval(selector, (element) => element.current.tiles.join(""));
}

/** Waits until `read` gives `expected`. The limit is only there to end a test that has failed. */
export async function until(read, expected = true) {
  const limit = Date.now() + 60_000;
  while (!isDeepStrictEqual(await read(), expected) && Date.now() < limit) await sleep(25);
  if (Date.now() >= limit) assert.deepEqual(await read(), expected);
}

/** Presses "Run to end", and gives the search's result. */
export async function runToEnd(page) {
  await page.evaluate(() => {
    window.searchDone = new Promise((resolve) =>
      addEventListener("search-done", ({ detail }) => resolve(detail)),
    );
  });
  await press(page, "Run to end");
  return page.evaluate(() => window.searchDone);
}
