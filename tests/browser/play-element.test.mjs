// <sliding-puzzle> as a page's author sees it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { scramble } from "../../dist/tilepath.js";
import { assertAccessible, host, PHONE, shown, until } from "./harness.mjs";
import { GOAL, puzzle, SAMPLE, squares, widePhoto } from "./play-helpers.mjs";

test("a bad attribute shows its message until it is mended", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`);
  const faults = [
    ["board", "113425786", "bad-tiles", SAMPLE],
    ["goal", "1230", "size-mismatch", "standard"],
    ["controls", "<b>some</b>", "bad-option", "full"],
  ];
  for (const [name, bad, code, good] of faults) {
    await game.set(name, bad);
    await game.page.getByRole("alert").waitFor();
    assert.equal((await game.heard("puzzle-error", "code")).at(-1), code);
    await game.set(name, good);
    await game.shows(SAMPLE);
  }
  assert.equal((await game.heard("puzzle-error", "code")).length, faults.length);
});

test("a page without WebAssembly is told so", async (t) => {
  const game = await puzzle(t, "", { csp: "default-src 'self'", allowViolations: true });
  await game.sees("This puzzle needs WebAssembly");
});

test("each set of controls keeps the game, and a readonly board ignores the reader", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE} controls=none`);
  const buttons = (name) => game.page.getByRole("button", { name }).count();
  assert.equal(await buttons(), 0);
  await game.slide(3);
  await game.set("controls", "full");
  await game.choose("Undo");
  await game.shows(SAMPLE);

  // The playback bar holds the solution, and finds a new one after a move by hand.
  await game.reset();
  await game.set("controls", "playback");
  assert.equal(await buttons("Solve"), 0);
  await game.press("Step");
  await game.shows("103425786");
  await game.slide(1);
  await game.press("Play");
  await game.reaches(GOAL);
  assert.deepEqual(await game.heard("puzzle-solved", "moves"), ["LLRDRD"]);

  await game.element.evaluate((node) =>
    Object.assign(node, { board: "123456708", controls: "full", readonly: true }),
  );
  await game.slide(8);
  await game.button("Solve").press("ArrowLeft");
  await game.shows("123456708");
  assert.equal(await buttons(/Shuffle|Undo|Edit/), 0);
  await game.choose("Solve");
  await game.reaches(GOAL);
  await game.set("readonly", "false");
  await game.slide(6);
  await game.shows("123450786");
});

test("each attribute has a property, and a method acts on those set just before it", async (t) => {
  const game = await puzzle(t, "");
  const options = { size: "3x4", goal: "spiral", seed: 7 };
  const outsideThePage = await game.page.evaluate(
    (options) => Object.assign(document.createElement("sliding-puzzle"), options).current,
    options,
  );
  assert.deepEqual(outsideThePage, scramble(options));

  const seen = await game.element.evaluate((node) => {
    const shown = () => node.current.tiles.join("");
    const after = (action) => [action(), shown()][1];
    Object.assign(node, { size: "2x3", goal: "blank-first", seed: 7, controls: "none" });
    const dealt = node.current;
    Object.assign(node, {
      size: null,
      goal: "",
      board: [
        [4, 1, 2],
        [5, 0, 3],
      ],
    });
    const boards = [after(() => node.move("L")), after(() => node.move("4 1"))];
    try {
      node.move("RUU");
    } catch ({ code }) {
      boards.push(code, shown());
    }
    boards.push(after(() => node.reset()));
    node.solve();
    return { dealt, boards };
  });
  assert.deepEqual(seen.dealt, scramble({ size: "2x3", goal: "blank-first", seed: 7 }));
  assert.deepEqual(seen.boards, ["412053", "102453", "illegal-move", "102453", "412503"]);
  await game.reaches("123450");

  await game.element.evaluate((node) => node.shuffle());
  assert.notEqual(await game.board(), "123450");
  assert.equal([...(await game.board())].sort().join(""), "012345");
});

