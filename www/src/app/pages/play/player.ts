// Joins the game's model to the store: it opens games, and saves one whenever the player acts.

import { type Boards, deal, resolvePuzzle, samePuzzle, sizeOf } from "../../../engine/rules.js";
import { Game } from "../../../play/model/game.js";
import { PlayModel } from "../../../play/model/model.js";
import type { Place } from "../../address.js";
import { type Link, puzzleKey } from "../../link.js";
import { SEEN_SOLVED } from "../../seen.js";
import { Draft, List, type Saved } from "../../store/list.js";
import type { Store } from "../../store/store.js";
import { dailyPuzzle, resultOfDay, today } from "./daily.js";
import { RESULTS, type Result } from "./records.js";
import { GAMES, gameOf, isUnfinished, type SavedGame, savedSettings } from "./saved-games.js";

export class Player {
  readonly model = new PlayModel();
  /** Oldest first. */
  results: Result[] = [];
  /** The date on which the game in hand was Today's puzzle. */
  day: string | undefined;

  readonly #games: List<SavedGame>;
  readonly #results: List<Result>;
  readonly #seenSolved: List<true>;
  /** Where the game in hand is saved, and the puzzle that it is of. */
  #inHand: { draft: Draft<SavedGame>; puzzle: Boards } | undefined;
  /** The moves that a link has brought, for as long as the player has done nothing with them. */
  #linkedMoves: string | undefined;

  constructor(store: Store) {
    this.#games = new List(store, GAMES);
    this.#results = new List(store, RESULTS);
    this.#seenSolved = new List(store, SEEN_SOLVED);
    this.readResults();
    this.model.settings = savedSettings(store);
    const { events } = this.model;
    events.on("acted", () => this.#save());
    events.on("entered", () => this.#resumeEntered());
    events.on("won", () => this.#recordWin());
    events.on("changed", () => this.#recordFewest());
    events.on("chose", (settings) => {
      for (const [name, value] of Object.entries(settings)) store.saveSetting(name, value);
    });
  }

  /** The address that brings this game back. The player's own moves are in the store instead. */
  get place(): Place {
    const { start, goal } = this.model.game.puzzle;
    const link: Link = { page: "play", start, goal, moves: this.#linkedMoves };
    return { link, savedId: this.#inHand?.draft.id };
  }

  /** The result of the game in hand, if it has one. */
  get result(): Result | undefined {
    const { wonAt } = this.model.games.own;
    return wonAt ? this.results.findLast(({ at }) => at === wonAt) : undefined;
  }

  /** Takes up the results of every tab. One that came twice, from a saved file, counts once. */
  readResults(): void {
    const all = this.#results.all().map(({ data }) => data);
    const unique = new Map(all.reverse().map((result) => [`${result.at} ${result.ms}`, result]));
    this.results = [...unique.values()].sort((one, other) => one.at - other.at);
  }

  /** The games that New game offers, newest first. */
  unfinished(): Saved<SavedGame>[] {
    const inHand = this.#inHand?.draft.id;
    return this.#games.all().filter(({ id, data }) => id !== inHand && isUnfinished(data));
  }

  /** Shows the game that was last played, or on a first visit a new one. */
  openLatest(): void {
    if (this.#inHand) return;
    const [newest] = this.#games.all();
    if (newest) this.#show(gameOf(newest.data), newest);
    else this.#show(new Game(resolvePuzzle(deal({})), { origin: "random" }));
  }

  /**
   * Shows a puzzle where the player left it, or after the `moves` of a link, and saves nothing.
   * Throws, and changes nothing, if the boards or the moves are bad.
   */
  open({ start, goal, moves }: Boards & Pick<Link, "moves">, savedId?: string): void {
    const puzzle = resolvePuzzle(start, { goal });
    const isWanted = (game: SavedGame): boolean =>
      samePuzzle(game, puzzle) && (!moves || game.done.join("") === moves);
    // A link with no moves asks for the player's own game, and not for an earlier link's moves.
    const mayBeInHand = this.#inHand && (moves || !this.#linkedMoves);
    const asksForInHand = mayBeInHand && (savedId ?? this.place.savedId) === this.place.savedId;
    if (asksForInHand && isWanted(this.model.stored)) return;

    const candidates = [this.#games.get(savedId) ?? [], this.#games.all()].flat();
    const saved = candidates.find(({ data }) => isWanted(data));
    // Someone else made a link's moves, so winning from there sets no record.
    const linked = { done: [...(moves ?? "")], assisted: Boolean(moves) };
    this.#show(saved ? gameOf(saved.data) : new Game(puzzle, linked), saved);
    if (!saved) this.#linkedMoves = moves || undefined;
  }

  /** Goes on with a game that the player has chosen, which makes it the latest. */
  resume(saved: Saved<SavedGame>): void {
    this.#show(gameOf(saved.data), saved);
    this.#save();
  }

  playToday(): void {
    this.open(dailyPuzzle(today()));
    this.#setDay(today());
    this.model.showDialog(undefined);
    this.#save();
  }

  #show(game: Game, saved?: Saved<SavedGame>): void {
    // Loading stops the clock of the game in hand, which saves that game where it belongs.
    this.model.load(game, saved?.data);
    this.#take(saved);
  }

  /** Notes where the model's game is to be saved. Today's board counts as the daily, even from a link. */
  #take(saved?: Saved<SavedGame>): void {
    const { puzzle } = this.model.games.own;
    this.#inHand = { draft: new Draft(this.#games, saved), puzzle };
    this.#linkedMoves = undefined;
    this.#setDay(samePuzzle(puzzle, dailyPuzzle(today())) ? today() : saved?.data.day);
  }

  #setDay(day: string | undefined): void {
    this.day = day;
    this.model.scored = day !== undefined;
  }

  #save(): void {
    const { stored } = this.model;
    if (!this.#inHand || !samePuzzle(stored, this.#inHand.puzzle)) this.#take();
    this.#linkedMoves = undefined;
    this.#inHand?.draft.save({ ...stored, day: this.day });
  }

  /** Entering a board again goes on from where the player left it, or starts it again if it was won. */
  #resumeEntered(): void {
    const { puzzle, origin } = this.model.game;
    const saved = this.#games.all().find(({ data }) => samePuzzle(data, puzzle));
    if (saved) this.#show(gameOf({ ...saved.data, origin }), saved);
    if (this.model.game.won) this.model.restart();
    this.#save();
  }

  /** A win counts only if the player has had no help, and a day's puzzle only once. */
  #recordWin(): void {
    const game = this.model.games.own;
    const { day } = this;
    if (this.#seenSolved.get(puzzleKey(game.puzzle))) game.assisted = true;
    this.readResults();
    if (game.assisted || (day && resultOfDay(this.results, day))) return;
    const { origin = "entered", wonAt: at = Date.now(), position: moves } = game;
    const level = day ? "daily" : origin === "entered" ? "other" : origin;
    this.#record({ at, size: sizeOf(game.board), level, ms: game.clock.elapsedMs, moves, day });
  }

  /** The shortest solution is often proven some seconds after the win. */
  #recordFewest(): void {
    const { route } = this.model.coach.fewest;
    const result = route?.optimal ? this.result : undefined;
    if (route && result && result.fewest === undefined) {
      this.#record({ ...result, fewest: route.moves.length });
    }
  }

  #record(result: Result): void {
    this.#results.put(`${result.at}-${result.ms}`, result);
    this.readResults();
  }
}
