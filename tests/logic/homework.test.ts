import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { Answers } from "../../www/src/app/pages/homework/answers.js";
import { MESSAGES } from "../../www/src/app/pages/homework/messages.js";
import { readRecipe } from "../../www/src/app/pages/homework/recipe.js";
import { ruleParagraphs } from "../../www/src/app/pages/homework/rules.js";
import { Sets } from "../../www/src/app/pages/homework/sets.js";
import { Store } from "../../www/src/app/store/store.js";
import { boardText, resolvePuzzle } from "../../www/src/engine/rules.js";
import { runJob } from "../../www/src/engine/run.js";
import { rulesInForce } from "../../www/src/engine/search.js";
import { labErrorText } from "../../www/src/lab/model/labels.js";

// The decoder is fetched by the page, so the browser test covers it.
vi.mock("../../www/src/app/decode.js", () => ({}));

/** One set's recipe as version 0.1.0 wrote it in a save and in a link, and the rows that it showed. */
const RELEASED = {
  saved:
    "size=3x3&goal=spiral&distance=10&students=3&least=20&most=30&seed=7&algorithm=astar&heuristic=misplaced&order=RLDU",
  linked:
    "size=3x3&goal=spiral&distance=10&students=3&seed=7&least=20&most=30&algorithm=astar&heuristic=misplaced&order=RLDU",
  rows: [
    ["810643275", "DLLDRULURD", 22, 41],
    ["142673850", "LULDRUURDL", 21, 41],
    ["240153876", "DLULDDRRUL", 29, 50],
  ],
};

const setsIn = (texts = new Map()) => new Sets(new Store(texts, () => {}));
const names = (sets) => sets.all().map(({ name }) => name);
const boardOf = (text) => resolvePuzzle(text, {}).start;

function markAgainstSet(text, chosen?) {
  const { options } = readRecipe(RELEASED.saved, MESSAGES.en);
  const problems = RELEASED.rows.map(([start]) => boardOf(start));
  return runJob("markAnswers", { text, chosen, goal: "spiral", problems, options });
}

test("a set that was saved or linked by the first release is the same set", async () => {
  const save = { version: 1, lab: { data: { homework: RELEASED.saved } } };
  const sets = setsIn(new Map([["tilepath", JSON.stringify(save)]]));
  expect(sets.find({ homework: RELEASED.linked })).toEqual(sets.all()[0]);
  const { exercises } = await runJob("makeSet", readRecipe(sets.all()[0].homework, MESSAGES.en));
  const rows = exercises.map(({ start, key }) => [
    boardText(start),
    key.moves,
    key.expanded,
    key.generated,
  ]);
  expect(rows).toEqual(RELEASED.rows);
});

test("neither a link nor a new name puts a set ahead of the latest that the teacher made", () => {
  const sets = setsIn();
  sets.put({ homework: "seed=1", name: "First", addedAt: 1 });
  sets.put({ homework: "seed=2", name: "Second", addedAt: 2 });
  sets.put({ homework: "seed=3", name: "Linked", linked: true });
  sets.put({ ...sets.find({ homework: "seed=1" }), name: "Renamed" });
  expect(names(sets)).toEqual(["Second", "Renamed", "Linked"]);
});

test("two tabs keep each other's sets, and a damaged set costs no other", () => {
  const texts = new Map();
  const [one, other] = [setsIn(texts), setsIn(texts)];
  one.put({ homework: "seed=1", name: "One", addedAt: 1 });
  other.put({ homework: "seed=2", name: "Other", addedAt: 2 });
  texts.set("tilepath.homework.x", '{"savedAt":3,"data":{"homework":7}}');
  expect(names(one)).toEqual(["Other", "One"]);
  one.remove({ homework: "seed=2" });
  expect(names(other)).toEqual(["One"]);
});

test("the suggested range holds a whole set", async () => {
  const recipe = { ...readRecipe(RELEASED.saved, MESSAGES.en), students: 30 };
  const [least, most] = await runJob("suggestRange", recipe);
  expect((await runJob("makeSet", { ...recipe, least, most })).exercises).toHaveLength(30);
  expect(most - least).toBeLessThan(47 - 13);
});

test("a row gives its problem by number or by board, and its counts are checked", async () => {
  const { rows } = await markAgainstSet(`ID,Name,Problem,Path,Nodes expanded,Nodes generated
    1,Ann,Problem 2,LULDRUURDL,21,40\n2,Bo,240153876,DL,29,\n3,Cy,第 1 题,no idea,22,41`);
  const found = rows.map(({ grade, mark }) => [
    grade,
    mark.problem,
    mark.isKeyPath,
    mark.expanded?.agrees,
    mark.generated?.agrees,
  ]);
  expect(found).toEqual([
    ["shortest", 2, true, true, false],
    ["unfinished", 3, undefined, true, undefined],
    ["unreadable", 1, undefined, true, true],
  ]);
});

