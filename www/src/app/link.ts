// The part of the address after "#". People keep links, so version 1 must open for good.
//
//   #v=1&view=play&size=2x3&start=4,1,2,5,0,3&goal=1,2,3,4,5,0&moves=LU
//   #v=1&view=search&size=2x3&start=4,1,2,5,0,3&goal=1,2,3,4,5,0&algorithm=bfs&step=4
//   #v=1&view=search&size=2x3&start=4,1,2,5,0,3&goal=1,2,3,4,5,0&show=map&versus.algorithm=dfs
//   #v=1&view=search&size=2x3&start=4,1,2,5,0,3&goal=1,2,3,4,5,0&tool=compare&data.chart=expanded

import { type Boards, sizeOf } from "../engine/rules.js";
import type { Board } from "../engine/types.js";
import {
  type GivenOptions,
  OPTIONS,
  type PracticeLevel,
  type StepSize,
} from "../lab/model/setup.js";
import type { View } from "../lab/model/view.js";

const VERSION = 1;
const DATA_PREFIX = "data.";
const VERSUS_PREFIX = "versus.";

/** The lab's tools, in the order of their links, with the `data.` fields that each may have. */
const TOOL_FIELDS = {
  compare: [
    ...["compare", "vary", "on", "list", "unsent", "goal", "deepest", "boards"],
    ...["rows", "chart", "columns", "preset"],
    // Only the first release wrote these, for its experiments.
    ...["experiment", "discard", "searches"],
  ],
  heuristics: ["against"],
  explain: [],
  homework: ["homework", "name"],
} satisfies Record<string, string[]>;

export type ToolName = keyof typeof TOOL_FIELDS;
export type PageName = "play" | "lab" | ToolName;
export const TOOLS = Object.keys(TOOL_FIELDS) as ToolName[];

/** The two halves of the app. Each has a puzzle of its own. */
export const TABS = ["play", "lab"] as const;
export type Tab = (typeof TABS)[number];

export function tabOf(page: PageName): Tab {
  return page === "play" ? "play" : "lab";
}

/** What a tool's page shows, as texts by name. It may come from anyone, so the page must check it. */
export type PageData = Record<string, string | undefined>;

export interface Link extends Boards {
  page: PageName;
  /** The blank's moves that have been made in a game. */
  moves?: string;
  options?: GivenOptions;
  step?: number;
  stepSize?: StepSize;
  /** The tree or the map. It is written as `show`, since `view` names the half of the app. */
  view?: View;
  /** The options of a second search, beside the first. */
  versus?: GivenOptions;
  practice?: PracticeLevel;
  /** Only the fields of the link's own page are written. */
  data?: PageData;
  /** What the lab's page has open as it appears. */
  opens?: "examples" | "export";
  /** Leaves out the app's header, for an iframe. */
  bare?: boolean;
}

/** Thrown for a link of a later version than this code knows. */
export class NewerLink extends Error {}

/** Those fields of `data` that belong to this page. */
export function pageData(page: PageName, data: PageData = {}): PageData {
  const fields: string[] = isTool(page) ? TOOL_FIELDS[page] : [];
  const given = fields.filter((name) => typeof data[name] === "string");
  return Object.fromEntries(given.map((name) => [name, data[name]]));
}

function isTool(name: unknown): name is ToolName {
  return TOOLS.some((tool) => tool === name);
}

/** Equal for two puzzles exactly when they have the same start and goal. */
export function puzzleKey({ start, goal }: Boards): string {
  return `size=${sizeOf(start)}&start=${start.tiles}&goal=${goal.tiles}`;
}

export function writeLink(link: Link): string {
  const { page } = link;
  const prefixed = (prefix: string, fields: object = {}): object =>
    Object.fromEntries(Object.entries(fields).map(([name, value]) => [prefix + name, value]));
  const optional = {
    moves: link.moves || undefined,
    ...link.options,
    step: link.step === Infinity ? "end" : link.step || undefined,
    stepSize: link.stepSize === "action" ? link.stepSize : undefined,
    show: link.view === "auto" ? undefined : link.view,
    ...prefixed(VERSUS_PREFIX, link.versus),
    practice: link.practice,
    tool: isTool(page) ? page : undefined,
    ...prefixed(DATA_PREFIX, pageData(page, link.data)),
    bare: link.bare ? 1 : undefined,
  };
  const fields = Object.entries(optional)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, `${value}`]);
  const extras = fields.length > 0 ? `&${new URLSearchParams(fields)}` : "";
  return `#v=${VERSION}&view=${page === "play" ? "play" : "search"}&${puzzleKey(link)}${extras}`;
}

/** The whole address of a link, to hand to someone else. */
export function addressOf(link: Link): string {
  return location.href.replace(/#.*/, "") + writeLink(link);
}

/**
 * Throws if the link's form is wrong. Its page checks its boards, moves and options. Unknown names,
 * such as a tracker's, are ignored.
 */
export function readLink(hash: string): Link {
  const fields = new URLSearchParams(hash.slice(1));
  const field = (name: string, form: RegExp, fallback = ""): string => {
    const value = fields.get(name) ?? fallback;
    if (!form.test(value)) throw new SyntaxError(`The link's "${name}" is damaged.`);
    return value;
  };
  if (Number(field("v", /^[1-9]\d*$/)) > VERSION) throw new NewerLink();

  const [rows, cols] = field("size", /^\d+x\d+$/)
    .split("x")
    .map(Number);
  const board = (name: string): Board => {
    const tiles = field(name, /^\d+(,\d+)*$/);
    return { rows, cols, tiles: tiles.split(",").map(Number) };
  };
  const boards = { start: board("start"), goal: board("goal") };
  if (field("view", /^(play|search)$/) === "play") {
    return { page: "play", ...boards, moves: field("moves", /^[UDLR]*$/) };
  }

  // Compare has taken over the experiments, which had a name of their own.
  const tool = fields.get("tool")?.replace("experiments", "compare");
  const page = isTool(tool) ? tool : "lab";
  const under = (prefix: string): string[][] =>
    [...fields].flatMap(([name, text]) =>
      name.startsWith(prefix) ? [[name.slice(prefix.length), text]] : [],
    );
  const [options, versus] = ["", VERSUS_PREFIX].map((prefix) =>
    under(prefix).filter(([name]) => OPTIONS.some((option) => option === name)),
  );
  const data = under(DATA_PREFIX);
  if (fields.get("tool") === "experiments") data.push(["preset", "experiment"]);
  const step = field("step", /^(\d+|end)$/, "0");
  return {
    page,
    ...boards,
    options: Object.fromEntries(options),
    step: step === "end" ? Infinity : Number(step),
    stepSize: field("stepSize", /^(expansion|action)$/, "expansion") as StepSize,
    view: field("show", /^(auto|tree|map)$/, "auto") as View,
    versus: versus.length > 0 ? Object.fromEntries(versus) : undefined,
    practice: (field("practice", /^(choose|expand|)$/) || undefined) as PracticeLevel | undefined,
    // Links to the lab used to carry every tool's data. Compare's rows still open from them, but a
    // homework set must not, since it would give the students the key.
    data: pageData(page === "lab" ? "compare" : page, Object.fromEntries(data)),
    opens: tool === "examples" || tool === "export" ? tool : undefined,
  };
}

export function isBare(hash: string): boolean {
  return new URLSearchParams(hash.slice(1)).get("bare") === "1";
}
