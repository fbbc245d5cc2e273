// What the game does only in the app: it fills a phone, keeps results, and takes photos.

import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "../../dist/tilepath.js";
import { assertAccessible, PHONE, until } from "./harness.mjs";
import { app, drop, GOAL, SAMPLE, squares, swipe, widePhoto } from "./play-helpers.mjs";

const phone = (width, height) => ({
  ...PHONE,
  viewport: { width, height },
  reducedMotion: "reduce",
});

test("on a phone the board and the buttons hold still, and all is in view at every shape", async (t) => {
  const game = await app(t, SAMPLE, phone(390, 664));
  const { page } = game;
  const overflow = () =>
    page.evaluate(({ documentElement: all } = document) => [
      all.scrollWidth - innerWidth,
      all.scrollHeight - innerHeight,
    ]);
  const places = () => Promise.all([game.grid.boundingBox(), game.button("Undo").boundingBox()]);
  const atFirst = await places();
  const holdsStill = async (text) => {
    await game.sees(text);
    assert.deepEqual([await places(), await overflow()], [atFirst, [0, 0]], `${text}`);
  };
  for (const name of ["New game", "Today's puzzle", "Undo"]) {
    assert.ok((await game.button(name).boundingBox()).y > 500, name);
  }
  await game.stopClock();
  await game.choose("Hint");
  await holdsStill("Slide 3");
  await game.choose("Teach me");
  const nextMove = await game.button("Next move").boundingBox();
  await game.choose("Next move", "Next move");
  await holdsStill("Now slide");
  assert.deepEqual(await game.button("Next move").boundingBox(), nextMove);
  await game.check("LRLDRD");
  await holdsStill("1 move wasted");
  await game.choose("Back to my game", "Restart", "Solve");
  await holdsStill("Shortest: 4");
  await game.reset();
  await game.move("LDRD");
  await holdsStill("Next puzzle");
  await game.choose("New game", "6×6", "Start", "Solve");
  await game.wait(300);
  await holdsStill("Stop");

  await page.setViewportSize({ width: 320, height: 568 });
  await game.choose("More");
  await page.getByLabel("Show the moves left").dispatchEvent("click");
  for (const size of ["2x2", "3x3", "4x3", "10x2", "2x10", "10x10"]) {
    await game.set("size", size);
    assert.deepEqual(await overflow(), [0, 0], size);
  }
  const colours = await game.grid
    .locator(".tile:not(.home, .blank)")
    .evaluateAll((tiles) =>
      tiles.map(
        (tile) => `${Math.ceil(tile.textContent / 10)} ${getComputedStyle(tile).backgroundColor}`,
      ),
    );
  const distinct = (texts) => new Set(texts).size;
  assert.deepEqual(
    [distinct(colours), distinct(colours.map((text) => text.slice(2).trim()))],
    [10, 10],
  );
});

test("a swipe anywhere on the board slides a tile that way, and never scrolls", async (t) => {
  const game = await app(t, SAMPLE, phone(390, 400));
  await swipe(game.page, game.tile(4), 60, 0);
  await swipe(game.page, game.tile(7), 0, -60);
  await swipe(game.page, game.tile("blank"), -60, 0);
  await game.shows("123450786");
  assert.equal(await game.page.evaluate(() => scrollY), 0);
});

test("a typed board is followed step by step, and Apply with no change keeps the game", async (t) => {
  const game = await app(t, "123456708");
  await game.choose("Edit board");
  await game.page.getByRole("textbox").first().click();
  await game.page.keyboard.type("1 3 0\n4 2 5\n7 8 6");
  await game.press("Apply", "Solve");
  await game.sees("Slide 3 right. 4 to go");
  assert.equal(await game.grid.locator(".hint, .later").count(), 4);
  await game.press("Next");
  await game.slide(2);
  await game.choose("Edit board", "Apply", "Next", "Next");
  assert.deepEqual(await game.page.getByRole("listitem").allInnerTexts(), ["3", "2", "5", "6"]);
  const boards = (await game.heard("puzzle-move", "board")).map(({ tiles }) => tiles.join(""));
  assert.deepEqual(boards, ["103425786", "123405786", "123450786", GOAL]);
});

test("today's result is copied, Records opens from a win, and New game lists what is unfinished", async (t) => {
  const game = await app(t, SAMPLE, {
    permissions: ["clipboard-read", "clipboard-write"],
    reducedMotion: "reduce",
  });
  await game.stopClock();
  await game.move("DD");
  await game.press("Today's puzzle");
  await game.sees("March 14 · Par");
  await game.move((await solve(await game.board())).moves);
  await game.press("Copy result");
  const copied = () => game.page.evaluate(() => navigator.clipboard.readText());
  await until(async () => /^Tilepath 2026-03-14: .* 1-day streak$/.test(await copied()));
  await game.choose("Records");
  await game.sees("3×3 · Daily");
  await game.choose("Close", "New game");
  await game.page.getByRole("button", { name: /3×3 2 moves/ }).click();
  await game.shows("135426780");
  // The page notices a new day by itself.
  const streak = () => game.button("Today's puzzle").getAttribute("title");
  assert.equal(await streak(), "1-day streak");
  await game.wait(2 * 24 * 3_600_000);
  await until(streak, null);
});

test("a photo is cropped to the board, and its pieces are on the tiles, the editor and the pad", async (t) => {
  const game = await app(t, SAMPLE, { reducedMotion: "reduce" });
  const { page } = game;
  await game.choose("Picture");
  await page.getByLabel("Choose a photo").setInputFiles(await widePhoto(page));
  await game.button("Photo").waitFor();
  await assertAccessible(page);
  await game.choose("Close");
  assert.equal(await squares(game), "01 03 23 11 02 12 21 22 13");
  await game.choose("Edit board");
  assert.equal(
    await squares({ grid: page.getByRole("grid", { name: "Start" }) }),
    "01 03 23 11 02 12 21 22 13",
  );
  await game.choose("3×3");
  await page.getByRole("combobox", { name: "Goal" }).selectOption("Blank top right");
  assert.equal(await squares({ grid: page.locator(".keys") }), "01 02 11 12 13 21 22 23");
  await game.choose("Close");

  await game.move("L");
  await drop(game, { name: "<b>.png", mimeType: "image/png", buffer: Buffer.from("not one") });
  await game.sees("“<b>.png” is not a picture");
  await game.choose("Close");
  assert.equal(await squares(game), "01 23 03 11 02 12 21 22 13");
  assert.equal(await page.getByRole("alert").count(), 0);

  const lastPiece = game.tile("blank").locator("canvas");
  const opacity = () => lastPiece.evaluate((piece) => getComputedStyle(piece).opacity);
  assert.equal(await opacity(), "0");
  await game.move("DRD");
  assert.equal(await opacity(), "1");

  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 3">
    <path d="M0 0h3v3H0z"/><path d="M0 0h1v3H0z" fill="#640000"/></svg>`;
  await drop(game, { name: "flag.svg", mimeType: "image/svg+xml", buffer: Buffer.from(svg) });
  await until(() => squares(game), "02 00 00 02 00 00 02 00 00");
});

test("no two pieces of the built-in picture look alike, even at 10×10", async (t) => {
  const game = await app(t, SAMPLE);
  const { page } = game;
  await game.choose("Picture", "Harbour", "Close");
  await game.set("size", "10x10");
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
