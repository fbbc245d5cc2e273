import type { Picture } from "../../board/pieces.js";
import { type Puzzle, sizeOf } from "../../engine/rules.js";
import type { Solved } from "../../engine/solve.js";
import { Album } from "./album.js";
import { resultOfDay } from "./daily.js";
import { Game, samePuzzle } from "./game.js";
import { mergeRecords, type Result } from "./records.js";
import {
  DEFAULT_SETTINGS,
  type SavedGame,
  type Settings,
  type StoredGame,
  withoutUndefined,
} from "./saved.js";

/** What the app lends to its game. An embedded game has neither. */
export interface AppServices {
  /** Every stored game, newest first. */
  savedGames(): StoredGame[];
  /** Draws the built-in picture. */
  drawing(): Picture;
}

/** What outlasts a game: the player's settings, pictures, records and earlier games. */
export class Profile {
  settings = DEFAULT_SETTINGS;
  records: Result[] = [];
  readonly album = new Album();
  app: AppServices | undefined;
  #drawing: Picture | undefined;

  get saved(): Pick<SavedGame, "settings" | "records" | "photo"> {
    const records = this.records.length ? this.records : undefined;
    return withoutUndefined({ settings: this.settings, records, photo: this.album.blob });
  }

  change(settings: Partial<Settings>): void {
    this.settings = { ...this.settings, ...withoutUndefined(settings) };
  }

  /** There is no picture for plain numbers, or for a photo that has not been read yet. */
  picture(kind = this.settings.picture): Picture | undefined {
    if (kind !== "drawing") return kind === "photo" ? this.album.photo : undefined;
    this.#drawing ??= this.app?.drawing();
    return this.#drawing;
  }

  /** The stored games, newest first, less any that are damaged. */
  earlierGames(): { game: Game; stored: StoredGame }[] {
    return (this.app?.savedGames() ?? []).flatMap((stored) => {
      try {
        return { game: Game.restore(stored), stored };
      } catch {
        return [];
      }
    });
  }

  storedGameOf(puzzle: Puzzle): StoredGame | undefined {
    return this.earlierGames().find(({ game }) => samePuzzle(game.puzzle, puzzle))?.stored;
  }

  resultOf({ wonAt }: Game): Result | undefined {
    return this.records.findLast(({ at }) => at === wonAt);
  }

  addResults(results: Result[]): void {
    this.records = mergeRecords(this.records, results);
  }

  /** Only a game's first win counts, and only if the player has had no help. */
  recordWin(game: Game): void {
    if (game.wonAt) return;
    game.wonAt = Date.now();
    const { day, origin = "entered", wonAt: at, position: moves } = game;
    if (game.assisted || (day && resultOfDay(this.records, day))) return;
    const level = day ? "daily" : origin === "entered" ? "other" : origin;
    const size = sizeOf(game.board);
    this.addResults([withoutUndefined({ at, size, level, ms: game.clock.elapsedMs, moves, day })]);
  }

  /** The shortest solution is often proven some seconds after the win. */
  recordFewest(game: Game, route: Solved | undefined): void {
    const result = this.resultOf(game);
    if (route?.optimal && result && result.fewest === undefined) {
      this.addResults([{ ...result, fewest: route.moves.length }]);
    }
  }
}
