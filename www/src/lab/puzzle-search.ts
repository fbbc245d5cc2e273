import type { PropertyValues } from "lit";
import type { Editor } from "../editor/editor.js";
import { calledItsOwnSearch } from "../engine/own-heuristic.js";
import { deal, resolveGoal, resolvePuzzle } from "../engine/rules.js";
import type { BoardLike } from "../engine/types.js";
import { LAB_MESSAGES, type LabMessages } from "../messages/lab.js";
import { attributes, type Controls, readControls } from "../ui/attributes.js";
import { define } from "../ui/define.js";
import { comesFrom, controlUsesKey } from "../ui/focus.js";
import { PublicElement } from "../ui/public-element.js";
import { isHidden } from "../ui/visibility.js";
import { Lab } from "./model/lab.js";
import {
  CLASSIC,
  type GivenOptions,
  OPTION_ATTRIBUTES,
  OPTIONS,
  readPractice,
  readSetup,
  readStep,
  readStepSize,
  type Setup,
} from "./model/setup.js";
import { readView } from "./model/view.js";
import { reasonOf } from "./practice/feedback.js";
import { screen } from "./screen.js";
import { labStyles } from "./styles.js";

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

/** The step that a key asks for. A field keeps its arrows, but not a presenter's Page Up and Down. */
export function stepOfKey(event: KeyboardEvent, host: Element): 1 | -1 | undefined {
  const isSpaceFree = event.key === " " && host.matches(":fullscreen") && !controlUsesKey(event);
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  const owners = event.key.startsWith("Page")
    ? "dialog"
    : "dialog, input, select, .parity, .round-table";
  if (modified || comesFrom(event, owners)) return undefined;
  return isSpaceFree ? 1 : STEP_KEYS[event.key];
}

interface Attributes extends GivenOptions {
  board: BoardLike;
  goal: BoardLike;
  size: string;
  controls: Controls;
  step: number | string;
  stepSize: string;
  autoplay: boolean;
  view: string;
  practice: string;
}

/** `<puzzle-search>`. It turns attributes, keys and pastes into changes of a `Lab`. */
export class PuzzleSearch extends PublicElement<Attributes, LabMessages> {
  static override properties = attributes<Attributes>({
    board: "value",
    goal: "value",
    size: "value",
    controls: "value",
    step: "number",
    stepSize: "value",
    autoplay: "switch",
    view: "value",
    practice: "value",
    ...OPTION_ATTRIBUTES,
  });
  static override styles = [PublicElement.styles, labStyles];

  protected override readonly translations = LAB_MESSAGES;
  readonly #lab: Lab;
  #controls: Controls = "full";
  /** Whether `autoplay` is still waiting for the element to be seen. */
  #playsWhenSeen = false;

  /** A tag in a page has a model of its own, in which it shows what its attributes ask for. */
  constructor(lab = new Lab()) {
    super();
    this.#lab = lab;
    lab.ticker.waits = () => isHidden(this);
    lab.events.on("changed", () => this.requestUpdate());
    lab.events.on("stepped", (event) => this.emit("search-step", event));
    lab.events.on("finished", (result) => this.emit("search-done", result));
    lab.events.on("failed", (error) => this.fail(error));
    lab.events.on("answered", (feedback) => {
      const reason = reasonOf(feedback, lab.timeline.rules, this.messages);
      this.emit("practice-answer", { correct: feedback.correct, reason });
    });
    this.addEventListener("fullscreenchange", () => {
      // The focus would stay on the button that leaves full screen, where Space would press it.
      if (this.matches(":fullscreen")) this.#holdFocus();
      this.requestUpdate();
    });
  }

  /** The step on show. There is none while an attribute is bad. */
  get step(): number | undefined {
    const lab = this.#lab.timeline?.isEstimating ? this.#lab : this.#readyLab();
    return lab?.timeline.step;
  }

  play(): void {
    this.#readyLab()?.play();
  }

  pause(): void {
    this.#readyLab()?.pause();
    this.#playsWhenSeen = false;
  }

  override keyPressed(event: KeyboardEvent): boolean {
    const direction = stepOfKey(event, this);
    if (!direction) return false;
    // A student who looks through OPEN with the arrows must not be shown the answer.
    if (this.#lab.practice && event.key !== "PageDown") return false;
    if (comesFrom(event, "tilepath-node-list")) this.#holdFocus();
    const lab = this.#readyLab();
    lab?.step(direction);
    return lab !== undefined;
  }

  override pasted(data: DataTransfer): boolean {
    const input = data.getData("text") || data.files[0];
    const lab = this.#readyLab();
    if (!input || !lab || lab.dialog || this.#controls !== "full") return false;
    lab.showDialog("editor");
    this.performUpdate();
    this.renderRoot.querySelector<Editor>("tilepath-editor")?.load(input);
    return true;
  }

  /** What the user has chosen in the lab stays, unless its own attribute has changed. */
  protected configure(changed: ReadonlySet<keyof Attributes>): void {
    const { given } = this;
    this.#controls = readControls(given.controls);
    const step = readStep(given.step);
    const lab = this.#lab;
    const isFirst = !lab.timeline;
    const stepSize = isFirst || changed.has("stepSize") ? readStepSize(given.stepSize) : undefined;
    const setup = this.#changedSetup(changed);
    if (changed.has("view")) lab.choices.view = readView(given.view);
    const practice = changed.has("practice") ? readPractice(given.practice) : lab.practice?.level;

    if (setup || stepSize) {
      lab.show({
        ...(setup ?? lab.setup),
        step,
        stepSize: stepSize ?? lab.timeline.stepSize,
        practice,
      });
    } else {
      if (practice !== lab.practice?.level) lab.setPractice(practice);
      if (changed.has("step")) lab.timeline.jumpTo(step);
    }
    if (setup || changed.has("autoplay")) this.#playsWhenSeen = given.autoplay === true;
    if (changed.has("autoplay") && !given.autoplay) lab.ticker.pause();
  }

  protected stop(): void {
    if (this.#lab.timeline) this.#lab.stop();
  }

  protected renderContent(): unknown {
    this.#lab.choices.showsFlowchart ??= this.#controls === "full" && this.offsetWidth >= WIDE;
    // A student needs the question and the bar.
    const controls = this.#controls === "none" && this.#lab.practice ? "playback" : this.#controls;
    return screen(this.#lab, controls, this, this.messages);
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
    if (!lab.practice) lab.ticker.play(AUTOPLAY_DELAY_MS);
  }

  /** The lab, caught up with the properties that were just set, unless one of them is bad. */
  #readyLab(): Lab | undefined {
    if (this.#lab.timeline?.isEstimating) throw calledItsOwnSearch();
    if (!this.ready()) return undefined;
    if (this.isConnected) this.#lab.timeline.open(this.seen);
    return this.#lab;
  }

  /** The search that the attributes ask for, if any of those that describe it has changed. */
  #changedSetup(changed: ReadonlySet<keyof Attributes>): Setup | undefined {
    const before = this.#lab.timeline?.setup;
    const boardsChanged = changed.has("board") || changed.has("goal") || changed.has("size");
    const changedOptions = OPTIONS.filter((name) => changed.has(name));
    if (before && !boardsChanged && changedOptions.length === 0) return undefined;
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
