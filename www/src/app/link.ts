// The part of the address after "#". People keep links, so version 1 must open for good.
//
//   #v=1&view=play&size=2x3&start=4,1,2,5,0,3&goal=1,2,3,4,5,0&moves=LU
//   #v=1&view=search&size=3x3&start=2,8,3,1,6,4,7,0,5&goal=1,2,3,8,0,4,7,6,5&algorithm=bfs&step=4

import type { Boards } from "../editor/unsolvable.js";
import type { Board } from "../engine/types.js";
import { type LabState, OPTIONS, type StepSize } from "../lab/model/setup.js";

const VERSION = 1;

/** What one of the lab's tools keeps is written as `data.compare=…`. */
const DATA_PREFIX = "data.";

export const VIEWS = ["play", "search"] as const;
export type View = (typeof VIEWS)[number];

export interface Link extends Boards, Omit<LabState, keyof Boards> {
  view: View;
  /** The blank's moves that have been made in a game. */
  moves?: string;
  /** Shows the view alone, for an iframe. */
  bare?: boolean;
}

/** Thrown for a link of a later version than this code knows. */
export class NewerLink extends Error {}

/** Equal for two puzzles exactly when they have the same start and goal. */
export function puzzleKey({ start, goal }: Boards): string {
  return `size=${start.rows}x${start.cols}&start=${start.tiles}&goal=${goal.tiles}`;
}

export function writeLink(link: Link): string {
  const data = Object.entries(link.data ?? {}).map(([tool, text]) => [DATA_PREFIX + tool, text]);
  const optional = {
    moves: link.moves || undefined,
    ...link.options,
    step: link.step || undefined,
    stepSize: link.stepSize === "action" ? link.stepSize : undefined,
    tool: link.tool,
    ...Object.fromEntries(data),
    bare: link.bare ? 1 : undefined,
  };
  const fields = Object.entries(optional)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, `${value}`]);
  const extras = fields.length > 0 ? `&${new URLSearchParams(fields)}` : "";
  return `#v=${VERSION}&view=${link.view}&${puzzleKey(link)}${extras}`;
}

/**
 * Throws if the link's form is wrong. The elements check its boards, moves and options. Unknown
 * names, such as a tracker's, are ignored.
 */
export function readLink(hash: string): Link {
  const fields = new URLSearchParams(hash.slice(1));
  const field = (name: string, form: RegExp, fallback = ""): string => {
    const value = fields.get(name) ?? fallback;
    if (!form.test(value)) throw new SyntaxError(`The link's "${name}" is damaged.`);
    return value;
  };
  if (Number(field("v", /^[1-9]\d*$/)) > VERSION) throw new NewerLink();

  const size = field("size", /^\d+x\d+$/);
  const [rows, cols] = size.split("x").map(Number);
  const board = (name: string): Board => {
    const tiles = field(name, /^\d+(,\d+)*$/);
    return { rows, cols, tiles: tiles.split(",").map(Number) };
  };
  const options = [...fields].filter(([name]) => OPTIONS.some((option) => option === name));
  const data = [...fields]
    .filter(([name]) => name.startsWith(DATA_PREFIX))
    .map(([name, text]) => [name.slice(DATA_PREFIX.length), text]);
  return {
    view: field("view", /^(play|search)$/) as View,
    start: board("start"),
    goal: board("goal"),
    moves: field("moves", /^[UDLR]*$/),
    options: Object.fromEntries(options),
    step: Number(field("step", /^\d+$/, "0")),
    stepSize: field("stepSize", /^(expansion|action)$/, "expansion") as StepSize,
    tool: fields.get("tool") ?? undefined,
    data: Object.fromEntries(data),
  };
}

export function isBare(hash: string): boolean {
  return new URLSearchParams(hash.slice(1)).get("bare") === "1";
}
