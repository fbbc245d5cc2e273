// <sliding-puzzle> as a page's author and the app see it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { scramble } from "../../dist/tilepath.js";
import { assertAccessible, PHONE, shown, until } from "./harness.mjs";
import { GOAL, puzzle, SAMPLE } from "./play-helpers.mjs";

test("a seed deals the board that scramble gives, even before the element is in a page", async (t) => {
  const { page } = await puzzle(t, "");
  const options = { size: "3x4", goal: "spiral", seed: 7 };
  const dealt = await page.evaluate((options) => {
    const element = document.createElement("sliding-puzzle");
    for (const entry of Object.entries(options)) element.setAttribute(...entry);
    return element.current;
  }, options);
  assert.deepEqual(dealt, scramble(options));
});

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

test("changing the controls keeps the game", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE} controls=none`);
  assert.equal(await game.page.getByRole("button").count(), 0);
  await game.slide(3);
  await game.set("controls", "full");
  await game.press("Undo");
  await game.shows(SAMPLE);
});

test("playback controls hold the solution, and find a new one after a move by hand", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE} controls=playback`);
  assert.equal(await game.button("Solve").count(), 0);
  await game.press("Step");
  await game.shows("103425786");
  await game.slide(1);
  await game.press("Play");
  await game.reaches(GOAL);
  assert.deepEqual(await game.heard("puzzle-solved", "moves"), ["LLRDRD"]);
});

test("each attribute has a property, and a method acts on those set just before it", async (t) => {
  const game = await puzzle(t, "");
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

test("a readonly board ignores the reader's taps and keys, and still plays its solution", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE} readonly`);
  await game.slide(3);
  await game.button("Solve").press("ArrowRight");
  await game.shows(SAMPLE);
  assert.equal(await game.page.getByRole("button", { name: /Shuffle|Undo|Edit/ }).count(), 0);
  await game.press("Solve");
  await game.reaches(GOAL);
  await game.set("readonly", "false");
  await game.slide(6);
  await game.shows("123450786");
});

test("given a height, the element fits it, with the board and its buttons in view", async (t) => {
  const game = await puzzle(t, `board=${SAMPLE}`);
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
  const after = `<sliding-puzzle id="other" board=${SAMPLE} autoplay></sliding-puzzle>`;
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

for (const options of [{ colorScheme: "light" }, { colorScheme: "dark", ...PHONE }]) {
  test(`axe finds nothing on any screen when the page is ${options.colorScheme}`, async (t) => {
    const head = '<meta name="color-scheme" content="light dark">';
    const game = await puzzle(t, `board=${SAMPLE}`, { head, reducedMotion: "reduce", ...options });
    const screens = [
      [["Hint"], "Slide 3"],
      [["Teach me"], "Watch this stage"],
      [["Teach me", "New game"], "Difficulty"],
      [["Close", "Show the goal"], "Goal"],
      [["Close", "More"], "Show the timer"],
      [["Check an answer", "Check"], "Moves from the start"],
      [["Close", "Solve"], "Shortest: 4"],
    ];
    for (const [buttons, text] of screens) {
      await game.press(...buttons);
      await game.sees(text);
      await assertAccessible(game.page);
    }
    await game.press("Restart");
    await game.slide(3, 1, 1, 2, 5, 6);
    await assertAccessible(game.page);
    await game.press("Replay");
    await game.sees("1 move wasted");
    await assertAccessible(game.page);
  });
}

test("a puzzle with a playback bar keeps its height while its solution is searched for", async (t) => {
  const board = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";
  const game = await puzzle(t, `board="${SAMPLE}" controls=playback`);
  const height = () => game.element.evaluate((node) => node.offsetHeight);
  const before = await height();
  await game.set("board", board);
  await game.page.getByRole("progressbar").waitFor();
  assert.equal(await height(), before);
});
