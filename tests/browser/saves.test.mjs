// Nothing that a person has done in the app is lost: not by a reload, a link or a second tab.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, openTab, press, shown, slide, stateOf, until } from "./harness.mjs";

const playLink = (start) => `#v=1&view=play&size=3x3&start=${[...start]}&goal=1,2,3,4,5,6,7,8,0`;
const SAMPLE = playLink("130425786");
const LAB = `${playLink("413026758").replace("play", "search")}&algorithm=bfs&order=RLDU`;

const gameOf = (page) => stateOf(page, "sliding-puzzle");
const labOf = (page) => stateOf(page, "puzzle-search");
const movesOf = async (page) => (await gameOf(page)).done.join("");

/** Opens the app in another tab of the same browser. */
async function newTab(page, hash = "") {
  const tab = await page.context().newPage();
  await tab.goto(page.url().replace(/#.*/, hash));
  return tab;
}

const unfinishedGames = (page) =>
  page.getByRole("group", { name: "Unfinished games" }).getByRole("button");

test("a tab saves only what was changed in it, and follows the other's moves and settings", async (t) => {
  const first = await open(t, SAMPLE);
  await slide(first, 5, 6);
  const second = await newTab(first, SAMPLE);
  await slide(second, 8, 7, 4, 2, 6, 8);
  await press(second, "中文");
  await until(() => movesOf(first), "DDLLURRD");
  await press(first, "English", "More");
  await first.getByLabel("Show the timer").uncheck();
  await until(async () => (await gameOf(second)).settings.timer, false);
  await slide(second, 7);
  await until(() => movesOf(first), "DDLLURRDL");
  await first.reload();
  assert.equal(await movesOf(first), "DDLLURRDL");
  assert.equal((await gameOf(first)).settings.timer, false);
});

test("a tab that has missed the other's changes overwrites none of them", async (t) => {
  const init = () => addEventListener("storage", (event) => event.stopImmediatePropagation());
  const first = await open(t, SAMPLE, { init });
  await slide(first, 5);
  const second = await newTab(first, SAMPLE);
  await slide(second, 6, 8);
  await press(second, "More");
  await second.getByLabel("Show the timer").uncheck();
  await slide(first, 2);
  await first.reload();
  assert.equal((await gameOf(first)).settings.timer, false);
  assert.equal(await movesOf(first), "DL");
  await press(first, "New game");
  await unfinishedGames(first).click();
  assert.equal(await movesOf(first), "DDL");
});

test("a link that is only looked at does not displace the game in hand", async (t) => {
  const page = await open(t, SAMPLE);
  await slide(page, 5, 6);
  for (const link of [playLink("123405786"), `${SAMPLE}&moves=LD`]) {
    const visit = await newTab(page, link);
    assert.equal(await shown(visit), "123405786");
    await visit.close({ runBeforeUnload: true });
  }
  assert.equal(await movesOf(await newTab(page)), "DD");
});

test("playing on from a link's moves keeps one's own game of that puzzle", async (t) => {
  const page = await open(t, SAMPLE);
  await slide(page, 5, 6);
  await page.goto(`${page.url()}&moves=LD`);
  await until(() => movesOf(page), "LD");
  await page.goBack();
  await until(() => movesOf(page), "DD");
  await page.goForward();
  await until(() => movesOf(page), "LD");
  await slide(page, 4);
  await page.reload();
  assert.equal(await movesOf(page), "LDL");
  for (const moves of ["DD", "LDL"]) {
    await press(page, "New game");
    await unfinishedGames(page).click();
    assert.equal(await movesOf(page), moves);
  }
});

test("entering a board again brings back its moves", async (t) => {
  const page = await open(t, SAMPLE);
  await slide(page, 5, 6);
  await press(page, "Shuffle", "Edit board");
  await page.getByLabel("Start as text").fill("130425786");
  await press(page, "Apply");
  await page.reload();
  assert.equal(await movesOf(page), "DD");
});

test("watching many solutions does not push an unfinished game off the list", async (t) => {
  const page = await open(t, SAMPLE);
  await slide(page, 5, 6);
  await page.$eval("sliding-puzzle", async (game) => {
    for (let count = 0; count < 35; count++) {
      game.shuffle();
      game.solve();
      await game.updateComplete;
    }
  });
  assert.equal(await movesOf(await newTab(page, SAMPLE)), "DD");
});

test("a solution that is being followed is still open after a reload", async (t) => {
  const page = await open(t, SAMPLE);
  await press(page, "Edit board");
  await page.getByLabel("Start as text").fill("413026758");
  await press(page, "Apply", "Solve", "Next", "Next");
  const board = await shown(page);
  await page.reload();
  assert.equal(await shown(page), board);
  await press(page, "Next", "Next", "Next");
  assert.equal(await shown(page), "123456780");
});

test("wins in two tabs are both among the records after a reload", async (t) => {
  const first = await open(t, SAMPLE);
  const second = await newTab(first, playLink("123405786"));
  await slide(first, 3, 2, 5, 6);
  await slide(second, 5, 6);
  const wins = async () => (await gameOf(first)).records.map(({ moves }) => moves);
  await until(wins, [4, 2]);
  await first.reload();
  assert.deepEqual(await wins(), [4, 2]);
});

test("the lab's boards, rules and step outlast a reload in Play, and the plain address", async (t) => {
  const page = await open(t, SAMPLE);
  await slide(page, 5);
  await page.goto(page.url().replace(/#.*/, LAB));
  await press(page, "Step", "Step");
  const lab = await labOf(page);
  assert.equal(lab.step, 2);
  await openTab(page, "Play");
  await page.reload();
  await openTab(page, "Search");
  assert.deepEqual(await labOf(page), lab);

  const later = await newTab(page);
  await openTab(later, "Search");
  assert.deepEqual(await labOf(later), lab);
  await openTab(later, "Play");
  assert.equal(await movesOf(later), "D");
});

test("a link to the lab replaces one's own search and rows only once it is used", async (t) => {
  const page = await open(t, `${LAB}&step=2&data.compare=dfs`);
  const own = await labOf(page);
  const labOfNextVisit = async () => {
    const later = await newTab(page);
    await openTab(later, "Search");
    return labOf(later);
  };
  const visit = await newTab(page, `${SAMPLE.replace("play", "search")}&data.compare=ucs`);
  const linked = await labOf(visit);
  await openTab(visit, "Play");
  await openTab(visit, "Search");
  assert.deepEqual(await labOf(visit), linked);
  assert.deepEqual(await labOfNextVisit(), own);
  await press(visit, "Step");
  await until(async () => (await labOf(page)).data, linked.data);
  assert.deepEqual(await labOfNextVisit(), { ...linked, step: 1 });
});

test("Compare's rows reach a second tab, the save and the link", async (t) => {
  const first = await open(t, LAB);
  const second = await newTab(first, LAB);
  await press(first, "Compare", "Add current settings", "Close");
  const { data } = await labOf(first);
  assert.match(data.compare, /RLDU/);
  await until(async () => (await labOf(second)).data, data);
  await press(second, "Step");
  assert.deepEqual((await labOf(await newTab(first))).data, data);
  assert.deepEqual((await labOf(await open(t, first.url()))).data, data);
});

/** Numbers below a limit, in the same order for the same seed. */
function randomNumbers(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
}

/** Clicks one of the controls that a person could reach, and gives its name. */
function clickAnyControl(choice) {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((node) => [
      node,
      ...(node.shadowRoot ? within(node.shadowRoot) : []),
    ]);
  const all = within(document);
  const modal = all.findLast((node) => node.matches("dialog:modal"));
  const dialogHost = modal?.getRootNode().host;
  const reachable = !modal
    ? all
    : [...within(modal), ...(dialogHost?.matches("tilepath-dialog") ? within(dialogHost) : [])];
  const nameOf = (node) => (node.ariaLabel ?? node.closest("label, button").textContent).trim();
  const controls = reachable
    .filter(
      (node) =>
        node.matches("button:not([aria-disabled]), [type=checkbox]") && node.checkVisibility(),
    )
    .filter(
      (node) => !/中文|Download|Save|Copy|Open file|Choose a photo|Full screen/.test(nameOf(node)),
    );
  const control = controls[choice % controls.length];
  control.click();
  return nameOf(control);
}

/** Does one thing at random, and says what. Some turns go back to the player's game. */
async function takeTurn(page, random) {
  const roll = random(12);
  if (roll === 0) return page.reload().then(() => "reload");
  if (roll < 3) {
    await page.goto(page.url().replace(/#.*/, SAMPLE));
    await page.reload();
    if (roll === 1) return "the game's link";
    await press(page, "More", "Check an answer");
    await page.getByLabel("Moves from the start").fill("LDRD");
    await press(page, "Check");
    return "an answer";
  }
  const name = await page.evaluate(clickAnyControl, random(1000));
  // Undo and Restart are the player's own way of giving moves up, so Redo takes them back.
  const redo = page.getByRole("button", { name: "Redo", exact: true, disabled: false });
  const redoOnce = (buttons) => buttons.map((button) => button.click()).length;
  if (/^(Undo|Restart)$/.test(name)) await until(() => redo.evaluateAll(redoOnce), 0);
  return name;
}

/** Whether a game has these moves, made or ready for Redo. */
function holdsMoves({ start, done, undone }, moves) {
  return start.tiles.join("") === "130425786" && [...done, ...undone].join("").startsWith(moves);
}

for (const seed of [20_261, 77_003]) {
  test(`whatever is pressed, the player's moves can be had back (seed ${seed})`, async (t) => {
    const random = randomNumbers(seed);
    const tabs = [await open(t, SAMPLE, { reducedMotion: "reduce" })];
    await slide(tabs[0], 5, 6, 8, 7, 4);
    tabs.push(await newTab(tabs[0]));
    const log = [];
    for (let turn = 0; turn < 50; turn++) {
      log.push(await takeTurn(tabs[random(2)], random));
      const { games } = await tabs[0].evaluate(() => JSON.parse(localStorage.tilepath));
      assert.ok(
        games.some((game) => holdsMoves(game, "DDLLU")),
        log.join(", "),
      );
    }
    const later = await newTab(tabs[0], SAMPLE);
    assert.ok(holdsMoves(await gameOf(later), "DDLLU"), log.join(", "));
  });
}
