// One search, and the step of it that is on show.

import { hasTables, tablesJob } from "../../engine/formula.js";
import { type Job, takeTurns } from "../../engine/jobs/turns.js";
import { type Moment, type Position, Replay, type Unit } from "../../engine/replay.js";
import { resolvePuzzle } from "../../engine/rules.js";
import {
  type RulesInForce,
  rulesInForce,
  type SearchEvent,
  type SearchOptions,
  search,
} from "../../engine/search.js";
import { type Solved, solve } from "../../engine/solve.js";
import type { Setup, StepSize } from "./setup.js";

/** The actions that take about a millisecond. */
const SLICE = 2000;
/** A seek of up to this many actions finishes at once, so that stepping never shows a wait. */
const AT_ONCE = 20_000;
/**
 * How far ahead to look for the scrubber's length, in actions times cells. That is past the end of
 * any 8-puzzle's breadth-first search, and less far on larger boards, whose nodes take more memory.
 */
const LOOK_AHEAD = 700_000 * 9;
/** How long the solver may take to say whether a path is a shortest one. */
const PROOF_TIME_MS = 3000;

interface TimelineListener {
  /** Something on show has changed. */
  changed(): void;
  /** A seek has finished. `events` are its actions if it was a step forward, and else empty. */
  arrived(events: SearchEvent[]): void;
  /** The page's own heuristic has thrown, or has returned something that is not a cost. */
  failed(error: Error): void;
}

/** A timeline holds memory and does work only between `open` and `close`. */
export class Timeline {
  readonly rules: RulesInForce;
  readonly unsolvable: boolean;
  /** Where the search stands. During a long seek only its counts are worth showing. */
  moment: Moment;
  /** The solver's answer, once a search that does not promise a shortest path has found a path. */
  best: Solved | undefined;
  /** The greatest depth that the search is known to reach. */
  deepest = 0;
  /** Whether a long seek is under way in the background. */
  seeking = false;
  /** While the search waits for its pattern databases, the percentage of them that is built. */
  building: number | undefined;
  /** Whether the page's own heuristic is running, which leaves the search in the middle of a step. */
  isEstimating = false;

  readonly #listener: TimelineListener;
  #stepSize: StepSize;
  #replay: Replay | undefined;
  /** The position that has been asked for and not yet reached. */
  #target: [Unit, number] | undefined;
  /** The furthest position known. */
  #furthest: Position = { action: 0, expansion: 0, round: 0 };
  #work = new AbortController();
  /** Whether the lab has been on screen. Until then it does only what it can do at once. */
  #mayWorkLong = false;
  #askedSolver = false;
  /** Whether `#lookAhead` stopped for a run to the end. It starts again if that run is cut short. */
  #gaveWay = false;

  constructor(
    readonly setup: Setup,
    step: number,
    stepSize: StepSize,
    listener: TimelineListener,
  ) {
    this.rules = rulesInForce(setup.options);
    this.unsolvable = resolvePuzzle(setup.start, setup).unsolvable !== undefined;
    this.#listener = listener;
    this.#stepSize = stepSize;
    this.#target = [stepSize, step];
    // Nothing has been counted before the first step, so a search that needs no tables can stand in.
    const standIn = { ...setup.options, goal: setup.goal, heuristic: "zero" };
    const replay = this.#lacksTables() ? Replay.of(setup.start, standIn) : this.createReplay();
    this.moment = replay.moment();
    replay.free();
  }

  /** The search to ask about `moment`. There is none while closed, or during a long seek. */
  get replay(): Replay | undefined {
    return this.#target ? undefined : this.#replay;
  }

  get stepSize(): StepSize {
    return this.#stepSize;
  }

  /** The step on show or, during a seek to a given step, that step. */
  get step(): number {
    const unit = this.#stepSize;
    const [targetUnit, target = Infinity] = this.#target ?? [];
    return targetUnit === unit && target < Infinity ? target : this.moment.position[unit];
  }

