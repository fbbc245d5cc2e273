// Opens and reads `<puzzle-search>` for its tests.

import { readFile } from "node:fs/promises";
import { parse } from "../../dist/tilepath.js";
import { embed, open } from "./harness.mjs";

export const CLASSIC = 'board="283164705" goal="123804765"';

/** Opens a lab, and records its events in `heard`. */
export async function lab(t, attributes, options) {
  const init = () => {
    globalThis.heard = [];
    for (const type of ["search-step", "search-done", "practice-answer", "puzzle-error"]) {
      addEventListener(type, ({ detail }) => heard.push({ type, detail: detail.code ?? detail }));
    }
  };
  const page = await embed(t, `<puzzle-search ${attributes}></puzzle-search>`, {
    init,
    ...options,
  });
  await page.locator(".node, tilepath-map, .parity, [role=alert]").first().waitFor();
  return page;
}

/** Opens the app's lab as if it had these attributes. */
export function labInApp(t, attributes, options) {
  const pairs = [...attributes.matchAll(/([\w-]+)="(.*?)"/g)].map(([, name, value]) => [
    name.replace(/-(.)/, (_, letter) => letter.toUpperCase()),
    value,
  ]);
  const { board, goal, ...rules } = Object.fromEntries(pairs);
  const { start } = parse(board);
  const size = `${start.rows}x${start.cols}`;
  const boards = { size, start: start.tiles, goal: goalTiles(goal, size) };
  return open(t, `#v=1&view=search&${new URLSearchParams({ ...boards, ...rules })}`, options);
}

function goalTiles(goal, size) {
  const [rows, cols] = size.split("x");
  const standard = Array.from({ length: rows * cols }, (_, cell) => (cell + 1) % (rows * cols));
  return goal ? parse(goal).start.tiles : standard;
}

/** Sets properties of the lab, and gives the step that it then shows. */
export const set = (page, properties) =>
  page.$eval("puzzle-search", (element, given) => Object.assign(element, given).step, properties);

/** Whether every one of `parts` lies wholly inside `frame`. Both are locators. */
export async function isInside(parts, frame) {
  const outer = await frame.evaluate((element) => element.getBoundingClientRect().toJSON());
  const boxes = await parts.evaluateAll((all) =>
    all.map((one) => one.getBoundingClientRect().toJSON()),
  );
  const fits = (box) =>
    box.width > 0 &&
    box.left >= outer.left - 1 &&
    box.right <= outer.right + 1 &&
    box.top >= outer.top - 1 &&
    box.bottom <= outer.bottom + 1;
  return boxes.length > 0 && boxes.every(fits);
}

export const heard = (page, type) =>
  page.evaluate(
    (type) => heard.filter((event) => event.type === type).map(({ detail }) => detail),
    type,
  );
export const sentence = (page) => page.locator(".caption p").innerText();
export const listed = async (page, list) =>
  (await page.locator(`[list=${list}] li span`).allInnerTexts())
    .map((row) => row.split(/\s/)[0])
    .join(" ");
export const counts = async (page) =>
  (await page.locator(".counts dd").allInnerTexts()).slice(0, 2).join(" ");
export const drawn = (page, look = "") => page.locator(`.node${look}`).count();
export const position = (page) => page.getByRole("slider").inputValue();

export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFile(await download.path());
}
