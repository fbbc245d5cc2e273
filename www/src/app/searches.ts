// The lab's search, which its tools work on too, and the recent ones.

import * as v from "valibot";
import { samePuzzle } from "../engine/rules.js";
import {
  CLASSIC,
  type GivenOptions,
  type LabState,
  PRACTICE_LEVELS,
  readSetup,
  readStep,
  readStepSize,
} from "../lab/model/setup.js";
import { type Link, writeLink } from "./link.js";
import { Draft, List, type ListFormat } from "./store/list.js";
import { StoredBoard } from "./store/schemas.js";
import type { Store } from "./store/store.js";

const MAX_RECENT = 20;
/** A first visit opens a few steps in, so that there is a tree to see. */
const FIRST_STEP = 3;

const StoredSearch = v.object({
  start: StoredBoard,
  goal: StoredBoard,
  options: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
  step: v.optional(v.number()),
  stepSize: v.optional(v.picklist(["expansion", "action"])),
  practice: v.optional(v.picklist(PRACTICE_LEVELS)),
});

type GivenSearch = Pick<Link, "start" | "goal" | "options" | "step" | "stepSize" | "practice">;

/** Throws a `PuzzleError` if the search cannot run. */
function readSearch({ start, goal, options, step, stepSize, practice }: GivenSearch): LabState {
  const setup = readSetup(start, goal, options as GivenOptions);
  return { ...setup, step: readStep(step), stepSize: readStepSize(stepSize), practice };
}

export function sameSearch(one: LabState, other: LabState): boolean {
  return writeLink({ ...one, page: "lab" }) === writeLink({ ...other, page: "lab" });
}

const FORMAT: ListFormat<LabState> = {
  name: "search",
  read: (stored) => readSearch(v.parse(StoredSearch, stored)),
  // JSON has no Infinity, so options are stored as text, as they are in a link.
  write: ({ start, goal, options, ...place }) => {
    const texts = Object.entries(options).map(([name, value]) => [name, `${value}`]);
    return { start, goal, options: Object.fromEntries(texts), ...place };
  },
  surplus: (all) => all.slice(MAX_RECENT),
};

export class Searches {
  readonly #list: List<LabState>;
  #current: LabState | undefined;
  #draft: Draft<LabState>;
  /** The search as the last change of rules left it. It may have inherited a step that nobody took. */
  #setUp: LabState | undefined;

  constructor(store: Store) {
    this.#list = new List(store, FORMAT);
    this.#draft = new Draft(this.#list);
  }

  /** Until a link or the person chooses another, this is the search that was last worked on. */
  get current(): LabState {
    if (this.#current) return this.#current;
    const [newest] = this.#list.all();
    this.#draft = new Draft(this.#list, newest);
    const classic = readSetup(CLASSIC.start, CLASSIC.goal);
    this.#current = newest?.data ?? { ...classic, step: FIRST_STEP, stepSize: "expansion" };
    return this.#current;
  }

  /** The saved searches but the current one, newest first. */
  recent(): LabState[] {
    const { current } = this;
    return this.#list.all().flatMap(({ data }) => (sameSearch(data, current) ? [] : data));
  }

  /** Shows a link's search, and saves nothing. Throws, and changes nothing, if it is bad. */
  open(link: GivenSearch & Pick<Link, "versus">): void {
    if (link.versus) readSetup(link.start, link.goal, link.versus);
    const search = readSearch(link);
    if (this.#current && sameSearch(search, this.#current)) return;
    this.#current = search;
    this.#draft = new Draft(this.#list, this.#list.find(search));
  }

  /** The lab has reached a step. It is saved if the person took it, and not if a link led there. */
  arrived(search: LabState, byUser: boolean): void {
    if (byUser) this.change(search);
    else this.#current = search;
  }

  /**
   * Saves what the person has done. Another puzzle starts a new item. So do other rules, if the
   * search had been stepped: to try one rule after another should not fill the recent searches.
   */
  change(search: LabState): void {
    const before = this.current;
    const isRestarted = !sameSearch(
      { ...search, step: before.step, stepSize: before.stepSize, practice: before.practice },
      before,
    );
    const wasStepped = before.step > 0 && before !== this.#setUp;
    if (isRestarted && (wasStepped || !samePuzzle(search, before)))
      this.#draft = new Draft(this.#list);
    if (isRestarted) this.#setUp = search;
    this.#current = search;
    this.#draft.save(search);
  }
}
