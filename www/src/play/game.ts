import { opposite } from "../engine/coach.js";
import { type Puzzle, step } from "../engine/rules.js";
import type { Board, Move } from "../engine/types.js";
import type { Progress } from "./saved.js";
import { Stopwatch } from "./stopwatch.js";

/** A puzzle, a line of moves from its start, and a position along that line. */
export class Game {
  readonly puzzle: Puzzle;
  readonly clock: Stopwatch;
  /** Whether some of the moves were not the player's own. */
  assisted: boolean;

  #board: Board;
  /** The moves made, and then those that Redo would make. */
  #moves = "";
  #position = 0;
  /** The positions between turns, both ends included. */
  #stops = [0];

  /** Throws if a move is illegal. */
  constructor(puzzle: Puzzle, progress: Partial<Progress> = {}) {
    const { done = [], undone = [], assisted = false, elapsedMs } = progress;
    this.puzzle = puzzle;
    this.clock = new Stopwatch(elapsedMs);
    this.assisted = assisted;
    this.plan([...done, ...undone]);
    this.#position = done.join("").length;
    this.#board = step(puzzle.start, this.played);
    step(this.#board, undone.join(""));
  }

  get board(): Board {
    return this.#board;
  }

  get moves(): string {
    return this.#moves;
  }

  get position(): number {
    return this.#position;
  }

  get played(): string {
    return this.#moves.slice(0, this.#position);
  }

  get atGoal(): boolean {
    return this.#board.tiles.every((tile, cell) => tile === this.puzzle.goal.tiles[cell]);
  }

  get won(): boolean {
    return this.#position > 0 && this.atGoal;
  }

  /** The position that Undo leads to, if there is one. */
  get previousStop(): number | undefined {
    return this.#stops.findLast((stop) => stop < this.#position);
  }

  /** The position that Redo leads to, if there is one. */
  get nextStop(): number | undefined {
    return this.#stops.find((stop) => stop > this.#position);
  }

  get progress(): Progress {
    const turns = (stops: number[]): string[] =>
      stops.slice(1).map((stop, index) => this.#moves.slice(stops[index], stop));
    const here = this.#position;
    return {
      done: turns([...this.#stops.filter((stop) => stop < here), here]),
      undone: turns([here, ...this.#stops.filter((stop) => stop > here)]),
      assisted: this.assisted,
      elapsedMs: this.clock.elapsedMs,
    };
  }

  /** Replaces whatever lies ahead with these turns, without making them. */
  plan(turns: Iterable<string>): void {
    this.#moves = this.played;
    this.#stops = [...this.#stops.filter((stop) => stop < this.#position), this.#position];
    for (const turn of turns) {
      this.#moves += turn;
      this.#stops.push(this.#moves.length);
    }
  }

  /** Goes one move along the line, forwards or back, and gives the move that this made. */
  stepTowards(position: number): Move {
    const forwards = position > this.#position;
    const move = forwards ? this.#moves[this.#position++] : opposite(this.#moves[--this.#position]);
    this.#board = step(this.#board, move);
    return move as Move;
  }
}
