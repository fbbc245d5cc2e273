// `<puzzle-search>` as a page's author meets it: attributes, properties and methods.

import assert from "node:assert/strict";
import { test } from "node:test";
import { search } from "../../dist/tilepath.js";
import { embed, host, press, until } from "./harness.mjs";
import {
  CLASSIC,
  counts,
  drawn,
  heard,
  isInside,
  lab,
  position,
  sentence,
  set,
} from "./lab-driver.mjs";

const call = (page, method) =>
  page.$eval("puzzle-search", (element, name) => element[name](), method);
const stepOf = (page) => set(page, {});

test("controls chooses between the whole lab, the tree with its bar, and the tree alone", async (t) => {
  const page = await lab(t, `${CLASSIC} controls="none" step="2"`);
  const parts = async () => [
    await drawn(page),
    await page.locator(".caption").count(),
    await page.getByRole("button", { name: /^(Step|Rules)$/ }).allInnerTexts(),
  ];
  assert.deepEqual(await parts(), [8, 0, []]);
  assert.equal(await page.getByRole("button").count(), 0);
  await set(page, { controls: "playback" });
  assert.deepEqual(await parts(), [8, 1, ["Step"]]);
  await set(page, { controls: "" });
  assert.deepEqual(await parts(), [8, 1, ["Rules", "Step"]]);
});

test("step goes to a number or to the end, and reads the step on show", async (t) => {
  const page = await lab(t, `${CLASSIC} step="end"`);
  assert.deepEqual([await stepOf(page), await counts(page)], [6, "11 5"]);
  assert.equal(await set(page, { step: 2 }), 2);
  await press(page, "Step");
  assert.equal(await stepOf(page), 3);
  assert.equal(await set(page, { step: 2 }), 2);
  assert.equal(await set(page, { step: 99 }), 6);
  assert.equal(await set(page, { algorithm: "bfs", step: "end" }), 26);
  assert.equal(await set(page, { stepSize: "action", step: 1 }), 1);
  assert.match(await sentence(page), /^Took S0/);
  assert.equal(await set(page, { step: null }), 0);
  await page.$eval("puzzle-search", (element) => element.step--);
  assert.equal(await stepOf(page), 0);
});

test("a bad step, step-size or controls is named, and the lab comes back once it is mended", async (t) => {
  const page = await lab(t, CLASSIC);
  for (const [name, attribute] of [
    ["step", "step"],
    ["stepSize", "step-size"],
    ["controls", "controls"],
  ]) {
    assert.equal(await set(page, { [name]: "1.5" }), undefined);
    assert.match(await page.getByRole("alert").innerText(), new RegExp(`${attribute}.*"1.5"`, "i"));
    assert.equal(await set(page, { [name]: undefined }), 0);
  }
  assert.deepEqual(await heard(page, "puzzle-error"), Array(3).fill("bad-option"));
  await until(() => drawn(page), 1);
});

test("each search option is an attribute and a property", async (t) => {
  const page = await lab(
    t,
    `${CLASSIC} ties="board" shorter-path="ignore" beam-width="2" order=""`,
  );
  const read = ({ ties, shorterPath, beamWidth, order }) => [ties, shorterPath, beamWidth, order];
  assert.deepEqual(await page.$eval("puzzle-search", read), ["board", "ignore", 2, undefined]);

  const options = {
    algorithm: "astar",
    heuristic: "gaschnig",
    weight: 1.5,
    depthLimit: 7,
    beamWidth: 4,
    order: "DRUL",
    goalTest: "generate",
    duplicates: "closed",
    ties: "newest",
    shorterPath: "replace",
    nodeLimit: 900,
  };
  const [board, goal] = [
    [
      [4, 1, 2],
      [5, 0, 3],
    ],
    { rows: 2, cols: 3, tiles: [1, 2, 3, 4, 5, 0] },
  ];
  await set(page, { ...options, board, goal, size: "2x3", step: "end" });
  assert.deepEqual(await heard(page, "search-done"), [search(board, { ...options, goal }).run()]);
});

test("the heuristic may be a function, and one that throws is shown and reported", async (t) => {
  const page = await lab(t, `${CLASSIC} step="end"`);
  await page.$eval("puzzle-search", (element) => {
    element.heuristic = ({ tiles }, goal) =>
      tiles.filter((tile, cell) => tile && tile !== goal.tiles[cell]).length;
  });
  const { generated, expanded } = search("283164705", {
    goal: "spiral",
    heuristic: "misplaced",
  }).run();
  await until(() => counts(page), `${generated} ${expanded}`);

  await page.$eval("puzzle-search", (element) => {
    element.heuristic = ({ tiles }) => {
      if (tiles[0] === 0) throw new Error("No corners");
      return 0;
    };
  });
  assert.equal(await page.getByRole("alert").innerText(), "No corners");
  assert.equal((await heard(page, "puzzle-error")).length, 1);
  assert.equal(await set(page, { heuristic: "manhattan" }), 6);
});

