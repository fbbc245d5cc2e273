import { opposite } from "../../engine/rules.js";
import { combine, type Solved, solveShowingTables } from "../../engine/solve.js";
import type { Board, Move } from "../../engine/types.js";

/** A search that ends sooner than this is never shown, so nothing flickers. */
const UNNOTICED_MS = 200;

/** Finds the best route from one board to the goal, and keeps it up to date as tiles move. */
export class RouteFinder {
  route: Solved | undefined;
  /** Whether the route is proven, or is the best that a whole search could find. */
  settled = false;
  /** Whether a search has gone on for long enough to be shown. */
  slow = false;
  /** Whether the search has a time limit. */
  limited = false;
  tablePercent: number | undefined;

  readonly #changed: () => void;
  #search: AbortController | undefined;
  #whenSettled: (() => void) | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get searching(): boolean {
    return this.#search !== undefined;
  }

  /** Whether there is neither a settled route nor a search for one. */
  get idle(): boolean {
    return !this.settled && !this.searching;
  }

  /**
   * Improves the route until it is proven or the time is up. A proof is worth ten seconds up to 16
   * cells. On a larger board it seldom comes, so the search stops after `largeBoardMs`.
   */
  search(board: Board, goal: Board, largeBoardMs: number, whenSettled?: () => void): void {
    this.stop();
    this.#search = new AbortController();
    this.#whenSettled = whenSettled;
    this.limited = true;
    const { signal } = this.#search;
    let overdue = false;
    /** Takes in news of this search, and ends the search if it has a proof or is out of time. */
    const report = (news: Partial<Pick<RouteFinder, "route" | "slow" | "tablePercent">>): void => {
      if (signal.aborted) return;
      Object.assign(this, news);
      if (this.route?.optimal || (overdue && this.limited)) this.accept();
      this.#changed();
    };
    const onProgress = (found: Solved): void => {
      const { moves, lowerBound } = combine(this.route ?? found, found);
      report({ route: routeOf(moves, lowerBound) });
    };
    const onOverdue = (): void => {
      overdue = true;
      report({});
    };
    setTimeout(() => report({ slow: true }), UNNOTICED_MS);
    // The limit is kept here, and not by the solver, so that it can be lifted without a restart.
    setTimeout(onOverdue, board.tiles.length <= 16 ? 10_000 : largeBoardMs);
    const options = { goal, timeLimitMs: Infinity, signal, onProgress };
    solveShowingTables(board, options, (tablePercent) => report({ tablePercent })).catch(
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
    const whenSettled = this.#whenSettled;
    this.settled = true;
    this.stop();
    whenSettled?.();
  }

  stop(): void {
    this.#search?.abort();
    this.#search = this.#whenSettled = this.tablePercent = undefined;
    this.slow = false;
    this.#changed();
  }

  /** Updates the route after a move: it drops its first move, or else begins by undoing this one. */
  follow(move: Move): void {
    if (this.route) {
      const { moves, lowerBound } = this.route;
      const onRoute = moves[0] === move;
      this.route = routeOf(onRoute ? moves.slice(1) : opposite(move) + moves, lowerBound - 1);
      this.settled &&= onRoute;
    }
    this.stop();
  }

  forget(): void {
    this.route = undefined;
    this.settled = false;
    this.stop();
  }
}

export function routeOf(moves: string, lowerBound: number): Solved {
  return { status: "solved", moves, lowerBound, optimal: moves.length <= Math.max(1, lowerBound) };
}
