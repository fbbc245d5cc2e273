import { type Stage, stageInHand } from "../../engine/coach.js";
import type { Solved } from "../../engine/solve.js";
import type { Move } from "../../engine/types.js";
import type { Game } from "./game.js";
import { Meter } from "./meter.js";
import { RouteFinder } from "./route-finder.js";

/** How long each kind of search may take on a board of more than 16 cells. */
const LARGE_BOARD_MS = { hint: 1000, solution: 5000, fewest: 3000 };

/** What is known about the way to the goal. The coach reads games, and never changes one. */
export class Coach {
  /** The route from the board on show. */
  readonly ahead: RouteFinder;
  /** The route from the start, by which a win or an answer is judged. */
  readonly fewest: RouteFinder;
  meter = new Meter();
  /** What the player has asked for, until the board next changes. */
  asked: "hint" | "solution" | undefined;
  /** The stage that Teach me shows. There is none outside a lesson, and the goal ends one. */
  stage: Stage | undefined;

  constructor(changed: () => void) {
    this.fewest = new RouteFinder(changed);
    this.ahead = new RouteFinder(() => {
      this.meter.read(this.ahead);
      changed();
    });
  }

  /** The next move of the blank, once a hint has been asked for and found. */
  get hint(): Move | undefined {
    if (this.asked !== "hint") return undefined;
    const route = this.stage ?? (this.ahead.settled ? this.ahead.route : undefined);
    return route?.moves[0] as Move | undefined;
  }

  get solving(): boolean {
    return this.asked === "solution" && this.ahead.searching;
  }

  /** In a lesson the hint is the stage's next move, and otherwise that of a shortest route. */
  findHint(game: Game): void {
    if (this.solving) this.ahead.stop();
    this.asked = "hint";
    if (!this.stage) this.findRoute(game);
  }

  findSolution({ board, puzzle }: Game, found: (route: Solved) => void): void {
    const { ahead } = this;
    const report = (): void => ahead.route && found(ahead.route);
    this.asked = "solution";
    if (ahead.route?.optimal) report();
    else ahead.search(board, puzzle.goal, LARGE_BOARD_MS.solution, report);
  }

  findFewest({ puzzle }: Game, settled: () => void): void {
    const { fewest } = this;
    if (fewest.idle) fewest.search(puzzle.start, puzzle.goal, LARGE_BOARD_MS.fewest, settled);
  }

  findRoute({ board, puzzle }: Game): void {
    if (this.ahead.idle) this.ahead.search(board, puzzle.goal, LARGE_BOARD_MS.hint);
  }

  teach({ board, puzzle }: Game): void {
    this.stage = stageInHand(board, puzzle.goal, this.stage);
  }

  /** Updates the route after a move on the board on show. */
  follow(move: Move): void {
    this.asked = undefined;
    this.ahead.follow(move);
  }

  /** Carries a lesson on from wherever the player's moves have led. */
  updateLesson(game: Game): void {
    if (this.stage) this.teach(game);
  }

  /** Starts afresh from a board that was not reached by a move. */
  jumpTo(game: Game): void {
    this.asked = undefined;
    this.ahead.forget();
    this.meter = new Meter();
    this.updateLesson(game);
  }

  /** Drops the player's request, and the search for it. */
  cancel(): void {
    this.asked = undefined;
    this.ahead.stop();
  }
}
