import { Game } from "./game.js";
import { Playback, type Subject } from "./playback.js";
import { routeOf } from "./route-finder.js";
import type { StoredGame } from "./saved.js";

/**
 * The player's own game, and up to two games that may be shown in front of it.
 *
 * | Layer | Is there | Takes the player's moves |
 * | --- | --- | --- |
 * | `playback` | while a solution, a replay or an answer is on the playback bar | never |
 * | `copy` | from a replay or the check of an answer until the player goes back | if it is there |
 * | `own` | always, and it is the one that is saved | otherwise |
 *
 * So a check or a replay can never cost the player a move, or their place in a solution.
 */
export class Games {
  own: Game;
  copy: Game | undefined;
  playback: Playback | undefined;
  /** The solution that was open in the player's own game when the copy came in front of it. */
  #behindCopy: Playback | undefined;

  constructor(own: Game, solution?: StoredGame["solution"]) {
    this.own = own;
    if (!solution) return;
    const { moves, lowerBound, position } = solution;
    const playback = this.showSolution(
      { kind: "solution", route: routeOf(moves, lowerBound) },
      moves,
    );
    playback.game.jumpTo(own.played + moves.slice(0, position));
  }

  get inPlay(): Game {
    return this.copy ?? this.own;
  }

  get onShow(): Game {
    return this.playback?.game ?? this.inPlay;
  }

  /** The player's own game, with the solution that they are following in it. */
  get stored(): StoredGame {
    const { own } = this;
    const playback = this.copy ? this.#behindCopy : this.playback;
    const stored = { start: own.puzzle.start, goal: own.puzzle.goal, ...own.progress };
    const route = playback?.subject.kind === "solution" && playback.subject.route;
    if (!route) return stored;
    const position = Math.max(0, playback.game.position - own.position);
    return { ...stored, solution: { moves: route.moves, lowerBound: route.lowerBound, position } };
  }

  /** Shows moves that go on from the game in play. */
  showSolution(subject: Subject, moves: string): Playback {
    this.#closePlayback();
    this.playback = new Playback(subject, this.inPlay, moves);
    return this.playback;
  }

  /** Shows moves from the start, on a fresh copy of the puzzle. */
  showOnCopy(subject: Subject, moves: string): Playback {
    if (!this.copy) this.#behindCopy = this.playback;
    this.#closePlayback();
    this.copy = new Game(this.own.puzzle, { assisted: true });
    this.playback = new Playback(subject, this.copy, moves);
    return this.playback;
  }

  /** Ends any playback, and brings the game in play to the board on show. */
  takeOver(): Game {
    if (this.playback) this.inPlay.jumpTo(this.playback.game.played);
    this.#closePlayback();
    return this.inPlay;
  }

  restart(): void {
    this.#closePlayback();
    if (this.copy) this.copy = this.copy.restarted();
    else this.own = this.own.restarted();
  }

  closeCopy(): void {
    this.#closePlayback();
    this.playback = this.#behindCopy;
    this.copy = this.#behindCopy = undefined;
  }

  #closePlayback(): void {
    this.playback?.stopReview();
    this.playback = undefined;
  }
}
