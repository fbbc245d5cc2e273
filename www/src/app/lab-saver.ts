import type { Boards } from "../editor/unsolvable.js";
import { adaptSetup, type LabState } from "../lab/model/setup.js";
import type { PuzzleSearch } from "../lab/puzzle-search.js";
import { STATE_CHANGE, state } from "../ui/internal.js";
import { changedFields, sameData } from "./changes.js";
import { samePuzzle } from "./game-list.js";
import type { Link } from "./link.js";
import type { Storage } from "./storage.js";

/** The state as the lab gives it, in which the start and the goal are always `Board`s. */
type ShownLab = LabState & Boards;

/** The boards, the rules and the step, which only make sense together. */
function searchOf({ tool, data, ...search }: LabState): LabState {
  return search;
}

function sameLab(first: LabState, second: LabState): boolean {
  return (
    sameData(searchOf(first), searchOf(second)) && sameData(first.data ?? {}, second.data ?? {})
  );
}

/**
 * Keeps the lab and the save in step. The search and each tool's data are saved apart, so that
 * stepping in one tab does not cost the rows that were added to Compare in another.
 */
export class LabSaver {
  readonly #element: PuzzleSearch;
  readonly #storage: Storage;
  /** The element's state when it was last saved or restored. */
  #known: ShownLab;
  /** A link that has only been looked at, which must not replace the user's own saved lab. */
  #unusedLink: Link | undefined;

  constructor(element: PuzzleSearch, storage: Storage) {
    this.#element = element;
    this.#storage = storage;
    this.#known = this.#state;
    element.addEventListener(STATE_CHANGE, () => this.#save());
  }

  /** The address that brings this lab back, with no dialog in the way. */
  get link(): Link {
    return { ...this.#state, tool: undefined, view: "search" };
  }

  /** Brings back the lab as any tab last left it. */
  resume(): void {
    if (this.#unusedLink) return;
    const { lab } = this.#storage.read();
    if (lab && !sameLab(lab, this.#known)) this.#restore(lab);
  }

  /** Throws, and changes nothing, if the link is bad. Tools that it does not mention keep their data. */
  open({ start, goal, options, step, stepSize, tool, data }: Link): void {
    const merged = { ...this.#state.data, ...data };
    this.#element[state] = { start, goal, options, step, stepSize, tool, data: merged };
    const { lab } = this.#storage.read();
    this.#unusedLink = lab && !sameLab(lab, this.#state) ? this.link : undefined;
    this.#save();
  }

  /** Searches another puzzle by the same rules. */
  openPuzzle({ start, goal }: Boards): void {
    if (samePuzzle(this.#state, { start, goal })) return;
    const { options = {}, stepSize, data } = this.#state;
    this.#element[state] = { ...adaptSetup({ start, goal, options }), stepSize, data };
    this.#save();
  }

  /**
   * Takes up the tools' data that another tab has saved. The search on show stays, since two windows
   * side by side are a good way to compare two searches.
   */
  follow(): void {
    const { lab } = this.#storage.read();
    if (!lab || this.#unusedLink || sameData(lab.data ?? {}, this.#known.data ?? {})) return;
    this.#restore({ ...this.#state, data: lab.data });
  }

  get #state(): ShownLab {
    return this.#element[state] as ShownLab;
  }

  #save(): void {
    if (sameData(this.#unusedLink, this.link)) return;
    this.#unusedLink = undefined;
    const [before, now] = [this.#known, this.#state];
    const searchChanged = !sameData(searchOf(before), searchOf(now));
    this.#known = now;
    if (!searchChanged && sameData(before.data, now.data)) return;
    this.#storage.update((save) => {
      const lab = save.lab ?? now;
      const data = { ...lab.data, ...changedFields(before.data, now.data) } as LabState["data"];
      return { lab: { ...searchOf(searchChanged ? now : lab), data } };
    });
  }

  #restore(lab: LabState): void {
    try {
      this.#element[state] = lab;
      this.#known = this.#state;
    } catch {
      this.#storage.discardDamaged({ lab: undefined });
    }
  }
}
