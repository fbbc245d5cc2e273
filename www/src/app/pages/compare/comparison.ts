// A comparison, and the texts that saves and links keep of it for good:
//
//   compare=bfs;astar weight=2   on=list   list=283164705⏎203184765   goal=spiral   rows=each

import * as v from "valibot";
import {
  type BoardSet,
  readSearch,
  type Sweep,
  standardNodeLimit,
} from "../../../engine/compare.js";
import { boardText, goalName, resolveGoal, sizeOf } from "../../../engine/rules.js";
import { type Rules, type RulesInForce, rulesInForce } from "../../../engine/search.js";
import type { Board } from "../../../engine/types.js";
import type { Setup } from "../../../lab/model/setup.js";
import type { PageData } from "../../link.js";
import { unusualOptions } from "../../tools/naming.js";
import { MAX_TABULATED_CELLS } from "../../tools/parts.js";

const MEASURES = [
  ...(["generated", "expanded", "successors", "discarded", "open", "closed", "peakOpen"] as const),
  ...(["maxDepth", "branchingFactor", "moves", "time"] as const),
];
export type Measure = (typeof MEASURES)[number];

/** The fields that have one of a few values. Any other value means the usual one. */
export const SETTINGS = {
  on: v.fallback(v.picklist(["lab", "list", "depths"]), "lab"),
  goal: v.fallback(v.picklist(["lab", "standard", "blank-first", "spiral"]), "lab"),
  deepest: v.fallback(v.picklist(["12", "16", "20", "24", "28"]), "16"),
  boards: v.fallback(v.picklist(["10", "100", "1000"]), "100"),
  rows: v.fallback(v.picklist(["means", "each"]), "means"),
  chart: v.fallback(v.picklist(MEASURES), "generated"),
  columns: v.fallback(v.picklist(["main", "all"]), "main"),
};
const Settings = v.object(SETTINGS);
export type Settings = v.InferOutput<typeof Settings>;

/** The field `vary` names an option. Each search of this algorithm then runs at all its values. */
const SWEEPS: Record<string, Sweep | undefined> = { astar: "weight", dfs: "depthLimit" };

export interface Search {
  text: string;
  options: Rules;
  sweep?: Sweep;
}

export interface Comparison {
  settings: Settings;
  searches: Search[];
  /** Why each search that is left out could not be read. */
  errors: unknown[];
  boards: BoardSet | { text: string; goal: string };
  /** A list's boards may have other goals than this, and other sizes. */
  goal: Board;
}

export function readComparison(data: PageData, setup: Setup): Comparison {
  const settings = v.parse(Settings, data);
  const [searches, errors]: [Search[], unknown[]] = [[], []];
  for (const text of data.compare?.split(";").filter(Boolean) ?? []) {
    try {
      const options = readSearch(text);
      const sweep = SWEEPS[`${options.algorithm}`];
      searches.push({ text, options, sweep: sweep === data.vary ? sweep : undefined });
    } catch (error) {
      errors.push(error);
    }
  }
  return { settings, searches, errors, ...boardsOf(settings, data.list ?? "", setup) };
}

function boardsOf(
  settings: Settings,
  list: string,
  lab: Setup,
): Pick<Comparison, "boards" | "goal"> {
  if (settings.on === "lab")
    return { goal: lab.goal, boards: { boards: [{ start: lab.start, goal: lab.goal }] } };
  // A goal goes by its name if it has one, since a name suits boards of any size.
  const name = settings.goal === "lab" ? goalName(lab.goal) : settings.goal;
  const isTooLarge = settings.on === "depths" && lab.goal.tiles.length > MAX_TABULATED_CELLS;
  const goal = isTooLarge
    ? resolveGoal({ goal: name })
    : resolveGoal({ goal: name ?? lab.goal, size: sizeOf(lab.goal) });
  if (settings.on === "list")
    return { goal, boards: { text: list, goal: name ?? boardText(goal) } };
  const depths = Array.from({ length: Number(settings.deepest) / 2 }, (_, index) => 2 * index + 2);
  return { goal, boards: { samples: { goal, depths, boards: Number(settings.boards) } } };
}

/** A search's text, which has its node limit only where Compare would choose another. */
export function searchText(options: Rules, goal: Board): string {
  const { nodeLimit, ...rules } = rulesInForce(options);
  const unusual = unusualOptions(rules);
  if (nodeLimit !== standardNodeLimit(goal)) unusual.push(["nodeLimit", nodeLimit]);
  return [rules.algorithm, ...unusual.map(([name, value]) => `${name}=${value}`)].join(" ");
}

/** The rules that all the searches of a sweep share. */
export function unswept(rules: RulesInForce, sweep: Sweep | undefined): RulesInForce {
  return sweep ? { ...rules, [sweep]: undefined } : rules;
}
