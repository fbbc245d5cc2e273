// The Heuristics page.

import { common } from "./common.js";

const { moves } = common;

export const audit = {
  boards: "Boards checked",
  admissible: "Admissible",
  consistent: "Consistent",
  mean: "Mean h",
  overestimated: "Overestimates",
  worstExcess: "Worst excess",
  distance: "True distance to the goal",
  range: "Least to greatest h",
  perfect: "h = true distance",
  overestimate: (h: number, distance: number): string =>
    `Not admissible: here h is ${h}, but the goal is only ${moves(distance)} away.`,
  drop: (h: number, way: string, after: number): string =>
    `Not consistent: moving the blank ${way} costs 1, but h drops from ${h} to ${after}.`,
  saveDistances: "Save every board's distance",
  distancesNote: "A CSV file, for checking a heuristic of your own in any language.",
};
