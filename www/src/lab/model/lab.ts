// The lab's model: the search on show, and all that the user has chosen around it. Everything else
// in the lab draws this object, and changes it through its methods.

import { createNanoEvents } from "nanoevents";
import { type Boards, samePuzzle } from "../../engine/rules.js";
import type { SearchEvent, SearchResult } from "../../engine/search.js";
import { Ticker } from "../../ui/ticker.js";
import { type Feedback, Practice } from "./practice.js";
import {
  adaptSetup,
  type GivenOptions,
  type LabState,
  type PracticeLevel,
  type Setup,
  type StepSize,
} from "./setup.js";
import { Timeline } from "./timeline.js";
import type { View } from "./view.js";

const STEP_MS = 900;
/** How long the start stays on show when a finished search is played again. */
const REPLAY_DELAY_MS = 400;

export type DialogName = "editor" | "solution";

/** How the user wants the search drawn. */
export interface Choices {
  selected?: number;
  view: View;
  /** Whether discarded successors stay in the drawing after their parent's step. */
  keepDiscarded: boolean;
  showsFlowchart?: boolean;
  showsRules?: boolean;
}

interface Events {
  /** There is something new to draw. */
  changed(): void;
  /** Another `state` is on show. `byUser` is false for one that was only opened or set. */
  arrived(byUser: boolean): void;
  stepped(event: SearchEvent): void;
  finished(result: SearchResult): void;
  failed(error: Error): void;
  answered(feedback: Feedback): void;
}

export class Lab {
  readonly events = createNanoEvents<Events>();
  /** Whoever makes the model shows a search before doing anything else. */
  timeline!: Timeline;
  choices: Choices = { view: "auto", keepDiscarded: false };
  dialog: DialogName | undefined;
  /** While it is the student's turn, only their answers move the search on. */
  practice: Practice | undefined;
  readonly ticker = new Ticker(
    STEP_MS,
    (steps) => {
      if (this.timeline.replay) this.timeline.advance(steps);
      return !this.timeline.moment.result;
    },
    () => this.redraw(),
  );

  /** The round that `choices` is about. An index names a node only within one round. */
  #round = 1;
  /** Whether the result has been reported since the timeline last reached its end. */
  #reportedEnd = false;
  /** Whether the user has stepped or changed the search since it was shown. */
  #used = false;

  get setup(): Setup {
    return this.timeline.setup;
  }

  get state(): LabState {
    const { setup, step, stepSize } = this.timeline;
    return { ...setup, step, stepSize, practice: this.practice?.level };
  }

  /** Puts a search that is known to be valid on show. A `step` of `Infinity` is its end. */
  show({ step, stepSize, practice, ...setup }: LabState): void {
    const timeline = new Timeline(setup, step, stepSize, {
      changed: () => this.redraw(),
      arrived: (events) => this.#arrived(events),
      failed: (error) => this.events.emit("failed", error),
    });
    if (this.timeline) this.stop();
    this.timeline = timeline;
    this.practice = practice && this.#newPractice(practice);
    this.#reportedEnd = this.#used = false;
    this.choose({ selected: undefined });
  }

  /**
   * Starts again with the boards or the options that the user has chosen. While the rules are on
   * show the search keeps its place, since step 0 looks the same under all of them.
   */
  change(change: Partial<Boards> & { options?: GivenOptions }): void {
    const setup = adaptSetup({ ...this.setup, ...change });
    const { step, stepSize, moment, runningToEnd } = this.timeline;
    const place = moment.result || runningToEnd ? Infinity : step;
    const keepsPlace = this.choices.showsRules && !this.practice && samePuzzle(setup, this.setup);
    this.show({ ...setup, step: keepsPlace ? place : 0, stepSize, practice: this.practice?.level });
    this.#used = true;
  }

