// What each of the player's actions does to the game, the playback and the coach.

import type { ReactiveControllerHost } from "lit";
import type { Verdict } from "../engine/coach.js";
import { deal, type Puzzle, resolvePuzzle } from "../engine/rules.js";
import type { Board, Move } from "../engine/types.js";
import { Ticker } from "../ui/ticker.js";
import { Coach } from "./coach.js";
import { Game } from "./game.js";
import { Meter } from "./meter.js";
import { Playback } from "./playback.js";
import { DEFAULT_SETTINGS, type Settings } from "./saved.js";

const STEP_MS = 320;
/** Long enough to see the start before a playback leaves it. */
export const LEAD_IN_MS = 500;

interface Listener {
  /** One tile has slid. */
  moved(move: Move): void;
  /** Another board is on show, and not by a slide. */
  jumped(): void;
  /** There is something new to save. */
  changed(): void;
}

export class GameController {
  settings: Settings = DEFAULT_SETTINGS;
  playback: Playback | undefined;
  meter = new Meter();
  /** What the player has asked the coach for, until the board next changes. */
  asked: "hint" | "solution" | undefined;
  /** The way on from the board on show. */
  readonly ahead: Coach;
  /** The way from the start, to judge a win or an answer by. */
  readonly fewest: Coach;
  readonly ticker: Ticker;

  readonly #host: ReactiveControllerHost;
  readonly #listener: Listener;
  #own: Game | undefined;

  constructor(host: ReactiveControllerHost, listener: Listener) {
    this.#host = host;
    this.#listener = listener;
    this.ahead = new Coach(() => host.requestUpdate());
    this.fewest = new Coach(() => host.requestUpdate());
    this.ticker = new Ticker(host, STEP_MS, (steps) => {
      this.seek((this.playback?.position ?? 0) + steps);
      return this.game.nextStop !== undefined;
    });
  }

  /** The player's game. The element loads one before it does anything else. */
  get own(): Game {
    return this.#own as Game;
  }

  /** The game on show, which is a copy during a replay or the check of an answer. */
  get game(): Game {
    return this.playback?.game ?? this.own;
  }

  /** The next move of the blank, once a hint has been asked for and found. */
  get hint(): Move | undefined {
    const ready = this.asked === "hint" && this.ahead.settled;
    return ready ? (this.ahead.route?.moves[0] as Move | undefined) : undefined;
  }

  /** Whether a solution is being sought or played. */
  get busy(): boolean {
    return this.ticker.playing || (this.asked === "solution" && this.ahead.searching);
  }

  load(game: Game): void {
    this.stop();
    this.playback = undefined;
    this.#own = game;
    this.fewest.forget();
    this.#jumped();
  }

  begin(puzzle: Puzzle): void {
    this.load(new Game(puzzle));
  }

  readonly open = ({ start, goal }: { start: Board; goal: Board }): void =>
    this.begin(resolvePuzzle(start, { goal }));

  shuffle(goal: Board = this.game.puzzle.goal): void {
    this.open({ start: deal({ goal, difficulty: this.settings.difficulty }), goal });
  }

  /** Keeps the moves for Redo, so that a slip of the thumb loses nothing. */
  restart(): void {
    const { puzzle, progress, assisted } = this.game;
    this.load(new Game(puzzle, { undone: [...progress.done, ...progress.undone], assisted }));
  }

  change(settings: Partial<Settings>): void {
    this.settings = { ...this.settings, ...settings };
    this.#changed();
  }

  /** Makes one turn of the player's own. */
  slide(moves: string): void {
    if (!moves) return;
    const game = this.#takeOver();
    if (game.position === 0) game.assisted = false;
    game.plan([moves]);
    game.clock.start();
    this.#walk(game.moves.length);
  }

  undo(): void {
    this.ticker.pause();
    if (!this.playback?.position) this.#takeOver();
    this.#walk(this.game.previousStop ?? 0);
  }

  redo(): void {
    this.ticker.pause();
    this.#walk(this.game.nextStop ?? this.game.position);
  }

  /** Goes to a position in the playback. */
  seek(position: number): void {
    const { playback } = this;
    if (!playback) return;
    const target = Math.max(0, Math.min(position, playback.moves.length));
    this.#walk(playback.from + target);
  }

