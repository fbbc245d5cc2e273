// The attributes of <sliding-puzzle>, and how they are read.

import { deal, resolveGoal, resolvePuzzle, scramble } from "../engine/rules.js";
import type { BoardLike } from "../engine/types.js";
import { attributes, badOption } from "../ui/attributes.js";
import { Game } from "./model/game.js";

export interface Attributes {
  board: BoardLike;
  goal: BoardLike;
  size: string;
  seed: number;
  moves: string;
  image: string;
  controls: string;
  autoplay: boolean;
  readonly: boolean;
}

export const ATTRIBUTES = attributes<Attributes>({
  board: "value",
  goal: "value",
  size: "value",
  seed: "number",
  moves: "value",
  image: "value",
  controls: "value",
  autoplay: "switch",
  readonly: "switch",
});

/** A change to any of these starts a new game. */
export const PUZZLE_ATTRIBUTES = ["board", "goal", "size", "seed", "moves"] as const;

export function gameOf({ board, goal, size, seed }: Partial<Attributes>): Game {
  if (board !== undefined) return new Game(resolvePuzzle(board, { goal, size }));
  if (seed !== undefined && !Number.isInteger(seed))
    throw badOption("seed", seed, "a whole number");
  const start = seed === undefined ? deal({ goal, size }) : scramble({ goal, size, seed });
  return new Game(resolvePuzzle(start, { goal: resolveGoal({ goal, size }) }));
}
