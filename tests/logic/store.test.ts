// Saves of version 1 open whole, damage costs only what is damaged, and a file holds everything.

import { expect, test } from "vitest";
import { GAMES } from "../../www/src/app/pages/play/saved-games.js";
import { openBackup, writeBackup } from "../../www/src/app/store/backup.js";
import { List } from "../../www/src/app/store/list.js";
import stored from "../fixtures/stored-v1.json";
import whole from "../fixtures/stored-v1-whole.json";
import { openTab, play, SAMPLE, visit } from "./browser.js";

const holding = (save) =>
  new Map([["tilepath", typeof save === "string" ? save : JSON.stringify(save)]]);
const gamesIn = ({ store }) => new List(store, GAMES).all().map(({ data }) => data);
const dataIn = ({ store }, list) => store.items(list).map(({ data }) => data);

test.each([stored.save, whole.save])(
  "a pinned save keeps its games in order, and its settings",
  (save) => {
    const tab = visit(holding(save));
    const { picture, ...settings } = save.settings;
    expect(gamesIn(tab)).toMatchObject(save.games);
    expect(tab.model.stored).toMatchObject(save.games[0]);
    expect(tab.model.settings).toMatchObject(settings);
    expect(["picture", "locale"].map((name) => tab.store.get("setting", name)?.data)).toEqual([
      picture,
      save.locale,
    ]);
    expect(tab.notices).toEqual([]);
  },
);

test("a pinned save keeps its records, its search, Compare's rows and the homework set", () => {
  const texts = holding(whole.save);
  visit(texts);
  const tab = visit(texts);
  const { data, ...search } = whole.save.lab;
  expect(tab.player.results).toEqual(whole.save.records);
  expect(tab.player.unfinished().map(({ data }) => data.solution?.position)).toEqual([2]);
  expect(tab.searches.current).toEqual({ ...search, stepSize: "expansion" });
  expect(dataIn(tab, "compare")).toEqual([{ compare: data.compare, chart: "expanded" }]);
  expect(dataIn(tab, "homework")).toEqual([{ homework: data.homework }]);
  expect(tab.store.get("setting", "wideFigure")?.data).toBe(true);
});

test.each([
  {},
  null,
  { start: "11" },
  { ...whole.save.games[0], done: ["U"] },
  { ...whole.save.games[0], undone: "L" },
  { ...whole.save.games[0], elapsedMs: -1 },
  { ...whole.save.games[0], solution: { moves: "DD", lowerBound: 1, position: 0 } },
])("a damaged game costs only itself, is put aside, and is reported once", (damaged) => {
  const texts = holding({ ...whole.save, games: [damaged, ...whole.save.games] });
  const tab = visit(texts);
  expect(tab.notices).toEqual(["damagedSave"]);
  expect(gamesIn(tab)).toMatchObject(whole.save.games);
  expect([tab.player.results.length, tab.searches.current.step]).toEqual([3, 2]);
  expect([...texts.keys()].filter((key) => key.includes("unreadable"))).toHaveLength(1);
  expect(visit(texts).notices).toEqual([]);
});

test("a damaged setting, record or search costs only itself", () => {
  const { settings, records } = whole.save;
  const tab = visit(
    holding({
      ...whole.save,
      settings: { ...settings, timer: "maybe", meter: true },
      records: [7, ...records],
      lab: { start: "11" },
    }),
  );
  expect(tab.model.settings).toMatchObject({ timer: true, meter: true });
  expect([tab.player.results, tab.searches.current.step]).toEqual([records, 3]);
  expect(tab.notices).toEqual(Array(3).fill("damagedSave"));
});

test.each(["{", "null", "[]"])("the text %s is no save, and is put aside", (text) => {
  const texts = holding(text);
  expect(visit(texts).notices).toEqual(["damagedSave"]);
  expect(texts.get("tilepath.unreadable")).toBe(text);
  expect(visit(texts).notices).toEqual([]);
});

test("a newer version's save is left as it is", () => {
  const texts = holding({ version: 3 });
  expect(play(texts, SAMPLE, "L").notices).toEqual(["newerSave"]);
  expect(texts).toEqual(holding({ version: 3 }));
});

test("when the storage is too full to migrate, the old save stays and this visit has all of it", () => {
  const texts = holding(whole.save);
  texts.set = (key, text) => {
    if (texts.size >= 3) throw new RangeError("full");
    return Map.prototype.set.call(texts, key, text);
  };
  const tab = visit(texts);
  expect(tab.notices).toEqual(["noStorage"]);
  expect(gamesIn(tab)).toMatchObject(whole.save.games);
  expect(JSON.parse(texts.get("tilepath"))).toEqual(whole.save);
});

test("a saved file brings everything to another browser, and takes nothing away there", async () => {
  const photo = new Blob([Uint8Array.of(0, 200, 255)], { type: "image/jpeg" });
  const source = visit(holding(whole.save));
  const file = await writeBackup(source.store, photo);
  const texts = new Map();
  const { store } = play(texts, "413026758", "R");
  openBackup(store, file);
  const opened = openBackup(store, file);
  expect([opened?.type, [...new Uint8Array(await opened.arrayBuffer())]]).toEqual([
    "image/jpeg",
    [0, 200, 255],
  ]);
  expect(store.items()).toEqual(expect.arrayContaining(source.store.items()));
  expect(store.items()).toHaveLength(source.store.items().length + 1);
});

test("a saved file does not undo moves that were made since", async () => {
  const texts = new Map();
  const tab = play(texts, SAMPLE, "D");
  const file = await writeBackup(tab.store);
  tab.model.slide("D");
  openBackup(tab.store, file);
  expect(gamesIn(visit(texts)).map(({ done }) => done.join(""))).toEqual(["DD", "D"]);
});

test.each(["", "{}", '{"tilepath":2,"items":[{"list":"game"}]}'])(
  "the file %s is refused, and adds nothing",
  (text) => {
    const texts = new Map();
    expect(() => openBackup(openTab(texts).store, text)).toThrow();
    expect(texts.size).toBe(0);
  },
);