  askForHint(): void {
    const { board, puzzle } = this.#takeOver();
    this.asked = "hint";
    if (!this.ahead.settled) this.ahead.search(board, puzzle.goal, patienceMs(board, 1000));
    this.#host.requestUpdate();
  }

  /** Finds a solution and plays it after a delay. The playback may cover the moves so far too. */
  solve({ delayMs = 0, wholeGame = false } = {}): void {
    if (this.playback?.subject.kind === "solution" && this.game.nextStop) {
      this.ticker.play(delayMs);
      return;
    }
    const game = this.#takeOver();
    const show = (): void => {
      const { route } = this.ahead;
      if (!route) return;
      game.plan(route.moves);
      game.assisted = true;
      this.playback = new Playback(
        { kind: "solution", route },
        game,
        wholeGame ? 0 : game.position,
      );
      if (route.moves && delayMs < Infinity) this.ticker.play(delayMs);
      this.#changed();
    };
    game.clock.stop();
    this.asked = "solution";
    if (this.ahead.route?.optimal) show();
    else this.ahead.search(game.board, game.puzzle.goal, patienceMs(game.board, 5000), show);
  }

  /** Settles for the best solution so far. */
  playNow(): void {
    this.ahead.accept();
    if (this.playback) this.ticker.play();
  }

  cancelSearch(): void {
    this.asked = undefined;
    this.ahead.stop();
  }

  replay(): void {
    const { puzzle, played, assisted, clock } = this.game;
    const copy = new Game(puzzle, { undone: [...played], assisted, elapsedMs: clock.elapsedMs });
    this.#present(new Playback({ kind: "replay" }, copy), true);
  }

  showAnswer(verdict: Verdict): void {
    const copy = new Game(this.game.puzzle, { undone: [...verdict.played], assisted: true });
    const { notation } = this.settings;
    this.#present(new Playback({ kind: "answer", verdict, notation }, copy), verdict.solves);
  }

  /** Returns to the player's game, which keeps the moves of a solution that have been played. */
  closePlayback(): void {
    if (this.game === this.own) this.#takeOver();
    else this.load(this.own);
    this.#changed();
  }

  /** Starts the searches that what is on show needs, and that nobody has to ask for. */
  keepInformed(): void {
    const { game, ahead, fewest, playback } = this;
    const { start, goal, unsolvable } = game.puzzle;
    if (unsolvable) return;
    const idle = (coach: Coach): boolean => !coach.settled && !coach.searching;
    if (this.settings.meter && idle(ahead)) ahead.search(game.board, goal, patienceMs(start, 1000));
    const judging = playback ? playback.subject.kind !== "solution" : game.won;
    if (judging && idle(fewest)) fewest.search(start, goal, patienceMs(start, 3000));
  }

  /** Stops everything that runs by itself. */
  stop(): void {
    this.asked = undefined;
    this.ticker.pause();
    this.ahead.stop();
    this.fewest.stop();
    this.playback?.close();
    this.#own?.clock.stop();
  }

  #present(playback: Playback, reachesGoal: boolean): void {
    this.stop();
    this.playback = playback;
    if (reachesGoal && playback.moves) playback.startReview(() => this.#host.requestUpdate());
    if (playback.moves) this.ticker.play(LEAD_IN_MS);
    this.#jumped();
  }

  /** Ends any playback, and makes the game on show the player's own. */
  #takeOver(): Game {
    const { game, playback } = this;
    this.ticker.pause();
    playback?.close();
    if (playback) game.plan([]);
    [this.#own, this.playback, this.asked] = [game, undefined, undefined];
    return game;
  }

  #walk(position: number): void {
    const { game } = this;
    const { moves } = game;
    // A listener may change the game between one slide and the next.
    while (game.position !== position && game === this.game && game.moves === moves) {
      const move = game.stepTowards(position);
      this.asked = undefined;
      this.ahead.follow(move);
      if (game.atGoal) game.clock.stop();
      this.#listener.moved(move);
    }
    this.#changed();
  }

  #jumped(): void {
    this.ahead.forget();
    this.meter = new Meter();
    this.#listener.jumped();
    this.#changed();
  }

  #changed(): void {
    this.#host.requestUpdate();
    this.#listener.changed();
  }
}

/** A proof is worth waiting for up to 16 cells. On a larger board it seldom comes. */
function patienceMs(board: Board, largeBoardMs: number): number {
  return board.tiles.length <= 16 ? 10_000 : largeBoardMs;
}
