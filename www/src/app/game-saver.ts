import type { Boards } from "../editor/unsolvable.js";
import { mergeRecords } from "../play/model/records.js";
import type { SavedGame, StoredGame } from "../play/model/saved.js";
import type { SlidingPuzzle } from "../play/sliding-puzzle.js";
import { STATE_CHANGE, state } from "../ui/internal.js";
import { changedFields } from "./changes.js";
import { sameButForClock, sameMoves, samePuzzle, withClock, withGame } from "./game-list.js";
import type { Link } from "./link.js";
import type { Storage } from "./storage.js";

function gameOf({ settings, records, photo, ...game }: SavedGame): StoredGame {
  return game;
}

/** Whether exactly these moves were made, in any turns. A stored `done` may be damaged. */
function hasMade({ done }: StoredGame, moves: string): boolean {
  return Array.isArray(done) && done.join("") === moves;
}

/**
 * Keeps the game and the save in step. It writes only what the player has changed in this tab, so
 * an idle tab never undoes the work of another, and a link that is only looked at is never saved.
 */
export class GameSaver {
  readonly #element: SlidingPuzzle;
  readonly #storage: Storage;
  /** The element's state when it was last saved or restored. */
  #known: SavedGame;
  /** The moves that a link has brought, for as long as the player has done nothing with them. */
  #linkedMoves: string | undefined;
  #photoSavedAt = -1;

  constructor(element: SlidingPuzzle, storage: Storage) {
    this.#element = element;
    this.#storage = storage;
    this.#known = this.#state;
    element.addEventListener(STATE_CHANGE, () => this.save());
  }

  /** The address that brings this game back. The player's own moves are in the save instead. */
  get link(): Link {
    const { start, goal } = this.#state;
    return { view: "play", start, goal, moves: this.#linkedMoves };
  }

  /** Brings back the settings, the records and the newest game. Says whether there was a game. */
  resume(): boolean {
    this.#followProfile();
    const [newest] = this.#storage.read().games;
    return newest !== undefined && this.#restore(newest);
  }

  /**
   * Shows a puzzle where the player left it, or after the `moves` of a link. Throws, and changes
   * nothing, if the boards or the moves are bad.
   */
  open({ start, goal, moves }: Boards & Pick<Link, "moves">): void {
    const isWanted = (game: StoredGame): boolean =>
      samePuzzle(game, { start, goal }) && (!moves || hasMade(game, moves));
    // A link with no moves asks for the player's own game, and not for an earlier link's moves.
    const showsOtherLink = this.#linkedMoves && !moves;
    if (isWanted(this.#state) && !showsOtherLink) return;
    this.save();
    const stored = this.#storage.read().games.find(isWanted);
    if (stored && this.#restore(stored)) return;
    // Someone else made a link's moves, so winning from there sets no record.
    this.#set({ start, goal, done: [...(moves ?? "")], assisted: Boolean(moves) });
    this.#linkedMoves = moves || undefined;
  }

  /** Writes what has changed here since the last save over what is stored. */
  save(): void {
    const [before, now] = [this.#known, this.#state];
    const game = gameOf(now);
    const played = !sameButForClock(game, gameOf(before));
    this.#known = now;
    if (played) this.#linkedMoves = undefined;
    this.#storage.update(({ settings, records, games }) => ({
      settings: { ...now.settings, ...settings, ...changedFields(before.settings, now.settings) },
      records: now.records ? mergeRecords(records, now.records) : records,
      games: played ? withGame(games, game, before) : withClock(games, game),
    }));
    if (now.photo && now.photo !== before.photo) {
      this.#photoSavedAt = Date.now();
      this.#storage.writePhoto(now.photo, this.#photoSavedAt);
    }
  }

  /** Takes up what another tab has saved: the settings, the records, and its moves in this game. */
  follow(): void {
    this.#followProfile();
    if (this.#linkedMoves) return;
    const { games } = this.#storage.read();
    const game = gameOf(this.#known);
    const stored =
      games.find((other) => sameMoves(other, game)) ??
      games.find((other) => samePuzzle(other, game));
    if (stored && !sameButForClock(stored, game)) this.#restore(stored);
  }

  /** The lab has shown a solution of this puzzle, which is help if the game is of it too. */
  countHelp(puzzle: Boards): void {
    const game = gameOf(this.#state);
    if (samePuzzle(game, puzzle) && !game.wonAt) this.#element[state] = { ...game, assisted: true };
  }

  get #state(): SavedGame {
    return this.#element[state] as SavedGame;
  }

  /** Takes up the stored settings, records and photo. */
  #followProfile(): void {
    const { settings, records, photoSavedAt = 0 } = this.#storage.read();
    if (!this.#trySet({ settings })) this.#storage.discardDamaged({ settings: undefined });
    if (!this.#trySet({ records })) this.#storage.discardDamaged({ records: undefined });
    if (photoSavedAt <= this.#photoSavedAt) return;
    this.#photoSavedAt = photoSavedAt;
    this.#storage.readPhoto().then((photo) => photo && this.#set({ photo }));
  }

  /** Shows a stored game, and says whether it could. One that is damaged is taken off the list. */
  #restore(game: StoredGame): boolean {
    if (this.#trySet(game)) {
      this.#linkedMoves = undefined;
      return true;
    }
    const { games } = this.#storage.read();
    this.#storage.discardDamaged({ games: games.filter((other) => !sameMoves(other, game)) });
    return false;
  }

  #trySet(part: Partial<SavedGame>): boolean {
    try {
      this.#set(part);
      return true;
    } catch {
      return false;
    }
  }

  /** What is set here is not the player's doing, so it is not saved. */
  #set(part: Partial<SavedGame>): void {
    this.#element[state] = part;
    this.#known = this.#state;
  }
}
