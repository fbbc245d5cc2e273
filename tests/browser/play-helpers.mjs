// Drives a <sliding-puzzle> as a player would.

import assert from "node:assert/strict";
import { embed, open, press, shown, slide, until } from "./harness.mjs";

/** Four moves from the goal: LDRD, which slides 3, 2, 5 and 6. */
export const SAMPLE = "130425786";
export const GOAL = "123456780";

/** Runs in the page, and records the puzzle's events. */
function init() {
  globalThis.heard = [];
  for (const type of ["puzzle-move", "puzzle-solved", "puzzle-error"]) {
    addEventListener(type, ({ detail }) => globalThis.heard.push({ type, detail }));
  }
}

/** A page with one puzzle. */
export async function puzzle(t, attributes, { after = "", ...options } = {}) {
  const html = `<sliding-puzzle ${attributes}></sliding-puzzle>${after}`;
  return drive(await embed(t, html, { init, ...options }));
}

/** The app, at a link to a 3×3 board. */
export async function app(t, start, options) {
  const link = `#v=1&view=play&size=3x3&start=${[...start]}&goal=${[...GOAL]}`;
  return drive(await open(t, link, { init, ...options }));
}

function drive(page) {
  const element = page.locator("sliding-puzzle");
  const button = (name) => page.getByRole("button", { name, exact: true });
  const tile = (number) => page.getByRole("gridcell", { name: `${number}`, exact: true });
  const board = () => shown(page);
  return {
    page,
    element,
    button,
    tile,
    board,
    grid: page.getByRole("grid").first(),
    press: (...names) => press(page, ...names),
    /** Presses buttons without a pointer, which is far quicker where they only lead to a screen. */
    async choose(...names) {
      for (const name of names) await button(name).dispatchEvent("click");
    },
    async check(answer) {
      await this.choose("More", "Check an answer");
      await page.getByLabel("Moves from the start").fill(answer);
      await this.choose("Check");
    },
    slide: (...numbers) => slide(page, ...numbers),
    sees: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
    reaches: (tiles) => until(board, tiles),
    /** One field of the detail of each event of a type. */
    heard: (type, field) =>
      page.evaluate(
        ([type, field]) =>
          globalThis.heard
            .filter((event) => event.type === type)
            .map(({ detail }) => detail[field]),
        [type, field],
      ),
    set: (name, value) =>
      element.evaluate((node, pair) => node.setAttribute(...pair), [name, value]),
    move: (moves) => element.evaluate((node, moves) => node.move(moves), moves),
    reset: () => element.evaluate((node) => node.reset()),
    /** Moves a clock that was installed with `stopClock`. */
    wait: (ms) => page.clock.fastForward(ms),
    /** From here on the page's time passes only by `wait`, so a playback stays where it is. */
    async stopClock(time = "2026-03-14T12:00:00") {
      await page.clock.install({ time: new Date(time) - 3_600_000 });
      await page.clock.pauseAt(time);
    },
    async shows(tiles) {
      assert.equal(await board(), tiles);
      const cells = await page.getByRole("gridcell").allTextContents();
      assert.equal(cells.map((text) => text.trim() || 0).join(""), tiles);
    },
  };
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags a real finger, which the browser may take for a scroll. */
export async function swipe(page, locator, across, down) {
  const { x, y } = await centre(locator);
  const input = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    input.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (const share of [0.2, 0.4, 0.6, 0.8, 1]) {
    await touch("touchMove", { x: x + across * share, y: y + down * share });
  }
  await touch("touchEnd");
}

/** Drops a file on the board. */
export async function drop({ page, grid }, { name, mimeType, buffer }) {
  const dataTransfer = await page.evaluateHandle(
    ([name, type, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name, { type }));
      return transfer;
    },
    [name, mimeType, [...buffer]],
  );
  await grid.dispatchEvent("drop", { dataTransfer });
}

/** A photo five squares wide and three high, whose red gives the column and green the row. */
export async function widePhoto(page) {
  const bytes = await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(500, 300);
    const context = canvas.getContext("2d");
    for (let square = 0; square < 15; square++) {
      const [row, col] = [Math.floor(square / 5), square % 5];
      context.fillStyle = `rgb(${col * 50} ${row * 50} 0)`;
      context.fillRect(col * 100, row * 100, 100, 100);
    }
    return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
  });
  return { name: "wide.png", mimeType: "image/png", buffer: Buffer.from(bytes) };
}

/** For each cell, the row and column of the photo's square that it shows. */
export async function squares({ grid }) {
  await grid.locator("canvas").first().waitFor();
  return grid.locator("canvas").evaluateAll((canvases) =>
    canvases
      .map((canvas) => {
        const [red, green] = canvas.getContext("2d").getImageData(20, 20, 1, 1).data;
        return `${Math.round(green / 50)}${Math.round(red / 50)}`;
      })
      .join(" "),
  );
}
