// The part of the address after "#". People keep links, so version 1 must open for good.
//
//   #v=1&view=search&size=3x3&start=2,8,3,1,6,4,7,0,5&goal=1,2,3,8,0,4,7,6,5&algorithm=bfs&step=4

import type { Board } from "../engine/types.js";

const VERSION = 1;

export const VIEWS = ["play", "search"] as const;
export type View = (typeof VIEWS)[number];

/** The search options that a link can hold. Other names, such as a tracker's, are ignored. */
const OPTIONS = [
  "algorithm",
  "order",
  "goalTest",
  "duplicates",
  "depthLimit",
  "heuristic",
  "weight",
  "nodeLimit",
];

export interface Boards {
  start: Board;
  goal: Board;
}

export interface LabPlace {
  options?: object;
  step?: number;
  stepSize?: string;
}

export interface Link extends Boards, LabPlace {
  view: View;
  /** The view alone, for an iframe. */
  bare?: boolean;
}

export class NewerLink extends Error {}

/** Equal for two puzzles exactly when they have the same start and goal. */
export function puzzleKey({ start, goal }: Boards): string {
  return `size=${start.rows}x${start.cols}&start=${start.tiles}&goal=${goal.tiles}`;
}

export function writeLink(link: Link): string {
  const extras = Object.entries({
    ...link.options,
    step: link.step || undefined,
    stepSize: link.stepSize === "action" ? link.stepSize : undefined,
    bare: link.bare ? 1 : undefined,
  })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `&${name}=${encodeURIComponent(String(value))}`);
  return `#v=${VERSION}&view=${link.view}&${puzzleKey(link)}${extras.join("")}`;
}

/** Throws if the link's form is wrong. Whether its boards and options are valid, the elements say. */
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
  const board = (name: string): Board => ({
    rows,
    cols,
    tiles: field(name, /^\d+(,\d+)*$/)
      .split(",")
      .map(Number),
  });
  return {
    view: field("view", /^(play|search)$/) as View,
    start: board("start"),
    goal: board("goal"),
    options: Object.fromEntries([...fields].filter(([name]) => OPTIONS.includes(name))),
    step: Number(field("step", /^\d+$/, "0")),
    stepSize: field("stepSize", /^(expansion|action)$/, "expansion"),
    bare: fields.get("bare") === "1",
  };
}