test("the order of expansion is marked against each problem's own key, in both languages", async () => {
  const { exercises } = await runJob("makeSet", readRecipe(RELEASED.saved, MESSAGES.en));
  const { order } = exercises[1].key;
  const { rows } = await markAgainstSet(
    `Name\tProblem\tOrder of expansion\nAnn\t2\t${order.join(" → ")}\nBo\t2\t${order.toSpliced(4, 1)}`,
  );
  const told = ({ homework }) => rows.map(({ mark }) => homework.marks.order(mark.order));
  expect(told(MESSAGES.en)).toEqual(["right", `wrong at step 5: ${order[5]}, key ${order[4]}`]);
  expect(told(MESSAGES["zh-CN"])[1]).toBe(`第 5 步错误：${order[5]}，应为 ${order[4]}`);
});

test("a search that the set cannot have is refused by the name of its field", async () => {
  const recipe = "size=3x3&distance=5&students=3&seed=1&algorithm=dfs&depthLimit=-1";
  const error = await Promise.resolve()
    .then(() => readRecipe(recipe, MESSAGES.en))
    .catch((thrown) => thrown);
  expect(labErrorText(error, MESSAGES.en)).toMatch(/^Depth limit cannot be "-1"/);
});

test("a slip says that the two sides of a bidirectional search meet when a node is taken", () => {
  const rules = ruleParagraphs(rulesInForce({ algorithm: "bidirectional" }), false, MESSAGES.en);
  expect(rules.at(-1)).toMatch(/^Stop when the node that you take has the same/);
});

test("a puzzle that is not in the set gets no marks against it", async () => {
  const { rows } = await markAgainstSet(`name,board,goal,answer,expanded
    Ann,283164705,,UULDR,5\nBo,810643275,801643275,L,1\nCy,4,,L,1`);
  expect(rows.map(({ grade, detail, mark }) => [grade, detail, mark.expanded])).toEqual([
    ["unreadable", "this puzzle is not in the set", undefined],
    ["unreadable", "this puzzle is not in the set", undefined],
    ["unreadable", "the set has only problems 1 to 3", undefined],
  ]);
});

test("a goal beside a row's board comes before the lab's", async () => {
  const text = "Ann,start 283164705 goal 123804765,UULDR";
  const { rows } = await runJob("markAnswers", {
    text,
    goal: "standard",
    problems: [],
    options: {},
  });
  expect(rows[0].grade).toBe("shortest");
});

test("a column of numbers is not taken for the problems unless its heading says so", async () => {
  const text = "ID,Name,Nr,Answer\n1,Ann,2,LULDRUURDL";
  const { choices, rows } = await markAgainstSet(text);
  expect(choices.filter(({ sure }) => !sure).map(({ role }) => role)).toEqual(["board"]);
  expect(rows).toEqual([]);
  expect((await markAgainstSet(text, { board: [2] })).rows[0].grade).toBe("shortest");
});

const samples = readFileSync(new URL("../data/sheets.jsonl", import.meta.url), "utf8");
for (const line of samples.trim().split("\n")) {
  const { name, text, flags, rows } = JSON.parse(line);
  // The page always has the lab's board, for a sheet that gives none.
  const assignment = {
    start: boardOf(flags[1] ?? "123456708"),
    goal: "standard",
    problems: [],
    options: {},
  };
  test(`the page marks the sample sheet rightly, or asks if it must: ${name}`, async () => {
    const marked = await runJob("markAnswers", { ...assignment, text });
    const mustAsk = rows[0][1] === "must ask" || name === "a damaged board";
    expect(marked.rows.map(({ mark, grade }) => [mark.name, grade])).toEqual(mustAsk ? [] : rows);
    expect(marked.choices.some(({ sure }) => !sure)).toBe(mustAsk);
  });
}

test("chosen columns outlast a correction to a row, and not another sheet", () => {
  const answers = new Answers();
  answers.edit("Name,A,B\r\nAnn,LD,LDRD");
  answers.choose("board", [1]);
  answers.choose("name", [0]);
  answers.choose("answer", [1]);
  answers.edit("Name,A,B\nAnn,LDR,LDRD");
  expect(answers.chosen).toEqual({ name: [0], answer: [1] });
  answers.edit("Name,B,A\nAnn,LDRD,LDR");
  expect(answers.chosen).toEqual({});
});

test("a file over the limit is refused, and the sheet stays", async () => {
  const answers = new Answers();
  answers.edit("Ann,LDRD");
  await answers.open(new Blob(["x".repeat((10 << 20) + 1)]));
  expect(answers).toMatchObject({ text: "Ann,LDRD", failure: "tooLarge" });
});