test("the author's moves are played in place of the solver's, and need not solve", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE} moves="D L2" controls=playback autoplay=false`);
  await game.press("Step");
  await game.shows("135420786");
  await game.slide(6);
  await game.press("Play");
  await game.reaches("135042786");
  assert.equal((await game.heard("puzzle-move", "move")).join(""), "DDULL");

  await game.set("board", "213045786");
  await game.page.getByRole("alert").waitFor();
  assert.deepEqual(await game.heard("puzzle-error", "code"), ["illegal-move"]);
  await game.element.evaluate((node) => Object.assign(node, { moves: "RR", autoplay: true }));
  await game.reaches("213450786");
});

test("the element keeps its height during a search, and fits a height that it is given", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE} controls=playback`);
  const ownHeight = () => game.element.evaluate((node) => node.offsetHeight);
  const before = await ownHeight();
  await game.set("board", "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1");
  await game.page.getByRole("progressbar").waitFor();
  assert.equal(await ownHeight(), before);

  await game.element.evaluate(
    (node, board) => Object.assign(node, { board, controls: "full" }),
    SAMPLE,
  );
  for (const [controls, width, height, last] of [
    ["full", 700, 400, game.button("Solve")],
    ["full", 360, 480, game.button("Solve")],
    ["playback", 700, 300, game.button("Step")],
    ["none", 700, 200, game.grid],
  ]) {
    await game.set("controls", controls);
    await game.element.evaluate((node, size) => Object.assign(node.style, size), {
      width: `${width}px`,
      height: `${height}px`,
    });
    const frame = await game.element.boundingBox();
    for (const part of [game.grid, last]) {
      const box = await part.boundingBox();
      assert.ok(box.y >= frame.y && box.y + box.height <= frame.y + height, controls);
    }
    assert.ok((await game.grid.boundingBox()).height > 0.4 * height, controls);
    assert.equal(await game.element.evaluate((node) => node.scrollHeight), height);
  }
});

test("autoplay waits until it is seen, and stops on removal", async (t) => {
  // A second puzzle plays to its end, which gives the first the time to move if it is going to.
  const after = `<sliding-puzzle id="other" board=123405786 autoplay></sliding-puzzle>`;
  const { page } = await puzzle(t, "board=867254301 autoplay hidden", { after });
  await page.locator("#other").scrollIntoViewIfNeeded();
  await until(() => shown(page, "#other"), GOAL);
  assert.equal(await shown(page), "867254301");
  await page.evaluate(() => scrollTo(0, 0));
  const whileRemoved = await page.$eval("sliding-puzzle", async (node) => {
    node.hidden = false;
    await new Promise((moved) => node.addEventListener("puzzle-move", moved));
    node.remove();
    let moves = 0;
    node.addEventListener("puzzle-move", () => moves++);
    const other = document.getElementById("other");
    other.solve();
    await new Promise((solved) => other.addEventListener("puzzle-solved", solved));
    return moves;
  });
  assert.equal(whileRemoved, 0);
});

test("the language follows the nearest lang, across shadow roots", async (t) => {
  const game = await puzzle(t, "", { lang: "zh-Hans" });
  await game.button("打乱").waitFor();
  await game.element.evaluate((node) => {
    const wrapper = document.querySelector("main").appendChild(document.createElement("div"));
    wrapper.attachShadow({ mode: "open" }).append(node);
    wrapper.lang = "en-GB";
  });
  await game.button("Shuffle").waitFor();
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

test("axe finds nothing on any screen, on a light desktop or a dark phone", async (t) => {
  const head = '<meta name="color-scheme" content="light dark">';
  const game = await puzzle(t, `board=${SAMPLE}`, { head, reducedMotion: "reduce" });
  const { page } = game;
  const desktop = page.viewportSize();
  const audit = async (text) => {
    await game.sees(text);
    await assertAccessible(page);
    await Promise.all([
      page.emulateMedia({ colorScheme: "dark" }),
      page.setViewportSize(PHONE.viewport),
    ]);
    // The markup is the same, so only the rules about how it looks can differ.
    await assertAccessible(page, { runOnly: ["color-contrast", "scrollable-region-focusable"] });
    await Promise.all([page.emulateMedia({ colorScheme: "light" }), page.setViewportSize(desktop)]);
  };
  for (const [buttons, text] of [
    [["Hint"], "Slide 3"],
    [["Teach me"], "Watch this stage"],
    [["Teach me", "New game"], "Difficulty"],
    [["Close", "Show the goal"], "Goal"],
    [["Close", "More"], "Show the timer"],
    [["Check an answer", "Check"], "Moves from the start"],
    [["Close", "Solve"], "Shortest: 4"],
  ]) {
    await game.choose(...buttons);
    await audit(text);
  }
  await game.reset();
  await game.move("LLRDRD");
  await audit("Par 4");
  await game.choose("Replay");
  await audit("1 move wasted");
  assert.equal(await page.getByRole("listitem").nth(1).textContent(), "L wasted");
  await game.set("board", "812043765");
  await audit("unsolvable");
  await page.getByRole("button", { name: /spiral/ }).click();
  await game.choose("Solve");
  await game.sees("Shortest: 5");
});
