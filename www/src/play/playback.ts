import type { Notation, Review, Verdict } from "../engine/coach.js";
import { runJob } from "../engine/jobs/run.js";
import type { Solved } from "../engine/solve.js";
import type { Game } from "./game.js";

const REVIEW_MS = 10_000;

export type Subject =
  | { kind: "solution"; route: Solved }
  | { kind: "answer"; verdict: Verdict; notation: Notation }
  | { kind: "replay" };

/** The moves that the playback bar runs through: those of a game, from some position on. */
export class Playback {
  readonly subject: Subject;
  /** The player's own game for a solution. Otherwise it is a copy, until they take over. */
  readonly game: Game;
  readonly from: number;
  review: Review | undefined;

  readonly #closed = new AbortController();

  constructor(subject: Subject, game: Game, from = 0) {
    this.subject = subject;
    this.game = game;
    this.from = from;
  }

  get moves(): string {
    return this.game.moves.slice(this.from);
  }

  get position(): number {
    return this.game.position - this.from;
  }

  /** Looks for wasted moves, and calls back as they are found. The moves must reach the goal. */
  startReview(changed: () => void): void {
    const { signal } = this.#closed;
    const { start, goal } = this.game.puzzle;
    const input = { start, goal, moves: this.moves, deadline: Date.now() + REVIEW_MS };
    const onProgress = (review: Review): void => {
      this.review = review;
      changed();
    };
    runJob("review", input, { signal, onProgress }).then(
      onProgress,
      (error) => signal.aborted || reportError(error),
    );
  }

  close(): void {
    this.#closed.abort();
  }
}
