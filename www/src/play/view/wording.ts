// Sentences that more than one panel says.

import { writeMoves } from "../../engine/coach.js";
import { opposite } from "../../engine/rules.js";
import type { Solved } from "../../engine/solve.js";
import type { Move } from "../../engine/types.js";
import type { Screen } from "./screen.js";

/** Such as "Slide 7 right." */
export function instruction({ model, messages }: Screen, move: Move): string {
  const [tile] = writeMoves(model.game.board, move, "numbers");
  return messages.play.slideTile(tile, messages.common.directions[opposite(move)]);
}

export function routeLength({ messages }: Screen, { moves, optimal, lowerBound }: Solved): string {
  const text = messages.play;
  return optimal ? text.shortest(moves.length) : text.bounds(moves.length, lowerBound);
}

/** Compares a solution of `count` moves with the shortest that is known. */
export function comparison({ model, messages: { play: text } }: Screen, count: number): string {
  const { route, settled, slow } = model.coach.fewest;
  if (!route || !(settled || slow)) return text.thinking;
  const fewest = Math.min(count, route.moves.length);
  const proven = fewest <= route.lowerBound;
  if (fewest === count) return proven ? text.perfect : text.fewestIs(fewest, proven);
  return `${text.fewestIs(fewest, proven)} ${text.longerBy(count - fewest, proven)}`;
}
