import { opposite } from "../engine/coach.js";
import { combine, type Solved, solveShowingTables } from "../engine/solve.js";
import type { Board, Move } from "../engine/types.js";

/** A search that ends sooner than this is never shown, so nothing flickers. */
const UNNOTICED_MS = 200;

/** Knows the best way from one board to the goal, and keeps what it can when the board changes. */
export class Coach {
  route: Solved | undefined;
  /** Whether the route is proven, or is the best that a whole search could find. */
  settled = false;
  /** Whether a search has gone on for long enough to be shown. */
  slow = false;
  /** Whether the search will stop short of a proof. */
  limited = false;
  tablePercent: number | undefined;

  readonly #changed: () => void;
  #search: AbortController | undefined;
  #then: (() => void) | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get searching(): boolean {
    return this.#search !== undefined;
  }

  /** Improves the route until it is proven or the time is up, and `then` calls back. */
  search(board: Board, goal: Board, limitMs: number, then?: () => void): void {
    this.stop();
    const search = new AbortController();
    const { signal } = search;
    [this.#search, this.#then, this.limited] = [search, then, true];
    let overdue = false;
    const check = (): void => {
      if (signal.aborted) return;
      if (this.route?.optimal || (overdue && this.limited)) this.accept();
      this.#changed();
    };
    const after = (delayMs: number, action: () => void): void => {
      const timer = setTimeout(() => {
        action();
        check();
      }, delayMs);
      signal.addEventListener("abort", () => clearTimeout(timer));
    };
    after(UNNOTICED_MS, () => {
      this.slow = true;
    });
    // The limit is kept here, and not by the solver, so that it can be lifted without a restart.
    after(limitMs, () => {
      overdue = true;
    });

    const onProgress = (found: Solved): void => {
      const { moves, lowerBound } = combine(this.route ?? found, found);
      this.route = routeOf(moves, lowerBound);
      check();
    };
    const onTables = (percent: number | undefined): void => {
      this.tablePercent = percent;
      check();
    };
    solveShowingTables(board, { goal, timeLimitMs: Infinity, signal, onProgress }, onTables).catch(
      (error) => signal.aborted || reportError(error),
    );
  }

  /** Lets the search run until it has a proof. */
  keepSearching(): void {
    this.limited = false;
    this.#changed();
  }

  /** Ends the search with the route that it has, if it has one yet. */
  accept(): void {
    if (!this.route) return;
    const then = this.#then;
    this.stop();
    this.settled = true;
    then?.();
  }

  stop(): void {
    this.#search?.abort();
    this.#search = this.#then = this.tablePercent = undefined;
    this.slow = false;
    this.#changed();
  }

  /** After a move, the rest of the route still holds, or else the way back to it does. */
  follow(move: Move): void {
    this.stop();
    if (!this.route) return;
    const { moves, lowerBound } = this.route;
    const onRoute = moves[0] === move;
    this.route = routeOf(onRoute ? moves.slice(1) : opposite(move) + moves, lowerBound - 1);
    this.settled &&= onRoute;
  }

  forget(): void {
    this.stop();
    this.route = undefined;
    this.settled = false;
  }
}

function routeOf(moves: string, lowerBound: number): Solved {
  return { status: "solved", moves, lowerBound, optimal: moves.length <= Math.max(1, lowerBound) };
}
