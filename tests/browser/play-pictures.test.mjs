import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, host, open } from "./harness.mjs";
import { app, drop, GOAL, puzzle, SAMPLE } from "./play-helpers.mjs";

/** A photo five squares wide and three high, whose red gives the column and green the row. */
async function widePhoto(page) {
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
async function squares({ grid }) {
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

test("a wide photo is cropped to the board, and its pieces follow the tiles", async (t) => {
  const game = await app(t, SAMPLE, { reducedMotion: "reduce" });
  await game.press("Picture");
  await game.page.getByLabel("Choose a photo").setInputFiles(await widePhoto(game.page));
  await game.button("Photo").waitFor();
  await assertAccessible(game.page);
  await game.press("Close");
  assert.equal(await squares(game), "01 03 23 11 02 12 21 22 13");
  await game.slide(3);
  assert.equal(await squares(game), "01 23 03 11 02 12 21 22 13");
});

test("the last piece of a dropped photo fills in on winning", async (t) => {
  const game = await app(t, "123456708", { reducedMotion: "reduce" });
  await drop(game, await widePhoto(game.page));
  const opacity = () =>
    game
      .tile("blank")
      .locator("canvas")
      .evaluate((piece) => getComputedStyle(piece).opacity);
  assert.equal(await opacity(), "0");
  await game.slide(8);
  assert.equal(await opacity(), "1");
});

test("a file that is not a picture gets a message, and leaves the game as it was", async (t) => {
  const game = await app(t, SAMPLE);
  await game.slide(3);
  await drop(game, await widePhoto(game.page));
  const before = await squares(game);
  await drop(game, { name: "<b>.png", mimeType: "image/png", buffer: Buffer.from("not one") });
  await game.sees("“<b>.png” is not a picture");
  await game.press("Close");
  await game.shows("103425786");
  assert.equal(await squares(game), before);
  await game.press("Hint");
  assert.equal(await game.page.getByRole("alert").count(), 0);
});

test("an SVG is a picture", async (t) => {
  const game = await app(t, GOAL);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 3">
    <path d="M0 0h3v3H0z"/><path d="M0 0h1v3H0z" fill="#640000"/></svg>`;
  await drop(game, { name: "flag.svg", mimeType: "image/svg+xml", buffer: Buffer.from(svg) });
  assert.equal(await squares(game), "02 00 00 02 00 00 02 00 00");
});

test("the image attribute dresses the tiles for any goal and size, and a missing image is reported", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE} image=missing.png`);
  await game.sees("The image “missing.png” could not be loaded.");
  assert.deepEqual(await game.heard("puzzle-error", "code"), ["bad-option"]);
  await game.set("image", host((await widePhoto(game.page)).buffer, "image/png"));
  assert.equal(await squares(game), "01 03 23 11 02 12 21 22 13");
  assert.equal(await game.page.getByRole("alert").count(), 0);
  await game.set("goal", "blank-first");
  assert.equal(await squares(game), "02 11 01 12 03 13 22 23 21");
  await game.set("board", "1 0 2 3 4/5 6 7 8 9/10 11 12 13 14");
  assert.equal(await squares(game), "01 00 02 03 04 10 11 12 13 14 20 21 22 23 24");
});

test("no two pieces of the built-in picture look alike, even at 10×10", async (t) => {
  const tiles = Array.from({ length: 100 }, (_, cell) => cell);
  const page = await open(t, `#v=1&view=play&size=10x10&start=${tiles}&goal=${tiles}`);
  for (const name of ["Picture", "Harbour", "Close"])
    await page.getByRole("button", { name }).click();
  const pieces = await page
    .getByRole("grid")
    .first()
    .locator("canvas")
    .evaluateAll((canvases) =>
      canvases.map((canvas) => {
        const context = new OffscreenCanvas(12, 12).getContext("2d");
        context.imageSmoothingQuality = "high";
        context.drawImage(canvas, 0, 0, 12, 12);
        return [...context.getImageData(0, 0, 12, 12).data];
      }),
    );
  assert.ok(pieces.length >= 99);
  const apart = (one, other) => Math.hypot(...one.map((value, index) => value - other[index])) / 12;
  const least = Math.min(
    ...pieces.flatMap((one, index) => pieces.slice(0, index).map((other) => apart(one, other))),
  );
  assert.ok(least > 20, `the closest two differ by ${least} of 255 a pixel`);
});
