// The model of Versus: two searches of one puzzle, which take their steps together.

import type { Rules } from "../../../../engine/search.js";
import { Lab } from "../../../../lab/model/lab.js";
import type { LabState } from "../../../../lab/model/setup.js";
import type { Timeline } from "../../../../lab/model/timeline.js";
import { Ticker } from "../../../../ui/ticker.js";

const TICK_MS = 60;
/** A tick adds this share of the steps so far. Trees grow exponentially, so the maps widen evenly. */
const GROWTH = 0.04;

export class Race {
  readonly labs = [new Lab(), new Lab()];
  readonly ticker = new Ticker(
    TICK_MS,
    () => {
      const isReady = this.timelines.every(({ replay }) => replay);
      if (isReady) this.#seek(this.step + Math.ceil((this.step + 1) * GROWTH));
      return !this.hasEnded;
    },
    () => this.changed(),
  );

  /** The step that both were last sent to. */
  #target: number;
  /** The searches that have been sent there. New rules make a new one, which must catch up. */
  #sent: Timeline[] = [];

  /** `changed` is called whenever there is something new to draw. */
  constructor(
    { start, goal, options, step }: LabState,
    rival: Rules,
    readonly changed: () => void,
  ) {
    this.#target = step;
    this.labs[0].show({ start, goal, options, step, stepSize: "expansion" });
    this.labs[1].show({ start, goal, options: rival, step, stepSize: "expansion" });
    for (const lab of this.labs) lab.events.on("changed", changed);
  }

  get timelines(): Timeline[] {
    return this.labs.map(({ timeline }) => timeline);
  }

  /** A search that has ended waits at its last step while the other goes on. */
  get step(): number {
    return Math.max(...this.timelines.map(({ step }) => step));
  }

  get length(): number {
    return Math.max(...this.timelines.map(({ length }) => length));
  }

  get hasEnded(): boolean {
    return this.timelines.every(({ replay, moment }) => replay && moment.result);
  }

  /** Whether either is on a long way to a step that was asked for by hand. */
  get seeking(): boolean {
    return !this.ticker.playing && this.timelines.some(({ seeking }) => seeking);
  }

  /** The race as a link has it. The rival's algorithm is always named, so it has some field. */
  get link(): LabState & { versus: Rules } {
    const [first, { setup, rules }] = this.timelines;
    const step = this.#target === Infinity ? Infinity : this.step;
    const versus = { ...setup.options, algorithm: rules.algorithm };
    return { ...first.setup, step, stepSize: "expansion", versus };
  }

  /** Starts or resumes both searches. Call it before each drawing. */
  open(): void {
    for (const timeline of this.timelines) {
      if (!this.#sent.includes(timeline)) timeline.jumpTo(this.#target);
      timeline.open(true);
    }
    this.#sent = this.timelines;
  }

  /** Stops all work and frees the searches' memory, until they are opened again. */
  close(): void {
    this.ticker.pause();
    for (const lab of this.labs) lab.stop();
  }

  /** Goes by hand to a step, or with `Infinity` to the end. */
  goTo(step: number): void {
    this.ticker.pause();
    this.#seek(step);
  }

  /** A race that has ended starts again. */
  play(): void {
    this.goTo(this.hasEnded ? 0 : this.step);
    this.ticker.play();
  }

  /** Stops the clock, or a long seek, at the step that it has reached. */
  pause(): void {
    this.ticker.pause();
    if (!this.seeking) return;
    for (const timeline of this.timelines) timeline.finishStep();
    this.#seek(this.step);
  }

  #seek(step: number): void {
    this.#target = step;
    for (const timeline of this.timelines) timeline.jumpTo(step);
  }
}
