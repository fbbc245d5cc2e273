import { opposite, type Puzzle, sameBoard, step } from "../../engine/rules.js";
import type { Board, Move } from "../../engine/types.js";
import type { Progress } from "./saved.js";
import { Stopwatch } from "./stopwatch.js";

/** A puzzle, a path of moves from its start, and a position along that path. */
export class Game {
  readonly puzzle: Puzzle;
  readonly clock: Stopwatch;
  readonly origin: Progress["origin"];
  assisted: boolean;
  byHand: boolean;
  wonAt: Progress["wonAt"];

  #beforeHelp: Progress["beforeHelp"];
  #board: Board;
  /** The moves made, and then those that Redo would make. */
  #moves = "";
  #position = 0;
  /** The positions at which Undo and Redo stop: both ends, and those between turns. */
  #stops = [0];

  /** Throws if a move is illegal. */
  constructor(puzzle: Puzzle, progress: Partial<Progress> = {}) {
    const { done = [], undone = [] } = progress;
    this.puzzle = puzzle;
    this.clock = new Stopwatch(progress.elapsedMs);
    this.origin = progress.origin;
    this.byHand = progress.byHand ?? false;
    this.assisted = progress.assisted ?? false;
    this.#beforeHelp = progress.beforeHelp;
    this.wonAt = progress.wonAt;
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

  /** The move that Redo would make first. */
  get nextMove(): Move | undefined {
    return this.#moves[this.#position] as Move | undefined;
  }

  get atGoal(): boolean {
    return sameBoard(this.#board, this.puzzle.goal);
  }

  get won(): boolean {
    return this.#position > 0 && this.atGoal;
  }

  /** Whether the moves so far had help. A win does not, if the first help came only after it. */
  get helped(): boolean {
    return this.assisted && this.played !== this.#beforeHelp;
  }

  /** The position that Undo leads to. */
  get previousStop(): number {
    return this.#stops.findLast((stop) => stop < this.#position) ?? 0;
  }

  /** The position that Redo leads to. */
  get nextStop(): number {
    return this.#stops.find((stop) => stop > this.#position) ?? this.#position;
  }

  get progress(): Progress {
    const stops = [...this.#stops.filter((stop) => stop < this.#position), this.#position];
    return {
      done: stops.slice(1).map((stop, index) => this.#moves.slice(stops[index], stop)),
      undone: this.turnsAhead(Infinity),
      assisted: this.assisted,
      beforeHelp: this.#beforeHelp,
      elapsedMs: this.clock.elapsedMs,
      origin: this.origin,
      byHand: this.byHand,
      wonAt: this.wonAt,
    };
  }

  /** The moves from here to each of the next few stops. */
  turnsAhead(count: number): string[] {
    const ends = this.#stops.filter((stop) => stop > this.#position).slice(0, count);
    return ends.map((end, index) => this.#moves.slice(ends[index - 1] ?? this.#position, end));
  }

  noteHelp(): void {
    if (this.wonAt && !this.assisted) this.#beforeHelp = this.#moves;
    this.assisted = true;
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

  /** Goes one move along the path, forwards or back, and gives the move that this made. */
  stepTowards(position: number): Move {
    const forwards = position > this.#position;
    const move = forwards ? this.#moves[this.#position++] : opposite(this.#moves[--this.#position]);
    this.#board = step(this.#board, move);
    return move as Move;
  }

  /** Goes to the end of these moves from the start. Those that leave the path become one turn. */
  jumpTo(played: string): void {
    this.#position = sharedLength(played, this.#moves);
    if (this.#position < played.length) this.plan([played.slice(this.#position)]);
    this.#position = played.length;
    this.#board = step(this.puzzle.start, played);
  }

  /** The moves from here to the end of another path from the start: back to it, then along it. */
  movesToEndOf(path: string): string {
    const shared = sharedLength(this.played, path);
    const back = [...opposite(this.played.slice(shared))].reverse().join("");
    return back + path.slice(shared);
  }

  /** The same game at its start, with the moves kept for Redo. */
  restarted(): Game {
    const { progress, assisted, origin } = this;
    // A rehearsed solution must not beat the records for fresh boards. So an unfinished game keeps
    // its time, and a won game loses its difficulty.
    const afresh = { assisted, origin: origin === "entered" ? origin : undefined };
    const kept = this.won || this.wonAt ? afresh : progress;
    const undone = [...progress.done, ...progress.undone];
    return new Game(this.puzzle, { ...kept, done: [], undone });
  }
}

function sharedLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}
