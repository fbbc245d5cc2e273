// The tree, the map and the figures that are saved, as far as they need no page.

import { expect, test } from "vitest";
import { MESSAGES } from "../../www/src/app/pages/lab/messages.js";
import { stripFigure } from "../../www/src/app/pages/lab/strip.js";
import { traceJob } from "../../www/src/app/pages/lab/trace.js";
import { SLIDE, treeFigure } from "../../www/src/app/pages/lab/tree-figure.js";
import { takeTurns } from "../../www/src/engine/jobs/turns.js";
import { textWidth } from "../../www/src/figure/text.js";
import { discsOf, planMap } from "../../www/src/lab/map/plan.js";
import { Lab } from "../../www/src/lab/model/lab.js";
import { readSetup } from "../../www/src/lab/model/setup.js";
import { viewOnShow } from "../../www/src/lab/model/view.js";
import { Camera } from "../../www/src/lab/tree/camera.js";
import { follow, isInView } from "../../www/src/lab/tree/framing.js";
import { layOut } from "../../www/src/lab/tree/layout.js";
import { nodeShapes } from "../../www/src/lab/tree/shapes.js";

const CLASSIC = ["283164705", "spiral"];
const NORVIG = ["724506831", "blank-first"];

function searchAt([start, goal], options, step = Infinity) {
  const lab = new Lab();
  lab.show({ ...readSetup(start, goal, options), step, stepSize: "expansion" });
  lab.timeline.open(false);
  return lab.timeline;
}

const layoutOf = ({ replay, moment }, aspect) => layOut(replay, moment, {}, aspect);
const textsIn = ({ shapes }) => shapes.flatMap(({ text }) => text ?? []);

/** From the left to the right of all the boxes and texts of a node. */
function extent(placed) {
  const xs = nodeShapes(placed, placed.x, placed.y).flatMap((shape) => {
    if (shape.kind === "path") return [];
    const width = shape.width ?? textWidth(shape.text, shape.size);
    const before = shape.kind === "rect" ? 0 : { start: 0, end: 1 }[shape.anchor];
    const left = shape.x - width * (before ?? 0.5);
    return [left, left + width];
  });
  return [Math.min(...xs), Math.max(...xs)];
}

test.each([
  ["bfs", CLASSIC],
  ["bidirectional", CLASSIC],
  ["astar", NORVIG],
])(
  "no node of a tree covers another, even with a badge of four digits: %s",
  (algorithm, boards) => {
    const ends = new Map();
    const { nodes } = layoutOf(searchAt(boards, { algorithm }));
    const covering = nodes.filter((placed) => {
      const [[left, right], end] = [extent(placed), ends.get(placed.y)];
      ends.set(placed.y, right);
      return left < end - 1;
    });
    expect([nodes.length > 10, covering.length]).toEqual([true, 0]);
  },
);

test("at the last step of breadth-first search the digits keep their size, and both nodes show", () => {
  const view = { width: 900, height: 640 };
  const camera = new Camera(() => {});
  const [before, last] = [25, 26].map((step) => {
    const layout = layoutOf(searchAt(CLASSIC, { algorithm: "bfs" }, step), 900 / 640);
    follow(camera, layout, view, { magnification: 640 / 480, showsAll: false });
    return { scale: camera.scale, goal: layout.nodes.find(({ current }) => current) };
  });
  expect(last.scale).toBeGreaterThanOrEqual(before.scale);
  expect([last.goal, last.goal.parent].every((it) => isInView(it, camera, view, 0))).toBe(true);
});

test("the view is the tree while that is small, and the map where no tree would fit", () => {
  const views = (timeline) => ["auto", "tree", "map"].map((view) => viewOnShow(view, timeline));
  expect(views(searchAt(CLASSIC, { algorithm: "bfs" }))).toEqual(["tree", "tree", "map"]);
  expect(views(searchAt(NORVIG, {}))).toEqual(["map", "tree", "map"]);
  expect(views(searchAt(NORVIG, { algorithm: "bfs" }, 2500))).toEqual(["map", "map", "map"]);
  const dive = { algorithm: "dfs", duplicates: "none", depthLimit: Infinity };
  expect(views(searchAt(NORVIG, dive, 600))).toEqual(["map", "map", "map"]);
});

test("rival maps have one scale, and all their discs fit, apart", () => {
  const searches = ["astar", "bidirectional"].map((algorithm) => searchAt(CLASSIC, { algorithm }));
  for (const [width, height] of [
    [600, 400],
    [300, 500],
  ]) {
    const [one, two] = searches.map((search) => {
      const plan = planMap(search, searches, { width, height });
      return discsOf(plan, { x: width / 2, y: height / 2, scale: plan.fitScale });
    });
    expect([one.scale, one.centres.length, two.centres.length]).toEqual([two.scale, 1, 2]);
    for (const { centres, radius, scale } of [one, two]) {
      const margins = centres.flatMap(({ x, y }) => [x, y, width - x, height - y]);
      expect(Math.min(...margins)).toBeGreaterThan(radius * scale);
    }
    const [start, goal] = two.centres;
    expect(Math.hypot(start.x - goal.x, start.y - goal.y)).toBeGreaterThan(
      2 * two.radius * two.scale,
    );
  }
});

test("a tree for a slide is wide, and without its caption has only its nodes", () => {
  const layout = layoutOf(searchAt(CLASSIC, {}), SLIDE);
  const figure = treeFigure(layout, { wide: true, caption: [] }, MESSAGES.en);
  expect(figure.width / figure.height).toBeGreaterThanOrEqual(SLIDE);
  expect(textsIn(figure).filter((text) => text.includes(" "))).toEqual([]);
  expect(textsIn(figure).filter((text) => /^S\d+$/.test(text))).toHaveLength(12);
});

test("the last step of a trace names the node whose expansion made the goal", async () => {
  const trace = await takeTurns(traceJob(searchAt(CLASSIC, { algorithm: "bfs" }, 0), MESSAGES.en));
  expect(trace).toMatch(/\nStep 26: .*S25.*S45 is the goal/);
});

test("a strip has each board and move of a solution, or both ends of a very long one", () => {
  const { start } = readSetup(...CLASSIC);
  const strip = (moves) => textsIn(stripFigure(start, moves, "", 640)).join(" ");
  expect(strip("UULDR")).toMatch(
    /^2 8 3 1 6 4 7 5 0 U 2 8 3 1 4 7 6 5 1 U .* R 1 2 3 8 4 7 6 5 5 $/,
  );
  const long = strip(`${"LR".repeat(5000)}UULDR`);
  expect(long).toMatch(/^2 8 3 1 6 4 7 5 0 L .* … .* R 1 2 3 8 4 7 6 5 10005 $/);
  expect(long.length).toBeLessThan(4000);
});
