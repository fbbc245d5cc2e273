import { html, type PropertyValues, type TemplateResult } from "lit";
import { deal, resolveGoal, resolvePuzzle } from "../engine/rules.js";
import type { SearchEvent } from "../engine/search.js";
import { define } from "../ui/define.js";
import { state } from "../ui/internal.js";
import { PublicElement } from "../ui/public-element.js";
import { Ticker } from "../ui/ticker.js";
import {
  attributeOf,
  type LabState,
  OPTIONS,
  readSetup,
  readState,
  type Setup,
  type StepSize,
  writeState,
} from "./setup.js";
import { frameStyles } from "./styles.js";
import { Timeline } from "./timeline.js";
import "./workbench.js";
import type { Workbench } from "./workbench.js";

/** The example that most textbooks work through. */
const CLASSIC = { start: "283164705", goal: "spiral" };
const STEP_MS = 900;

const STEP_KEYS: Record<string, 1 | -1> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
};

function comesFrom(event: Event, selector: string): boolean {
  return event.composedPath().some((node) => node instanceof Element && node.matches(selector));
}

/** `<puzzle-search>`: it turns attributes, keys and saved state into a timeline, and that into events. */
class PuzzleSearch extends PublicElement {
  protected static override inputs = ["board", "goal", "size", ...OPTIONS.map(attributeOf)];
  static override styles = [PublicElement.styles, frameStyles];

  #timeline: Timeline | undefined;
  /** Whether `search-done` has been fired since the timeline last left its end. */
  #reportedEnd = false;
  #ticker = new Ticker(this, STEP_MS, (steps) => {
    if (this.#timeline?.replay) this.#timeline.advance(steps);
    return !this.#timeline?.moment.result;
  });

  constructor() {
    super();
    this.addEventListener("keydown", (event) => this.#onKey(event));
    this.addEventListener("paste", (event) => this.#onPaste(event));
  }

  get #workbench(): Workbench | null {
    return this.renderRoot.querySelector("tilepath-workbench");
  }

  get [state](): LabState | undefined {
    const timeline = this.ready() ? this.#timeline : undefined;
    return timeline && writeState(timeline.setup, timeline.step, timeline.stepSize);
  }

  set [state](data: LabState) {
    const loaded = readState(data);
    this.ready();
    this.#load(...loaded);
  }

  /** What the user has chosen stays, unless its own attribute has changed. */
  protected configure(changed: ReadonlySet<string>): void {
    const before = this.#timeline?.setup;
    const keepsBoards = !["board", "goal", "size"].some((name) => changed.has(name));
    const { start, goal } = (keepsBoards && before) || this.#readBoards();
    const options: LabState["options"] = { ...before?.options };
    for (const option of OPTIONS) {
      const attribute = attributeOf(option);
      if (changed.has(attribute)) options[option] = this.getAttribute(attribute) ?? undefined;
    }
    this.#load(readSetup(start, goal, options));
  }

  #readBoards(): Pick<Setup, "start" | "goal"> {
    const [board, goal, size] = ["board", "goal", "size"].map(
      (name) => this.getAttribute(name) ?? undefined,
    );
    if (board !== undefined) return resolvePuzzle(board, { goal, size });
    if (goal === undefined && size === undefined) return resolvePuzzle(CLASSIC.start, CLASSIC);
    return {
      start: deal({ goal, size, difficulty: "easy", seed: 1 }),
      goal: resolveGoal({ goal, size }),
    };
  }

  #load(
    setup: Setup,
    step = 0,
    stepSize: StepSize = this.#timeline?.stepSize ?? "expansion",
  ): void {
    this.stop();
    this.#reportedEnd = false;
    this.#timeline = new Timeline(setup, step, stepSize, {
      changed: () => this.requestUpdate(),
      arrived: (events) => this.#report(events),
    });
    this.requestUpdate();
  }

  #report(events: SearchEvent[]): void {
    const result = this.#timeline?.moment.result;
    const isNews = result && !this.#reportedEnd;
    this.#reportedEnd = result !== undefined;
    this.stateChanged();
    for (const event of events) this.emit("search-step", event);
    if (isNews) this.emit("search-done", { ...result });
  }

  /** A field keeps its arrows, but a presenter's keys work even just after choosing an algorithm. */
  #onKey(event: KeyboardEvent): void {
    const [timeline, direction] = [this.#timeline, STEP_KEYS[event.key]];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const owners = event.key.startsWith("Page") ? "dialog" : "dialog, input, select, .scrolls";
    if (
      !timeline ||
      !direction ||
      modified ||
      comesFrom(event, owners) ||
      event.defaultPrevented ||
      !this.ready()
    )
      return;
    event.preventDefault();
    if (comesFrom(event, ".scroller, .inspector, .caption")) this.#workbench?.holdFocus();
    this.#ticker.pause();
    timeline.moveTo(timeline.step + direction);
  }

  #onPaste(event: ClipboardEvent): void {
    const input = event.clipboardData?.getData("text") || event.clipboardData?.files[0];
    if (!input || comesFrom(event, "dialog, input")) return;
    event.preventDefault();
    this.#workbench?.offer(input);
  }

  protected stop(): void {
    this.#ticker.pause();
    this.#timeline?.close();
  }

  /** After rendering, so that a listener to the events that follow finds the element whole. */
  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    if (this.isConnected && this.ready()) this.#timeline?.open(this.seen);
  }

  protected renderContent(): TemplateResult {
    const load = ({ detail }: CustomEvent<Setup>): void => {
      this.#load(detail);
      this.stateChanged();
    };
    return html`<tilepath-workbench
      exportparts="button"
      .timeline=${this.#timeline}
      .ticker=${this.#ticker}
      .locale=${this.locale}
      .screen=${this}
      @setup=${load}
    ></tilepath-workbench>`;
  }
}

define("puzzle-search", PuzzleSearch);
