import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { audit, estimate, PuzzleError, search, step } from "../../dist/tilepath.js";

const CLASSIC = ["283164705", { goal: "123804765" }];

function classic(options) {
  return search(CLASSIC[0], { ...CLASSIC[1], ...options });
}

function eventsOf(searching) {
  const events = [];
  for (let event = searching.step(); event; event = searching.step()) events.push(event);
  return events;
}

test("every reference row matches through the JavaScript options", () => {
  const text = readFileSync(new URL("../data/search-counts.tsv", import.meta.url), "utf8");
  const [header, ...lines] = text.trimEnd().split("\n");
  for (const line of lines) {
    const cells = line.split("\t");
    const row = Object.fromEntries(
      header.split("\t").map((name, at) => [name, cells[at] || undefined]),
    );
    const board = (tiles) => ({
      rows: +row.rows,
      cols: +row.cols,
      tiles: tiles.split(",").map(Number),
    });
    const { status, moves, generated, expanded } = search(board(row.start), {
      ...row,
      goal: board(row.goal),
      weight: row.weight && +row.weight,
      depthLimit: row.depthLimit && +row.depthLimit,
    }).run();
    assert.deepEqual(
      [status, moves, generated, expanded],
      [row.status, row.path, +row.generated, +row.expanded],
      line,
    );
  }
});

test("the first events are the round, the start taken, and its first successor", () => {
  const [round, take, generate] = eventsOf(classic());
  const board = { rows: 3, cols: 3, tiles: [2, 8, 3, 1, 6, 4, 7, 0, 5] };
  assert.deepEqual(round, { type: "round", node: { id: 0, board, g: 0, h: 5, f: 5 } });
  assert.deepEqual(take, { ...round, type: "take" });
  assert.deepEqual(generate, {
    type: "generate",
    node: { id: 1, parent: 0, move: "L", board: step(board, "L"), g: 1, h: 6, f: 7 },
  });
});

test("stepping part of the way changes nothing in the result", () => {
  for (const algorithm of ["bfs", "dfs", "iddfs", "greedy", "astar", "idastar", "bidirectional"]) {
    const stepped = classic({ algorithm });
    for (let count = 0; count < 9; count++) stepped.step();
    assert.deepEqual(stepped.run(), classic({ algorithm }).run());
  }
});

test("a search that has ended or been closed can still be asked anything", () => {
  const ended = classic();
  assert.equal(eventsOf(ended).at(-1).type, "goal");
  ended.close();
  assert.deepEqual([ended.step(), ended.run().moves], [undefined, "UULDR"]);

  const closed = classic();
  closed.step();
  closed.close();
  closed.close();
  assert.deepEqual([closed.step(), closed.run().status], [undefined, "limit"]);
});

test("each way of ending has its own status, and only a solved search has moves", () => {
  const ends = [
    classic({ algorithm: "dfs", depthLimit: 4 }),
    classic({ nodeLimit: 3 }),
    classic({ goal: "standard" }),
  ].map((searching) => searching.run());
  assert.deepEqual(
    ends.map((end) => end.status),
    ["cutoff", "limit", "unsolvable"],
  );
  assert.ok(ends.every((end) => !("moves" in end)));
});

test("a bad option value is a PuzzleError that names the option", () => {
  const bad = {
    algorithm: ["best", "", 1, null],
    order: ["LUR", "LLRD", "LURDL", 4],
    goalTest: ["never", true],
    duplicates: ["some", {}],
    heuristic: ["euclid", "manhattan:-1", 2],
    weight: [-1, Number.NaN, Number.POSITIVE_INFINITY, "2"],
    depthLimit: [-1, 2.5, Number.NaN, "10", Number.NEGATIVE_INFINITY],
    nodeLimit: [-1, 0.5, Number.NaN, 10n],
    ties: ["first", 1],
    shorterPath: ["keep", false],
    beamWidth: [0, 1.5, "3"],
  };
  for (const [name, values] of Object.entries(bad)) {
    for (const value of values) {
      assert.throws(
        () => classic({ [name]: value }),
        (error) =>
          error instanceof PuzzleError &&
          error.code === "bad-option" &&
          error.message.includes(name),
        `${name}: ${value}`,
      );
    }
  }
});

test("a search that is refused memory says so, and the next one works", () => {
  const script = `
    import { search } from ${JSON.stringify(new URL("../../dist/tilepath.js", import.meta.url))};
    const far = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";
    const statuses = ["bfs", "dfs", "astar"].map((algorithm) =>
      search(far, { algorithm, depthLimit: Infinity, nodeLimit: Infinity }).run().status);
    console.log(...statuses, search("123456708").run().moves);`;
  const flags = ["--wasm-max-mem-pages=400", "--input-type=module", "--eval", script];
  assert.equal(
    execFileSync(process.execPath, flags, { encoding: "utf8" }),
    "out-of-memory out-of-memory out-of-memory R\n",
  );
});