  /** The number of steps known so far. */
  get length(): number {
    return Math.max(this.#furthest[this.#stepSize], this.step);
  }

  /** The round on show, from 1. */
  get round(): number {
    const { position, completed } = this.moment;
    return position.round + (completed === "round" && position.action > 0 ? 0 : 1);
  }

  get runningToEnd(): boolean {
    return this.seeking && this.#target?.[1] === Infinity;
  }

  /** Another run of the same search, which the caller must free. */
  createReplay(): Replay {
    return Replay.of(this.setup.start, this.#searchOptions());
  }

  #searchOptions(): SearchOptions {
    const options: SearchOptions = { ...this.setup.options, goal: this.setup.goal };
    const own = options.heuristic;
    if (typeof own !== "function") return options;
    const heuristic: typeof own = (board, goal) => {
      this.isEstimating = true;
      try {
        return own(board, goal);
      } finally {
        this.isEstimating = false;
      }
    };
    return { ...options, heuristic };
  }

  /** Goes to the step that was asked for. Long work waits until the lab has been `seen`. */
  open(seen: boolean): void {
    if (!this.#replay && this.#lacksTables()) {
      if (seen && !this.seeking) this.#buildTables();
      return;
    }
    const isNewlySeen = seen && !this.#mayWorkLong;
    if (this.#replay && !isNewlySeen) return;
    this.#mayWorkLong = seen;
    this.#replay ??= this.createReplay();
    if (seen) this.#inBackground(takeTurns(this.#lookAhead(), this.#work));
    if (this.#target) this.#seek(...this.#target);
    else this.#askSolver();
  }

  #lacksTables(): boolean {
    const { heuristic = "own" } = this.rules;
    if (heuristic !== "own")
      this.building ??= hasTables(this.setup.goal, heuristic) ? undefined : 0;
    return this.building !== undefined;
  }

  /** Builds the pattern databases a slice at a time, and then opens the search. */
  #buildTables(): void {
    const { signal } = this.#work;
    const onProgress = (percent: number): void => {
      this.building = percent;
      this.#listener.changed();
    };
    this.seeking = true;
    takeTurns(tablesJob(this.setup.goal, `${this.rules.heuristic}`), { signal, onProgress }).then(
      () => {
        [this.building, this.seeking] = [undefined, false];
        this.open(true);
      },
      (error) => signal.aborted || this.#listener.failed(error),
    );
  }

  close(): void {
    this.#target ??= ["action", this.moment.position.action];
    this.#work.abort();
    this.#work = new AbortController();
    this.#mayWorkLong = this.seeking = this.#askedSolver = this.#gaveWay = false;
    this.#replay?.free();
    this.#replay = undefined;
  }

  /** Goes to a step, or with `Infinity` to the end, without reporting the actions on the way. */
  jumpTo(step: number): void {
    this.#seek(this.#stepSize, Math.max(step, 0));
  }

  /** Steps forward, and reports each action. */
  advance(steps: number, unit = this.#stepSize): void {
    const { replay, moment } = this;
    const target = (replay ? moment.position[unit] : this.step) + steps;
    const opening = replay && moment.position.action === 0 ? this.#openingEvents() : [];
    this.#seek(unit, target, replay && [...opening, ...replay.walk(unit, target)]);
  }

  /** Ends a run to the end at the step that it has reached. */
  stopRun(): void {
    if (this.runningToEnd) this.finishStep();
  }

  goToEndOfRound(round: number): void {
    this.#seek("round", round);
  }

  setStepSize(stepSize: StepSize): void {
    this.#stepSize = stepSize;
    this.finishStep();
  }

  /** Goes to the end of the step that the replay is in. `moment` lags behind it during a long seek. */
  finishStep(): void {
    const { position, completed } = this.#replay?.moment() ?? this.moment;
    const unit = this.#stepSize;
    const isHalfDone = unit === "expansion" && completed === "action";
    this.#seek(unit, position[unit] + (isHalfDone ? 1 : 0));
  }

  /** Step 0 already shows the roots, so their events are reported with step 1. */
  #openingEvents(): SearchEvent[] {
    const fresh = search(this.setup.start, this.#searchOptions());
    const events = Array.from({ length: this.moment.nodes }, () => fresh.step() as SearchEvent);
    fresh.close();
    return events;
  }

  #seek(unit: Unit, target: number, events?: SearchEvent[]): void {
    this.#target = [unit, target];
    const replay = this.#replay;
    if (replay && !this.seeking) {
      if (replay.seek(unit, target, AT_ONCE)) {
        this.#arrive(replay, events);
      } else if (this.#mayWorkLong) {
        this.seeking = true;
        this.#inBackground(takeTurns(this.#seekInSlices(replay), this.#work));
      }
    }
    this.#listener.changed();
  }

  /** Heads for whatever the target is by then, so that presses during a long seek add up. */
  *#seekInSlices(replay: Replay): Job<never, void> {
    for (let slice = 1; this.#target && !replay.seek(...this.#target, SLICE); slice++) {
      const moment = slice % 50 === 0 ? replay.moment() : this.moment;
      // Going back starts the search again, and its counts on the way there would only mislead.
      if (moment.position.action > this.moment.position.action) this.#showMoment(moment);
      yield;
    }
    this.seeking = false;
    this.#arrive(replay);
  }

  #arrive(replay: Replay, events: SearchEvent[] = []): void {
    try {
      replay.rethrow();
    } catch (error) {
      this.#listener.failed(error as Error);
      return;
    }
    this.#target = undefined;
    this.#showMoment(replay.moment());
    const wasCutShort = this.#gaveWay && !this.moment.result;
    if (wasCutShort) this.#inBackground(takeTurns(this.#lookAhead(), this.#work));
    this.#gaveWay = false;
    this.#askSolver();
    this.#listener.arrived(events);
  }

  #showMoment(moment: Moment): void {
    this.moment = moment;
    this.#extendTo(moment);
  }

  #extendTo({ position, counts }: Moment): void {
    this.deepest = Math.max(this.deepest, counts.maxDepth);
    if (position.action > this.#furthest.action) this.#furthest = position;
    this.#listener.changed();
  }

  /** Runs the search once more, unseen, to learn how long the scrubber should be. */
  *#lookAhead(): Job<never, void> {
    const replay = this.createReplay();
    try {
      const actions = Math.floor(LOOK_AHEAD / this.setup.start.tiles.length);
      while (!replay.seek("action", actions, SLICE)) {
        if (this.runningToEnd) {
          this.#gaveWay = true;
          return;
        }
        yield;
      }
      this.#extendTo(replay.moment());
    } finally {
      replay.free();
    }
  }

  /** Finds out whether the path is a shortest one, unless the rules promise that it is. */
  #askSolver(): void {
    const isInDoubt = this.moment.result?.moves && !this.rules.shortest && !this.best;
    if (!isInDoubt || this.#askedSolver || !this.#mayWorkLong) return;
    this.#askedSolver = true;
    const { start, goal } = this.setup;
    const { signal } = this.#work;
    this.#inBackground(
      solve(start, { goal, signal, timeLimitMs: PROOF_TIME_MS }).then((best) => {
        if (best.status === "solved") this.best = best;
        this.#listener.changed();
      }),
    );
  }

  /** Work that `close` has cut short has not failed. */
  #inBackground(work: Promise<void>): void {
    const { signal } = this.#work;
    work.catch((error) => {
      if (!signal.aborted) throw error;
    });
  }
}
