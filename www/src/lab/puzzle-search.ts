import type { PropertyValues } from "lit";
import type { Editor } from "../editor/editor.js";
import { deal, resolveGoal, resolvePuzzle } from "../engine/rules.js";
import type { BoardLike } from "../engine/types.js";
import { LAB_MESSAGES, type LabMessages } from "../messages/lab.js";
import { attributes, type Controls, readControls } from "../ui/attributes.js";
import { define } from "../ui/define.js";
import { comesFrom } from "../ui/focus.js";
import { state } from "../ui/internal.js";
import { PublicElement } from "../ui/public-element.js";
import { Lab } from "./model/lab.js";
import {
  type GivenOptions,
  type LabState,
  OPTION_ATTRIBUTES,
  OPTIONS,
  readSetup,
  readStep,
  readStepSize,
  type Setup,
} from "./model/setup.js";
import { screen } from "./screen.js";
import { labStyles } from "./styles.js";

/** The example that most textbooks work through. */
const CLASSIC = { start: "283164705", goal: "spiral" };

/** How long `autoplay` leaves its first step on show. */
const AUTOPLAY_DELAY_MS = 900;

/** From this width on, the flowchart fits beside the tree. */
const WIDE = 1000;

const STEP_KEYS: Record<string, 1 | -1> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
};

interface Attributes extends GivenOptions {
  board: BoardLike;
  goal: BoardLike;
  size: string;
  controls: Controls;
  step: number | string;
  stepSize: string;
  autoplay: boolean;
}

/** `<puzzle-search>`. It turns attributes, keys and saved state into changes of a `Lab`. */
export class PuzzleSearch extends PublicElement<Attributes, LabMessages> {
  static override properties = attributes<Attributes>({
    board: "value",
    goal: "value",
    size: "value",
    controls: "value",
    step: "number",
    stepSize: "value",
    autoplay: "switch",
    ...OPTION_ATTRIBUTES,
  });
  static override styles = [PublicElement.styles, labStyles];

  /** What only the app can offer. It is not part of the public interface. */
  app: { linkTo(state: LabState): string } | undefined;

  protected override readonly translations = LAB_MESSAGES;
  #lab: Lab | undefined;
  #controls: Controls = "full";
  /** Whether `autoplay` is still waiting for the element to be seen. */
  #playsWhenSeen = false;

  constructor() {
    super();
    this.addEventListener("fullscreenchange", () => this.requestUpdate());
  }

  /** The step on show. There is none while an attribute is bad. */
  get step(): number | undefined {
    return this.#readyLab()?.timeline.step;
  }

  play(): void {
    this.#readyLab()?.play();
  }

  pause(): void {
    this.#readyLab()?.pause();
    this.#playsWhenSeen = false;
  }

  get [state](): LabState | undefined {
    return this.ready() ? this.#lab?.state : undefined;
  }

  set [state](saved: LabState) {
    this.ready();
    if (this.#lab) this.#lab.state = saved;
  }

  /** A field keeps its arrows, but a presenter's keys work even just after choosing an algorithm. */
  override keyPressed(event: KeyboardEvent): boolean {
    const direction = STEP_KEYS[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const owners = event.key.startsWith("Page") ? "dialog" : "dialog, input, select, .parity";
    if (!direction || modified || comesFrom(event, owners)) return false;
    if (comesFrom(event, "tilepath-node-list")) this.#holdFocus();
    const lab = this.#readyLab();
    lab?.step(direction);
    return lab !== undefined;
  }

  override pasted(data: DataTransfer): boolean {
    const input = data.getData("text") || data.files[0];
    const lab = this.#readyLab();
    const isBusy = this.renderRoot.querySelector("tilepath-dialog");
    if (!input || !lab || isBusy || this.#controls !== "full") return false;
    lab.open("editor");
    this.performUpdate();
    this.renderRoot.querySelector<Editor>("tilepath-editor")?.load(input);
    return true;
  }

  /** What the user has chosen in the lab stays, unless its own attribute has changed. */
  protected configure(changed: ReadonlySet<keyof Attributes>): void {
    const { given } = this;
    this.#controls = readControls(given.controls);
    const step = readStep(given.step);
    const stepSize = changed.has("stepSize") ? readStepSize(given.stepSize) : undefined;
    const setup = this.#changedSetup(changed);
    if (setup) this.#lab ??= this.#createLab(setup);
    const lab = this.#lab as Lab;

    if (setup || stepSize) lab.show(setup ?? lab.setup, step, stepSize);
    else if (changed.has("step")) lab.timeline.jumpTo(step);
    if (setup || changed.has("autoplay")) this.#playsWhenSeen = given.autoplay === true;
    if (changed.has("autoplay") && !given.autoplay) lab.ticker.pause();
  }

  protected stop(): void {
    this.#lab?.stop();
  }

  protected renderContent(): unknown {
    const lab = this.#lab as Lab;
    lab.linkTo = this.app?.linkTo.bind(this.app);
    // The app keeps its first screen plain.
    lab.choices.showsFlowchart ??= !this.app && this.offsetWidth >= WIDE;
    return screen(lab, this.#controls, this, this.messages);
  }

  protected override update(changed: PropertyValues): void {
    const hadFocus = this.shadowRoot?.activeElement;
    super.update(changed);
    if (hadFocus && !this.shadowRoot?.activeElement) this.#holdFocus();
  }

  /** The search starts after rendering, so that a listener to its events finds the element whole. */
  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const lab = this.#readyLab();
    if (!lab || !this.seen || !this.#playsWhenSeen) return;
    this.#playsWhenSeen = false;
    lab.ticker.play(AUTOPLAY_DELAY_MS);
  }

  /** The lab, caught up with the properties that were just set, unless one of them is bad. */
  #readyLab(): Lab | undefined {
    if (!this.ready()) return undefined;
    if (this.isConnected) this.#lab?.timeline.open(this.seen);
    return this.#lab;
  }

  #createLab(setup: Setup): Lab {
    return new Lab(setup, this, {
      changed: () => this.stateChanged(),
      stepped: (event) => this.emit("search-step", event),
      finished: (result) => this.emit("search-done", result),
      failed: (error) => this.fail(error),
    });
  }

  /** The search that the attributes ask for, if any of those that describe it has changed. */
  #changedSetup(changed: ReadonlySet<keyof Attributes>): Setup | undefined {
    const before = this.#lab?.setup;
    const boardsChanged = changed.has("board") || changed.has("goal") || changed.has("size");
    const changedOptions = OPTIONS.filter((name) => changed.has(name));
    if (!boardsChanged && changedOptions.length === 0) return undefined;
    const { start, goal } = before && !boardsChanged ? before : this.#givenBoards();
    const options = Object.fromEntries(changedOptions.map((name) => [name, this.given[name]]));
    return readSetup(start, goal, { ...before?.options, ...options });
  }

  #givenBoards(): Pick<Setup, "start" | "goal"> {
    const { board, goal, size } = this.given;
    if (board !== undefined) return resolvePuzzle(board, { goal, size });
    if (goal === undefined && size === undefined) return resolvePuzzle(CLASSIC.start, CLASSIC);
    return {
      start: deal({ goal, size, difficulty: "easy", seed: 1 }),
      goal: resolveGoal({ goal, size }),
    };
  }

  /** Takes the focus from a control that has gone or is about to, so that the keys go on working. */
  #holdFocus(): void {
    this.renderRoot.querySelector<HTMLElement>(".lab")?.focus({ preventScroll: true });
  }
}

define("puzzle-search", PuzzleSearch);