test("a function is a heuristic, and is given the board and the goal", () => {
  const misplaced = (board, goal) =>
    board.tiles.filter((tile, cell) => tile !== 0 && tile !== goal.tiles[cell]).length;
  for (const algorithm of ["astar", "greedy", "idastar", "rbfs", "beam", "hill-climbing"]) {
    assert.deepEqual(
      eventsOf(classic({ algorithm, heuristic: misplaced })),
      eventsOf(classic({ algorithm, heuristic: "misplaced" })),
    );
  }
  const inner = (board, goal) => estimate(board, { goal, heuristic: "euclidean" });
  assert.deepEqual(classic({ heuristic: inner }).run(), classic({ heuristic: "euclidean" }).run());
});

test("a heuristic's own error is passed on, a bad value is refused, and the next call works", () => {
  const mine = new RangeError("mine");
  const uses = [
    (heuristic) => classic({ heuristic }).run(),
    (heuristic) => classic({ heuristic }).step(),
    (heuristic) => audit({ size: "2x2", heuristic }),
    (heuristic) => estimate("130425786", { heuristic }),
  ];
  for (const use of uses) {
    assert.throws(
      () => use(() => assert.fail(mine)),
      (error) => error === mine,
    );
    for (const value of [-1, Number.NaN, Number.POSITIVE_INFINITY, "3", undefined, 3n]) {
      assert.throws(() => use(() => value), { code: "bad-option", option: "heuristic" });
    }
    assert.equal(classic().run().moves, "UULDR");
  }
});

test("a search whose heuristic has thrown ends as heuristic-failed, at whichever call", () => {
  for (let goodCalls = 0; goodCalls < 8; goodCalls++) {
    for (const use of [eventsOf, (searching) => searching.run()]) {
      let calls = 0;
      const failing = classic({ heuristic: () => (calls++ < goodCalls ? 1 : assert.fail("mine")) });
      assert.throws(() => use(failing), /mine/);
      assert.deepEqual([failing.step(), failing.run().status], [undefined, "heuristic-failed"]);
    }
  }
});

test("a heuristic that calls its own search is told so, and may call another", () => {
  for (const method of ["step", "run", "close"]) {
    const own = classic({ heuristic: () => own[method]() });
    assert.throws(() => own.run(), { code: "bad-option", message: /calls its own search/ });
    assert.equal(own.run().status, "heuristic-failed");
  }
  const perfect = (board, goal) => search(board, { goal }).run().moves.length;
  assert.equal(classic({ heuristic: perfect }).run().expanded, 5);
});

test("an audit tells admissible from consistent, and shows a board that is at fault", () => {
  const { mean, ...manhattan } = audit({ heuristic: "manhattan" });
  assert.deepEqual(
    [manhattan, mean.toFixed(3)],
    [{ admissible: true, consistent: true }, "14.000"],
  );

  const jumpy = (board) => (board.tiles[0] === 0 ? estimate(board) : 0);
  const uneven = audit({ size: "2x3", heuristic: jumpy });
  assert.deepEqual([uneven.admissible, uneven.consistent], [true, false]);
  assert.ok(jumpy(uneven.counterexample) > 1);

  const { admissible, counterexample } = audit({ size: "2x3", heuristic: "manhattan:2" });
  const fewest = search(counterexample).run().moves.length;
  assert.ok(!admissible && 2 * estimate(counterexample) > fewest);
  assert.throws(() => audit({ size: "4x4", heuristic: "zero" }), { code: "bad-option" });
});

test("an audit counts the boards on which a heuristic is higher and lower than another", () => {
  const against = (heuristic, against) => audit({ size: "2x3", heuristic, against });
  const { higher, lower } = against("gaschnig", "manhattan");
  assert.ok(higher > 0 && lower > higher);
  const turned = against("tiles(dx + dy)", (board) => estimate(board, { heuristic: "gaschnig" }));
  assert.deepEqual([turned.higher, turned.lower], [lower, higher]);
  assert.throws(() => against("zero", "zero +"), { code: "bad-option", column: 7 });
});

test("a result has the discards, and with a path the effective branching factor", () => {
  const { discarded, branchingFactor } = classic({ algorithm: "bfs" }).run();
  assert.deepEqual([discarded, branchingFactor.toFixed(2)], [25, "2.06"]);
  assert.ok(!("branchingFactor" in classic({ nodeLimit: 3 }).run()));
});
