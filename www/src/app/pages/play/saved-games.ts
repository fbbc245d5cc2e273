// The list of saved games, and the game's settings, as the store holds them.

import * as v from "valibot";
import { resolvePuzzle, step } from "../../../engine/rules.js";
import { Game } from "../../../play/model/game.js";
import {
  DEFAULT_SETTINGS,
  DIFFICULTIES,
  NOTATIONS,
  type Settings,
  type StoredGame,
} from "../../../play/model/saved.js";
import type { ListFormat } from "../../store/list.js";
import { Amount, Day, StoredBoard } from "../../store/schemas.js";
import type { Store } from "../../store/store.js";

const MAX_UNFINISHED = 100;
/** Games that were won or only watched are counted apart, so that they never push out the others. */
const MAX_OTHERS = 30;

export interface SavedGame extends StoredGame {
  /** The date on which it was Today's puzzle. */
  day?: string;
}

const Moves = v.pipe(v.string(), v.regex(/^[UDLR]*$/));
const Turns = v.optional(v.array(v.pipe(Moves, v.nonEmpty())), []);
const Flag = v.optional(v.boolean(), false);

const SavedGame: v.GenericSchema<unknown, SavedGame> = v.object({
  start: StoredBoard,
  goal: StoredBoard,
  done: Turns,
  undone: Turns,
  assisted: Flag,
  beforeHelp: v.optional(Moves),
  elapsedMs: v.optional(Amount, 0),
  origin: v.optional(v.picklist([...DIFFICULTIES, "entered"])),
  byHand: Flag,
  wonAt: v.optional(Amount),
  solution: v.optional(v.object({ moves: Moves, lowerBound: Amount, position: Amount })),
  lesson: v.optional(v.boolean()),
  day: v.optional(Day),
});

/** Throws if a board is bad or a move is illegal. */
export function gameOf(saved: SavedGame): Game {
  const game = new Game(resolvePuzzle(saved.start, saved), saved);
  step(game.board, saved.solution?.moves ?? "");
  return game;
}

/** Whether the player has put work into a game that is not yet won. Watching Solve is no work. */
export function isUnfinished(saved: SavedGame): boolean {
  const { solution, byHand, origin } = saved;
  const isFollowed = origin === "entered" && (solution !== undefined || saved.done.length > 0);
  const isWatchedToEnd = solution && solution.position >= solution.moves.length;
  return (byHand || (isFollowed && !isWatchedToEnd)) && !gameOf(saved).won;
}

export const GAMES: ListFormat<SavedGame> = {
  name: "game",
  read: (stored) => {
    const saved = v.parse(SavedGame, stored);
    gameOf(saved);
    return saved;
  },
  surplus: (all) => [
    ...all.filter(({ data }) => isUnfinished(data)).slice(MAX_UNFINISHED),
    ...all.filter(({ data }) => !isUnfinished(data)).slice(MAX_OTHERS),
  ],
};

export function savedSettings(store: Store): Settings {
  const flag = (name: "numbers" | "timer" | "meter" | "count"): boolean =>
    store.setting(name, v.boolean(), DEFAULT_SETTINGS[name]);
  return {
    difficulty: store.setting("difficulty", v.picklist(DIFFICULTIES), DEFAULT_SETTINGS.difficulty),
    notation: store.setting("notation", v.picklist(NOTATIONS), DEFAULT_SETTINGS.notation),
    numbers: flag("numbers"),
    timer: flag("timer"),
    meter: flag("meter"),
    count: flag("count"),
  };
}
