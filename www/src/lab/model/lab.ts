// The lab's model: the search on show, and all that the user has chosen around it. Everything else
// in the lab draws this object, and changes it through its methods.

import type { ReactiveControllerHost } from "lit";
import type { SearchEvent, SearchResult } from "../../engine/search.js";
import { Ticker } from "../../ui/ticker.js";
import {
  adaptSetup,
  type LabState,
  readState,
  type Setup,
  type StepSize,
  writeState,
} from "./setup.js";
import { Timeline } from "./timeline.js";

const STEP_MS = 900;
/** How long the start stays on show when a finished search is played again. */
const REPLAY_DELAY_MS = 400;

/** These dialogs change the search or follow from it, so a link does not open them again. */
const UNSAVED_DIALOGS = ["editor", "rules", "solution"];

/** How the user wants the search drawn. */
export interface Choices {
  selected?: number;
  /** The nodes that the user has unfolded (true) or folded (false). */
  unfolded: ReadonlyMap<number, boolean>;
  /** Whether discarded successors stay in the drawing after their parent's step. */
  keepDiscarded: boolean;
  showsFlowchart?: boolean;
  /** For print, which shows a tree whole if it can. */
  whole?: boolean;
}

interface LabListener {
  /** `state` has changed. */
  changed(): void;
  stepped(event: SearchEvent): void;
  finished(result: SearchResult): void;
  failed(error: Error): void;
}

export class Lab {
  timeline: Timeline;
  choices: Choices = { unfolded: new Map(), keepDiscarded: false };
  /** The name of the open dialog. */
  dialog: string | undefined;
  /** Text that tools keep, by the tool's name. It may come from a link, so a tool must check it. */
  data: Readonly<Record<string, string | undefined>> = {};
  /** The address that opens a state. Only the app has addresses. */
  linkTo: ((state: LabState) => string) | undefined;
  readonly ticker: Ticker;

  readonly #host: ReactiveControllerHost;
  readonly #listener: LabListener;
  /** The round that `choices` is about. An index names a node only within one round. */
  #round = 1;
  /** Whether the listener has had the result since the timeline last reached its end. */
  #reportedEnd = false;

  constructor(setup: Setup, host: ReactiveControllerHost, listener: LabListener) {
    this.#host = host;
    this.#listener = listener;
    this.timeline = this.#createTimeline(setup, 0, "expansion");
    this.ticker = new Ticker(host, STEP_MS, (steps) => {
      if (this.timeline.replay) this.timeline.advance(steps);
      return !this.timeline.moment.result;
    });
  }

  get setup(): Setup {
    return this.timeline.setup;
  }

  /** What a save or a link holds. */
  get state(): LabState {
    const { setup, step, stepSize } = this.timeline;
    const data = Object.entries(this.data).filter(([, text]) => text !== undefined);
    return {
      ...writeState(setup, step, stepSize),
      ...(this.dialog && !UNSAVED_DIALOGS.includes(this.dialog) && { tool: this.dialog }),
      ...(data.length > 0 && { data: Object.fromEntries(data) as LabState["data"] }),
    };
  }

  /** Throws a `PuzzleError`, and changes nothing, if the state is bad. */
  set state(state: LabState) {
    this.show(...readState(state));
    const data = Object.entries(state.data ?? {}).filter(([, text]) => typeof text === "string");
    this.data = Object.fromEntries(data);
    this.dialog = state.tool;
  }

  /** Starts another search, and closes the dialog that asked for it. */
  load(change: Partial<Setup>): void {
    this.show(adaptSetup({ ...this.setup, ...change }));
    this.close();
  }

  /** Puts a search that is known to be valid on show. A `step` of `Infinity` is its end. */
  show(setup: Setup, step = 0, stepSize: StepSize = this.timeline.stepSize): void {
    const timeline = this.#createTimeline(setup, step, stepSize);
    this.stop();
    this.timeline = timeline;
    this.#reportedEnd = false;
    this.choose({ selected: undefined, unfolded: new Map() });
  }

  open(dialog: string): void {
    this.pause();
    this.dialog = dialog;
    this.#changed();
  }

  close(): void {
    this.dialog = undefined;
    this.#changed();
  }

  /** Stores a tool's text in the lab's state, and so in the save and the link. */
  keep(tool: string, text: string | undefined): void {
    this.data = { ...this.data, [tool]: text };
    this.#changed();
  }

  /** A node cannot be selected once it has left the search, although it may still be on screen. */
  choose(change: Partial<Choices>): void {
    if ((change.selected ?? -1) >= this.timeline.moment.nodes) return;
    this.choices = { ...this.choices, ...change };
    this.redraw();
  }

  /** Steps by the clock. A search that has ended starts again. */
  play(): void {
    if (this.ticker.playing) return;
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

  /** Takes one step forward or back by hand. */
  step(direction: 1 | -1): void {
    this.pause();
    if (direction > 0) this.timeline.advance(1);
    else this.timeline.jumpTo(this.timeline.step - 1);
  }

  /** Goes by hand to a step, or with `Infinity` to the end. */
  goTo(step: number): void {
    this.ticker.pause();
    this.timeline.jumpTo(step);
  }

  redraw(): void {
    this.#host.requestUpdate();
  }

  /** Stops all work and frees the search's memory, until the timeline is opened again. */
  stop(): void {
    this.ticker.pause();
    this.timeline.close();
  }

  #changed(): void {
    this.redraw();
    this.#listener.changed();
  }

  #createTimeline(setup: Setup, step: number, stepSize: StepSize): Timeline {
    return new Timeline(setup, step, stepSize, {
      changed: () => this.redraw(),
      arrived: (events) => this.#arrived(events),
      failed: (error) => this.#listener.failed(error),
    });
  }

  #arrived(events: SearchEvent[]): void {
    const { moment, round } = this.timeline;
    if (round !== this.#round) this.choose({ selected: undefined, unfolded: new Map() });
    if ((this.choices.selected ?? -1) >= moment.nodes) this.choose({ selected: undefined });
    this.#round = round;

    const newResult = this.#reportedEnd ? undefined : moment.result;
    this.#reportedEnd = moment.result !== undefined;
    this.#changed();
    for (const event of events) this.#listener.stepped(event);
    if (newResult) this.#listener.finished({ ...newResult });
  }
}
