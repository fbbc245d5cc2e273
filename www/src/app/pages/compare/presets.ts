// The comparisons that a course asks for most often.

import { standardNodeLimit, standardSearches, textbookSearches } from "../../../engine/compare.js";
import { rulesInForce } from "../../../engine/search.js";
import type { Setup } from "../../../lab/model/setup.js";
import { type PageData, pageData } from "../../link.js";
import { searchText } from "./comparison.js";

export const PRESETS = ["standard", "depthLimit", "weight", "textbook", "classic"] as const;
type Preset = (typeof PRESETS)[number];

/** A widely set assignment: two boards, three programs, and a number of "states" from each. */
export const CLASSIC = {
  compare: "bfs;iddfs order=RLDU duplicates=parent;astar",
  on: "list",
  list: "203184765\n283164705",
  goal: "spiral",
  rows: "each",
};

/** The comparison that a link stands for, written out in full. The link may name a `preset`. */
export function expand(data: PageData, lab: Setup): PageData {
  return pageData("compare", withPreset(data, lab));
}

function withPreset(data: PageData, lab: Setup): PageData {
  const own = data.compare ?? standardSearches().join(";");
  // The first release's links to its experiments say which one in a field of their own.
  const experiment = data.experiment === "heuristic" ? "weight" : (data.experiment ?? "depth");
  const byDepth = { on: "depths", chart: "successors", deepest: data.deepest, boards: data.boards };
  const textbook = textbookSearches().join(";");
  switch (data.preset === "experiment" ? experiment : data.preset) {
    case "standard":
      return { compare: standardSearches().join(";") };
    case "depth":
    case "depthLimit": {
      const discard = /^\w+$/.test(data.discard ?? "") ? ` duplicates=${data.discard}` : "";
      return { compare: labSearchAs("dfs", lab) + discard, vary: "depthLimit" };
    }
    case "weight":
      return { compare: labSearchAs("astar", lab), vary: "weight" };
    case "textbook":
      return { ...byDepth, compare: textbook, goal: "blank-first" };
    case "many":
      return { ...byDepth, compare: data.searches === "compare" ? own : textbook };
    case "classic":
      return CLASSIC;
    default:
      return { ...data, compare: own, preset: undefined };
  }
}

/**
 * The lab's rules, with this algorithm. If the lab runs another kind of search, only the rules that
 * suit any are kept: breadth-first search's duplicates, say, would make depth-first search miss.
 */
function labSearchAs(algorithm: "dfs" | "astar", { options, goal }: Setup): string {
  const { order, heuristic, nodeLimit = standardNodeLimit(goal) } = options;
  const isAlike =
    rulesInForce(options).profile.method === rulesInForce({ algorithm }).profile.method;
  const kept = isAlike ? options : { order, heuristic };
  const swept = { weight: undefined, depthLimit: undefined };
  return searchText({ ...kept, ...swept, algorithm, nodeLimit }, goal);
}

/** The preset whose button is pressed for this comparison. Any sweep counts as its option's preset. */
export function presetOf(data: PageData, isSwept: boolean): Preset | undefined {
  const { compare, on = "lab", list, goal } = data;
  if (isSwept) return data.vary as Preset;
  if (on === "lab") return compare === standardSearches().join(";") ? "standard" : undefined;
  if (on === "depths") return compare === textbookSearches().join(";") ? "textbook" : undefined;
  const isClassic = compare === CLASSIC.compare && list === CLASSIC.list && goal === CLASSIC.goal;
  return isClassic ? "classic" : undefined;
}
