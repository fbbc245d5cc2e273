// Opens and reads `<puzzle-search>` for its tests.

import { readFile } from "node:fs/promises";
import { embed } from "./harness.mjs";

export const CLASSIC = 'board="283164705" goal="123804765"';

/** Opens a lab, and records its events in `heard`. */
export async function lab(t, attributes, options) {
  const init = () => {
    globalThis.heard = [];
    for (const type of ["search-step", "search-done", "puzzle-error"]) {
      addEventListener(type, ({ detail }) => heard.push({ type, detail: detail.code ?? detail }));
    }
  };
  const page = await embed(t, `<puzzle-search ${attributes}></puzzle-search>`, {
    init,
    ...options,
  });
  await page.locator(".node, .parity, [role=alert]").first().waitFor();
  return page;
}

export async function press(page, name, times = 1) {
  for (let count = 0; count < times; count++)
    await page.getByRole("button", { name, exact: true }).click();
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
  (await page.locator(".lists dd").allInnerTexts()).slice(0, 2).join(" ");
export const drawn = (page, look = "") => page.locator(`.node${look}`).count();
export const position = (page) => page.getByRole("slider").inputValue();

export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFile(await download.path());
}
