import type { Notation, Review, Verdict } from "../../engine/coach.js";
import { runJob } from "../../engine/run.js";
import type { Solved } from "../../engine/solve.js";
import { Game } from "./game.js";

const REVIEW_MS = 10_000;

export type Subject =
  /** The solver's route, or with no `route` the path that the page's author gave. */
  | { kind: "solution"; route?: Solved }
  /** A checked answer, and the notation in which the player asked for it to be read. */
  | { kind: "answer"; verdict: Verdict; askedAs: Notation }
  | { kind: "replay" };

/** Moves that the playback bar runs through. They are played on a game of their own. */
export class Playback {
  readonly subject: Subject;
  readonly game: Game;
  /** The position in `game` at which the bar starts. */
  from: number;
  /** Whether the player is copying the moves on to a real puzzle, a straight run at a time. */
  readonly stepwise: boolean;
  /** Overrides the player's setting until they change it. */
  notation: Notation | undefined;
  review: Review | undefined;

  readonly #closed = new AbortController();

  /** The `moves` go on from the present position of `source`, which is left as it is. */
  constructor(subject: Subject, source: Game, moves: string) {
    this.subject = subject;
    this.stepwise = subject.kind === "solution" && source.origin === "entered";
    if (this.stepwise) this.notation = "numbers";
    const undone = moves.match(this.stepwise ? /(.)\1*/g : /./g) ?? [];
    this.game = new Game(source.puzzle, { done: source.progress.done, undone, assisted: true });
    this.from = source.position;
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

  stopReview(): void {
    this.#closed.abort();
  }
}