test("a heuristic may read its element's step, and is told not to drive its own search", async (t) => {
  const page = await lab(t, `${CLASSIC} step="3"`);
  await page.$eval("puzzle-search", (element) => {
    element.heuristic = () => {
      if (element.step === 3) element.pause();
      return 0;
    };
  });
  assert.match(await page.getByRole("alert").innerText(), /calls its own search/);
  assert.equal(await set(page, { heuristic: "manhattan" }), 3);
});

test("autoplay, play and pause drive the search by the clock", async (t) => {
  const page = await embed(t, "");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000_000);
  await page.$eval("main", (main) => {
    main.innerHTML = '<puzzle-search autoplay="false"></puzzle-search>';
  });
  await until(() => page.getByRole("slider").getAttribute("max"), "6");
  const after = async (milliseconds) => {
    await page.clock.runFor(milliseconds);
    return stepOf(page);
  };
  assert.equal(await after(2000), 0);
  await page.$eval("puzzle-search", (element) => element.setAttribute("autoplay", ""));
  assert.equal(await after(2000), 2);
  await call(page, "pause");
  assert.equal(await after(2000), 2);
  await call(page, "play");
  assert.equal(await after(9000), 6);
  await call(page, "play");
  assert.equal(await after(500), 1);
  await set(page, { autoplay: false });
  assert.equal(await after(2000), 1);

  await page.$eval("puzzle-search", (element) => {
    Object.assign(element, { algorithm: "bfs", step: 20 }).play();
  });
  assert.equal(await after(100), 21);
});

test("reveal.js's scroll and print views hide no figure, though they leave its slide marked hidden", async (t) => {
  const slide = (view, attributes) =>
    `<div class="${view}"><section hidden aria-hidden="true"><puzzle-search ${attributes}></puzzle-search></section></div>`;
  const sheet = host("section { display: block } .pdf-page { margin-top: 300vh }", "text/css");
  const long = 'board="724506831" goal="blank-first" heuristic="misplaced" step="end"';
  const page = await embed(t, slide("scroll-page", "autoplay") + slide("pdf-page", long), {
    head: `<link rel="stylesheet" href="${sheet}">`,
  });
  await until(() => page.$$eval("puzzle-search", (all) => all.every(({ step }) => step > 0)));
  await page.locator(".pdf-page .solved").waitFor();
});

test("given a height, the lab fits it with Step and the tree in sight", async (t) => {
  const page = await lab(t, `${CLASSIC} step="3"`, { reducedMotion: "reduce" });
  const element = page.locator("puzzle-search");
  const sizes = [
    ["full", 700, 400],
    ["full", 1100, 400],
    ["full", 390, 640],
    ["playback", 320, 300],
    ["playback", 320, 200],
    ["playback", 700, 200],
    ["none", 300, 200],
  ];
  for (const [controls, width, height] of sizes) {
    await set(page, { controls, style: `width: ${width}px; height: ${height}px` });
    const overflow = await page
      .locator(".frame")
      .evaluate((frame) => [
        frame.scrollWidth - frame.clientWidth,
        frame.scrollHeight - frame.clientHeight,
      ]);
    assert.deepEqual(overflow, [0, 0], `${controls} ${width}`);
    const tree = controls === "playback" && height === 200 ? ".view" : ".node.current";
    await until(() => isInside(page.locator(`.frame, .bar, ${tree}`), element));
  }
});

test("a key that steps the search does not reach the page, and any other does", async (t) => {
  const page = await lab(t, `${CLASSIC} controls="playback"`);
  await page.evaluate(() => {
    globalThis.keys = [];
    document.addEventListener("keydown", ({ key }) => keys.push(key));
  });
  await page.getByRole("img", { name: "Search tree" }).focus();
  for (const key of ["ArrowRight", "PageDown", "+", "n"]) await page.keyboard.press(key);
  assert.deepEqual([await position(page), await page.evaluate(() => keys)], ["2", ["n"]]);
});

test("a board that turns unsolvable before its tree is drawn shows the parity argument", async (t) => {
  const page = await lab(t, CLASSIC);
  await page.$eval("puzzle-search", (old) => {
    const element = document.createElement("puzzle-search");
    old.replaceWith(element);
    element.pause();
    Object.assign(element, { board: "283164705", goal: "standard" }).pause();
  });
  await page.locator(".parity").waitFor();
});
