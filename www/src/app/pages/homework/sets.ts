// The teacher's sets. A set's recipe never changes once it is kept, since students may already have
// its problems: another recipe is another set.

import * as v from "valibot";
import { List, type Saved } from "../../store/list.js";
import type { Store } from "../../store/store.js";

/** A save of version 1 has only `homework`, which is the recipe's text. */
const StoredSet = v.object({
  homework: v.string(),
  name: v.optional(v.string()),
  addedAt: v.optional(v.number()),
  /** Whether it came by a link, and was not made here. */
  linked: v.optional(v.boolean()),
});

export type SetEntry = v.InferOutput<typeof StoredSet>;

/** Whether two sets have the same recipe, whatever the order of its fields. */
export function sameSet(one: SetEntry, other: SetEntry | undefined): boolean {
  const sorted = (text = ""): string => `${text.split("&").sort()}`;
  return sorted(one.homework) === sorted(other?.homework);
}

export class Sets {
  readonly #list: List<SetEntry>;

  constructor(store: Store) {
    this.#list = new List(store, { name: "homework", read: (item) => v.parse(StoredSet, item) });
  }

  /** The latest comes first. A set from a link never goes ahead of the teacher's own. */
  all(): SetEntry[] {
    const sets = this.#list.all().map(({ data, savedAt }) => ({ addedAt: savedAt, ...data }));
    return sets.sort((a, b) => Number(!!a.linked) - Number(!!b.linked) || b.addedAt - a.addedAt);
  }

  find(set: SetEntry): SetEntry | undefined {
    return this.all().find((kept) => sameSet(kept, set));
  }

  /** Adds a set, or saves a change to its name. */
  put(set: SetEntry): void {
    // The recipe is a new set's id, so two tabs that add the same set add it once.
    this.#list.put(this.#copies(set)[0]?.id ?? set.homework, { addedAt: Date.now(), ...set });
  }

  remove(set: SetEntry): void {
    for (const { id } of this.#copies(set)) this.#list.remove(id);
  }

  #copies(set: SetEntry): Saved<SetEntry>[] {
    return this.#list.all().filter(({ data }) => sameSet(data, set));
  }
}
