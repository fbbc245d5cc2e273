// Sentences that more than one panel says.

import { writeMoves } from "../../engine/coach.js";
import { opposite } from "../../engine/rules.js";
import type { Solved } from "../../engine/solve.js";
import type { Board, Move } from "../../engine/types.js";
import type { Screen } from "./screen.js";

/** The tiles that a straight run of moves slides. The one to push comes first. */
export function tilesOfTurn(board: Board, turn: string): number[] {
  return writeMoves(board, turn, "numbers").map(Number).reverse();
}

/** Such as "Slide 7 right.", or for a run "Slide 7, 3 right." */
export function instruction({ model, messages }: Screen, turn: string): string {
  const direction = messages.common.directions[opposite(turn[0] as Move)];
  return messages.play.slideTiles(tilesOfTurn(model.game.board, turn), direction);
}

export function routeLength({ messages }: Screen, { moves, optimal, lowerBound }: Solved): string {
  const text = messages.play;
  return optimal ? text.shortest(moves.length) : text.bounds(moves.length, lowerBound);
}

/** The fewest moves known, counting a solution of `count`. There is none in the search's first moment. */
export function parOf(
  { model }: Screen,
  count: number,
): { fewest: number; proven: boolean } | undefined {
  const { route, settled, slow } = model.coach.fewest;
  if (!route || !(settled || slow)) return undefined;
  const fewest = Math.min(count, route.moves.length);
  return { fewest, proven: fewest <= route.lowerBound };
}

/** Compares a solution of `count` moves with the shortest that is known. */
export function comparison(screen: Screen, count: number): string {
  const text = screen.messages.play;
  const par = parOf(screen, count);
  if (!par) return text.thinking;
  const { fewest, proven } = par;
  if (fewest === count) return proven ? text.perfect : text.fewestIs(fewest, proven);
  return `${text.fewestIs(fewest, proven)} ${text.longerBy(count - fewest, proven)}`;
}
