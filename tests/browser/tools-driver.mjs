// Opens and reads the lab's tools for their tests.

import { readFile } from "node:fs/promises";
import { press, stateOf, until } from "./harness.mjs";
import { labInApp } from "./lab-driver.mjs";

export const permissions = ["clipboard-read", "clipboard-write"];

export const settled = (page) => until(() => page.locator("progress:visible").count(), 0);

export async function openPanel(t, attributes, panel, options) {
  const page = await labInApp(t, attributes, options);
  await press(page, panel);
  return page;
}

/** The table on show, as the texts under one heading. */
export async function column(page, heading) {
  const table = page.locator("tilepath-tool table").first();
  const index = (await table.locator("thead th").allTextContents()).indexOf(heading);
  const cells = await table.locator(`tbody tr > :nth-child(${index + 1})`).allTextContents();
  return cells.map((cell) => cell.replace(/\s+/g, " ").trim());
}

/** Copies a table, by the menu in `scope` if there are several, and gives the clipboard's text. */
export async function copied(page, format, scope = page) {
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText("nothing yet"));
  await press(scope, "Export table", `Copy ${format}`);
  await until(async () => (await clipboard()) !== "nothing yet");
  return clipboard();
}

/** Presses the first button of this name, and gives the file that it saves. */
export async function savedFile(page, name) {
  const button = page.getByRole("button", { name, exact: true }).first();
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

export const saved = async (page, name) => (await savedFile(page, name)).bytes;

/** Presses a button, and gives the boards and options that the lab then has. */
export async function caseOpenedBy(page, button) {
  await page.getByRole("button", { name: button }).first().click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  return stateOf(page, "puzzle-search");
}

export const rowCount = async (page) => (await column(page, "Search")).length;
export const textsIn = (svg) => [...`${svg}`.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
