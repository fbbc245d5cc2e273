// The lab's model: one search, and the step of it that every view shows.

import { type Job, takeTurns } from "../engine/jobs/turns.js";
import { type Moment, type Position, Replay, Unit } from "../engine/replay.js";
import { resolvePuzzle } from "../engine/rules.js";
import { type RulesInForce, rulesInForce, type SearchEvent, search } from "../engine/search.js";
import { type Solved, solve } from "../engine/solve.js";
import type { Setup, StepSize } from "./setup.js";

/** About a millisecond of work. */
const SLICE = 2000;
/** A seek this short finishes at once, so that stepping never shows a wait. */
const AT_ONCE = 20_000;
/**
 * How far ahead to look for the scrubber's length, in actions times cells: past the end of any
 * 8-puzzle's breadth-first search, and less far where nodes take more memory.
 */
const LOOK_AHEAD = 700_000 * 9;
const PROOF_TIME_MS = 3000;

export interface TimelineListener {
  /** Anything on show has changed. */
  changed(): void;
  /** A seek has finished. `events` are its actions, if it was one that reports them. */
  arrived(events: SearchEvent[]): void;
}

/** It holds memory and does work only between `open` and `close`. */
export class Timeline {
  readonly rules: RulesInForce;
  readonly unsolvable: boolean;
  /** Where the search stands. During a long seek only its counts are worth showing. */
  moment: Moment;
  /** The furthest position known. */
  extent: Position = [0, 0, 0];
  /** Whether `extent` is the end. */
  extentIsEnd = false;
  /** The solver's answer, once a search that promises nothing has found a path. */
  best: Solved | undefined;

  /** Whether a long seek is under way. */
  winding = false;

  readonly #listener: TimelineListener;
  #stepSize: StepSize;
  #replay: Replay | undefined;
  /** The position that has been asked for and not yet reached. */
  #target: [Unit, number] | undefined;
  #work = new AbortController();
  #running = false;
  #askedSolver = false;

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
    this.#target = [Unit[stepSize], step];
    const replay = this.createReplay();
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

  /** The step on show or, during a seek, the one asked for. */
  get step(): number {
    const unit = Unit[this.#stepSize];
    const [targetUnit, target = Infinity] = this.#target ?? [];
    return targetUnit === unit && target < Infinity ? target : this.moment.position[unit];
  }

  get length(): number {
    return Math.max(this.extent[Unit[this.#stepSize]], this.step);
  }

  /** The round on show, from 1. */
  get round(): number {
    const { position, completed } = this.moment;
    return position[Unit.round] + (completed === Unit.round && position[Unit.action] > 0 ? 0 : 1);
  }

  /** Another run of the same search, which the caller must free. */
  createReplay(): Replay {
    const { start, goal, options } = this.setup;
    return new Replay(start, { ...options, goal });
  }

  /** Until it is `seen` it does no searching, and so can show only step 0. */
  open(seen: boolean): void {
    if (this.#running) return;
    this.#running = seen;
    this.#replay ??= this.createReplay();
    if (seen && !this.extentIsEnd) this.#inBackground(this.#lookAhead());
    if (this.#target && (seen || this.#target[1] === 0)) this.#seek(...this.#target);
  }

  close(): void {
    this.#target ??= [Unit.action, this.moment.position[Unit.action]];
    this.#work.abort();
    this.#work = new AbortController();
    this.#running = this.winding = this.#askedSolver = false;
    this.#replay?.free();
    this.#replay = undefined;
  }

  moveTo(step: number): void {
    if (step === this.step + 1) this.advance(1);
    else this.#seek(Unit[this.#stepSize], Math.max(step, 0));
  }

  runToEnd(): void {
    this.#seek(Unit.action, Infinity);
  }

  /** Steps forward, and reports each action. */
  advance(steps: number): void {
    const [unit, target, { replay }] = [Unit[this.#stepSize], this.step + steps, this];
    const opening = replay && this.step === 0 ? this.#openingEvents() : [];
    this.#seek(unit, target, replay && [...opening, ...replay.walk(unit, target)]);
  }

  goToEndOfRound(round: number): void {
    this.#seek(Unit.round, round);
  }

  /** An expansion that is half done is finished. */
  setStepSize(stepSize: StepSize): void {
    const { position, completed } = this.moment;
    const unit = Unit[stepSize];
    this.#stepSize = stepSize;
    this.#seek(unit, position[unit] + (completed < unit ? 1 : 0));
  }

  /** Step 0 already shows the roots, so their events are reported with step 1. */
  #openingEvents(): SearchEvent[] {
    const { start, goal, options } = this.setup;
    const fresh = search(start, { ...options, goal });
    const events = Array.from({ length: this.moment.nodes }, () => fresh.step() as SearchEvent);
    fresh.close();
    return events;
  }

  #seek(unit: Unit, target: number, events?: SearchEvent[]): void {
    this.#target = [unit, target];
    const replay = this.#replay;
    if (!replay || this.winding) {
      this.#listener.changed();
    } else if (replay.seek(unit, target, AT_ONCE)) {
      this.#arrive(replay, events);
    } else {
      this.winding = true;
      this.#inBackground(this.#wind(replay));
    }
  }

  /** Heads for whatever the target is by then, so that presses during a long seek add up. */
  *#wind(replay: Replay): Job<never, void> {
    for (let slice = 0; this.#target && !replay.seek(...this.#target, SLICE); slice++) {
      if (slice % 50 === 49) this.#note(replay.moment());
      yield;
    }
    this.winding = false;
    this.#arrive(replay);
  }

  #arrive(replay: Replay, events: SearchEvent[] = []): void {
    this.#target = undefined;
    this.#note(replay.moment());
    if (this.moment.result?.moves && !this.rules.shortest) this.#askSolver();
    this.#listener.arrived(events);
  }

  #note(moment: Moment): void {
    this.moment = moment;
    this.#extend(moment);
  }

  #extend({ position, result }: Moment): void {
    if (position[Unit.action] > this.extent[Unit.action]) this.extent = position;
    this.extentIsEnd ||= result !== undefined;
    this.#listener.changed();
  }

  *#lookAhead(): Job<never, void> {
    const scout = this.createReplay();
    try {
      const actions = LOOK_AHEAD / this.setup.start.tiles.length;
      while (!scout.seek(Unit.action, actions, SLICE)) yield;
      this.#extend(scout.moment());
    } finally {
      scout.free();
    }
  }

  #askSolver(): void {
    if (this.#askedSolver || this.best) return;
    this.#askedSolver = true;
    const { start, goal } = this.setup;
    const { signal } = this.#work;
    this.#unlessClosed(
      solve(start, { goal, signal, timeLimitMs: PROOF_TIME_MS }).then((best) => {
        if (best.status === "solved") this.best = best;
        this.#listener.changed();
      }),
    );
  }

  #inBackground(job: Job<never, void>): void {
    this.#unlessClosed(takeTurns(job, { signal: this.#work.signal }));
  }

  #unlessClosed(work: Promise<void>): void {
    const { signal } = this.#work;
    work.catch((error) => {
      if (!signal.aborted) throw error;
    });
  }
}
