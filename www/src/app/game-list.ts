// The list of stored games, newest first. One puzzle may be on it twice, when a link brings
// someone else's moves on a puzzle that the player has begun too.

import type { Boards } from "../editor/unsolvable.js";
import type { StoredGame } from "../play/model/saved.js";
import { sameData } from "./changes.js";
import { puzzleKey } from "./link.js";

const MAX_UNFINISHED = 20;
/** Games that were won or only watched are counted apart, so that they never push out the others. */
const MAX_OTHERS = 10;

export function samePuzzle(first: Boards, second: Boards): boolean {
  return puzzleKey(first) === puzzleKey(second);
}

/** Whether the two are one game at one moment: the same puzzle, with the same moves. */
export function sameMoves(first: StoredGame, second: StoredGame): boolean {
  const turns = ({ done = [], undone = [] }: StoredGame): string[][] => [done, undone];
  return samePuzzle(first, second) && sameData(turns(first), turns(second));
}

/** Whether the two differ in their time at most. The clock runs by itself, so that is no action. */
export function sameButForClock(first: StoredGame, second: StoredGame): boolean {
  return sameData({ ...first, elapsedMs: 0 }, { ...second, elapsedMs: 0 });
}

/**
 * The list with `game` at its head. `before` is the game that this tab had a moment ago: its entry
 * is replaced if `game` has grown out of it, and kept if the player has turned to another game.
 */
export function withGame(games: StoredGame[], game: StoredGame, before: StoredGame): StoredGame[] {
  const listed = games.find((other) => sameMoves(other, game));
  const replaced =
    listed ?? games.find((other) => sameMoves(other, before) && samePuzzle(other, game));
  const others = games.filter((other) => other !== replaced && isWorthKeeping(other));
  const kept = new Set([
    ...others.filter(isUnfinished).slice(0, MAX_UNFINISHED),
    ...others.filter((other) => !isUnfinished(other)).slice(0, MAX_OTHERS),
  ]);
  return [game, ...others.filter((other) => kept.has(other))];
}

/** The list with the time of `game` brought up to date, and its order as it was. */
export function withClock(games: StoredGame[], game: StoredGame): StoredGame[] {
  const { elapsedMs } = game;
  const isBehind = (other: StoredGame): boolean =>
    sameMoves(other, game) && other.elapsedMs < elapsedMs;
  return games.map((other) => (isBehind(other) ? { ...other, elapsedMs } : other));
}

function hasMoves({ done, undone }: StoredGame): boolean {
  return Boolean(done?.length || undone?.length);
}

function isUnfinished(game: StoredGame): boolean {
  return hasMoves(game) && !game.wonAt;
}

/** A game with help but no moves is kept too, or leaving and coming back would make it unaided. */
function isWorthKeeping(game: StoredGame): boolean {
  return hasMoves(game) || game.assisted;
}
