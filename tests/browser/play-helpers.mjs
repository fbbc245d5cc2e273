// Drives a <sliding-puzzle> as a player would.

import assert from "node:assert/strict";
import { embed, open, press, shown, slide, until } from "./harness.mjs";

/** Four moves from the goal: LDRD, which slides 3, 2, 5 and 6. */
export const SAMPLE = "130425786";
export const GOAL = "123456780";

/** A page with one puzzle, whose events are recorded. */
export async function puzzle(t, attributes, { after = "", ...options } = {}) {
  const init = () => {
    globalThis.heard = [];
    for (const type of ["puzzle-move", "puzzle-solved", "puzzle-error"]) {
      addEventListener(type, ({ detail }) => globalThis.heard.push({ type, detail }));
    }
  };
  const html = `<sliding-puzzle ${attributes}></sliding-puzzle>${after}`;
  return drive(await embed(t, html, { init, ...options }));
}

/** The app, at a link to a 3×3 board. */
export async function app(t, start, options) {
  const link = `#v=1&view=play&size=3x3&start=${[...start]}&goal=${[...GOAL]}`;
  return drive(await open(t, link, options));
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
    async check(answer) {
      await press(page, "More", "Check an answer");
      await page.getByLabel("Moves from the start").fill(answer);
      await press(page, "Check");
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
    /** Moves a clock that was installed with `stopClock`. */
    wait: (ms) => page.clock.fastForward(ms),
    /** From here on the page's time passes only by `wait`, so a playback stays where it is. */
    async stopClock(time = "2026-03-14T12:00:00") {
      await page.clock.install({ time: new Date(time) - 3_600_000 });
      await page.clock.pauseAt(time);
    },
    /** Starts a long solve with the clock stopped, so that its time limit cannot end it. */
    async startHardSolve() {
      await this.stopClock();
      await press(page, "Solve");
      await this.wait(300);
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