  /** Your turn begins at the step on show or, if the search has ended, at its start. */
  setPractice(level: PracticeLevel | undefined): void {
    this.pause();
    this.#used = true;
    this.practice = level && this.#newPractice(level);
    // The question stands where the rules do.
    if (level) this.choose({ showsRules: false });
    this.timeline.jumpTo(level && this.timeline.moment.result ? 0 : this.timeline.step);
  }

  /** Starts again on a random board that suits practice. */
  dealAnother(): void {
    this.change({ start: this.timeline.createReplay().deal(Math.random() * 2 ** 32) });
  }

  showDialog(dialog: DialogName | undefined): void {
    if (dialog) this.pause();
    this.dialog = dialog;
    this.redraw();
  }

  /** A node cannot be selected once it has left the search, although it may still be on screen. */
  choose(change: Partial<Choices>): void {
    if ((change.selected ?? -1) >= this.timeline.moment.nodes) return;
    this.choices = { ...this.choices, ...change };
    this.redraw();
  }

  /** The user has pressed a node, in the tree or in a list. In Your turn that may be an answer. */
  select(index: number | undefined): void {
    const { practice, timeline } = this;
    const isInTree = index !== undefined && index < timeline.moment.nodes;
    const node = isInTree ? timeline.replay?.node(index) : undefined;
    if (node?.state === "open" && practice?.isChoosing) practice.answer({ part: "choice", node });
    else this.choose({ selected: index });
  }

  /** Steps by the clock. A search that has ended starts again. */
  play(): void {
    if (this.ticker.playing || this.practice) return;
    this.#used = true;
    const hasEnded = this.timeline.replay && this.timeline.moment.result;
    this.timeline.stopRun();
    if (hasEnded) this.timeline.jumpTo(0);
    this.ticker.play(hasEnded ? REPLAY_DELAY_MS : 0);
  }

  /** Stops the clock, or a run to the end, at the step that it has reached. */
  pause(): void {
    this.ticker.pause();
    this.timeline.stopRun();
  }

  /** Ends a long seek where it has got to, whatever step it was heading for. */
  halt(): void {
    this.#used = true;
    this.timeline.finishStep();
  }

  /** Takes one step forward or back by hand. In Your turn a step forward shows the answer. */
  step(direction: 1 | -1): void {
    this.pause();
    this.#used = true;
    if (direction < 0) this.timeline.jumpTo(this.timeline.step - 1);
    else if (this.practice) this.practice.show();
    else this.timeline.advance(1);
  }

  /** Goes by hand to a step, or with `Infinity` to the end. */
  goTo(step: number): void {
    this.ticker.pause();
    this.#used = true;
    this.timeline.jumpTo(step);
  }

  goToEndOfRound(round: number): void {
    this.ticker.pause();
    this.#used = true;
    this.timeline.goToEndOfRound(round);
  }

  setStepSize(stepSize: StepSize): void {
    this.#used = true;
    this.timeline.setStepSize(stepSize);
  }

  redraw(): void {
    this.events.emit("changed");
  }

  /** Stops all work and frees the search's memory, until the timeline is opened again. */
  stop(): void {
    this.ticker.pause();
    this.timeline.close();
  }

  #newPractice(level: PracticeLevel): Practice {
    return new Practice(level, this.timeline, (feedback) => {
      this.#used = true;
      this.redraw();
      if (feedback.said) this.events.emit("answered", feedback);
    });
  }

  #arrived(events: SearchEvent[]): void {
    const { moment, round, replay } = this.timeline;
    replay?.setPractice(this.practice !== undefined);
    if (round !== this.#round) this.choose({ selected: undefined });
    if ((this.choices.selected ?? -1) >= moment.nodes) this.choose({ selected: undefined });
    this.#round = round;

    const newResult = this.#reportedEnd ? undefined : moment.result;
    this.#reportedEnd = moment.result !== undefined;
    this.events.emit("arrived", this.#used);
    for (const event of events) this.events.emit("stepped", event);
    if (newResult) this.events.emit("finished", { ...newResult });
    this.practice?.ask();
  }
}
