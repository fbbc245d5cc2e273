// A typed list in the store, such as the games, and the one item of it that a tab is working on.

import type { Item } from "./schemas.js";
import type { Store } from "./store.js";

export interface ListFormat<Data> {
  /** The list's name in the store, in small letters. It must never change. */
  name: string;
  /** Checks what was stored, and throws if it is damaged. */
  read(stored: unknown): Data;
  /** What to store, where the data is not plain JSON. */
  write?(data: Data): unknown;
  /** Which of the items, newest first, may go to make room for a new one. */
  surplus?(all: Saved<Data>[]): Saved<Data>[];
}

export interface Saved<Data> {
  id: string;
  data: Data;
  /** When, by `Date.now()`. */
  savedAt: number;
  /** The data as it is stored, by which a tab notices that another has changed it. */
  json: string;
}

export class List<Data> {
  readonly #store: Store;
  readonly #format: ListFormat<Data>;

  constructor(store: Store, format: ListFormat<Data>) {
    this.#store = store;
    this.#format = format;
  }

  /** Newest first. A damaged item is put aside, and costs none of the others. */
  all(): Saved<Data>[] {
    return this.#store.items(this.#format.name).flatMap((item) => this.#read(item) ?? []);
  }

  get(id: string | undefined): Saved<Data> | undefined {
    const item = id === undefined ? undefined : this.#store.get(this.#format.name, id);
    return item && this.#read(item);
  }

  /** The item that holds exactly this data. */
  find(data: Data): Saved<Data> | undefined {
    const json = this.toJson(data);
    return this.all().find((saved) => this.toJson(saved.data) === json);
  }

  put(id: string, data: Data): void {
    const { name, surplus } = this.#format;
    const isNew = !this.#store.get(name, id);
    this.#store.put(name, id, JSON.parse(this.toJson(data)));
    if (isNew && surplus) for (const old of surplus(this.all())) this.remove(old.id);
  }

  remove(id: string): void {
    this.#store.remove(this.#format.name, id);
  }

  toJson(data: Data): string {
    return JSON.stringify(this.#format.write?.(data) ?? data);
  }

  #read({ list, id, savedAt, data }: Item): Saved<Data> | undefined {
    try {
      return { id, savedAt, data: this.#format.read(data), json: JSON.stringify(data) };
    } catch {
      this.#store.putAside(list, id);
      return undefined;
    }
  }
}

/**
 * The item that this tab is working on: a saved one, or a new one, which joins its list only when it
 * is first saved. So a link that is only looked at leaves no trace.
 */
export class Draft<Data> {
  id: string;
  readonly #list: List<Data>;
  /** The item as this tab last read or wrote it. */
  #json: string | undefined;

  constructor(list: List<Data>, saved?: Saved<Data>) {
    this.#list = list;
    this.id = saved?.id ?? newId();
    this.#json = saved?.json;
  }

  /** If another tab has changed the item meanwhile, this one becomes a new item, and both are kept. */
  save(data: Data): void {
    const json = this.#list.toJson(data);
    const stored = this.#list.get(this.id)?.json;
    if (stored !== undefined && stored !== this.#json) {
      if (json === this.#json) return;
      if (json !== stored) this.id = newId();
    }
    this.#json = json;
    this.#list.put(this.id, data);
  }
}

/** `crypto.randomUUID` is missing on plain http. */
function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}
