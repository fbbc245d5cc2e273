// What the browser keeps between visits. Each game, search, result and setting has a key of its own
// in localStorage, so one tab's save never touches another's, and damage to one item costs only it.
//
//   tilepath             {"version":2}
//   tilepath.game.k3x9   {"savedAt":1773489600000,"data":{"start":…}}

import * as v from "valibot";
import type { Notice } from "../../messages/app.js";
import { migrate } from "./migrate.js";
import { type Item, Stamped } from "./schemas.js";

export const VERSION = 2;

const VERSION_KEY = "tilepath";
const ITEM_KEY = /^tilepath\.(?!unreadable)([a-z]+)\.(.+)$/s;
/** Text that could not be read is put aside under this prefix, so that it can be mended by hand. */
const UNREADABLE = "tilepath.unreadable";

/** Texts by key. A `Map` will do, where nothing is to outlast the visit. */
export interface Texts {
  keys(): Iterable<string>;
  get(key: string): string | undefined;
  set(key: string, text: string): void;
  delete(key: string): void;
}

export const browserTexts: Texts = {
  keys: () => Object.keys(localStorage),
  get: (key) => localStorage.getItem(key) ?? undefined,
  set: (key, text) => localStorage.setItem(key, text),
  delete: (key) => localStorage.removeItem(key),
};

const keyOf = (list: string, id: string): string => `tilepath.${list}.${id}`;

/** It never throws: what goes wrong becomes a notice. */
export class Store {
  #texts: Texts;
  readonly #notify: (notice: Notice) => void;
  /** The latest time on any item, so that a new one sorts first even if the clock was put back. */
  #latest = 0;
  #hasWritten = false;

  constructor(texts: Texts, notify: (notice: Notice) => void) {
    this.#texts = texts;
    this.#notify = notify;
    try {
      this.#upgrade(texts.get(VERSION_KEY));
    } catch {
      this.#texts = new Map();
      notify("noStorage");
    }
  }

  /** Whether what is saved now will be there on the next visit. */
  get persists(): boolean {
    return this.#texts === browserTexts;
  }

  /** Reads afresh each time, because another tab may have saved. */
  get(list: string, id: string): Item | undefined {
    const text = this.#texts.get(keyOf(list, id));
    if (text === undefined) return undefined;
    try {
      const stamped = v.parse(Stamped, JSON.parse(text));
      this.#latest = Math.max(this.#latest, stamped.savedAt);
      return { list, id, ...stamped };
    } catch {
      this.putAside(list, id);
      return undefined;
    }
  }

  /** The items of one list, or of all lists, newest first. */
  items(only?: string): Item[] {
    return [...this.#texts.keys()]
      .flatMap((key) => {
        const [, list, id] = ITEM_KEY.exec(key) ?? [];
        return (list && list === (only ?? list) && this.get(list, id)) || [];
      })
      .sort((one, other) => other.savedAt - one.savedAt);
  }

  put(list: string, id: string, data: unknown): void {
    this.#latest = Math.max(this.#latest + 1, Date.now());
    this.#write({ list, id, savedAt: this.#latest, data });
  }

  remove(list: string, id: string): void {
    this.#texts.delete(keyOf(list, id));
  }

  /** Takes a damaged item off its list, and says so. */
  putAside(list: string, id: string): void {
    const text = this.#texts.get(keyOf(list, id)) ?? "";
    this.remove(list, id);
    this.#set(`${UNREADABLE}.${list}.${id}`, text);
    this.#notify("damagedSave");
  }

  /** Adds items from a file or an older version. One that differs from ours is kept beside it. */
  adopt(items: Item[]): void {
    for (const item of items) {
      const ours = this.get(item.list, item.id);
      if (ours && JSON.stringify(ours.data) === JSON.stringify(item.data)) continue;
      const keepsBoth = ours && item.list !== "setting";
      this.#write(keepsBoth ? { ...item, id: `${item.id}-${item.savedAt}` } : item);
    }
  }

  /** A setting as it was last chosen, in any tab, or else `usual`. */
  setting<Value>(name: string, schema: v.GenericSchema<unknown, Value>, usual: Value): Value {
    const item = this.get("setting", name);
    const { success, output } = v.safeParse(schema, item?.data);
    if (item && !success) this.putAside("setting", name);
    return success ? output : usual;
  }

  saveSetting(name: string, value: unknown): void {
    this.put("setting", name, value);
  }

  /** Version 1 kept the whole save under the key that now holds only the version. */
  #upgrade(text: string | undefined): void {
    if (text === undefined) return;
    let save: Record<string, unknown> = {};
    try {
      save = Object(JSON.parse(text));
    } catch {
      // Text that is not JSON has no version, and is put aside below.
    }
    if (save.version === VERSION) return;
    if (Number(save.version) > VERSION) {
      this.#texts = new Map();
      this.#notify("newerSave");
      return;
    }
    if (save.version === 1) {
      this.adopt(migrate(save));
    } else {
      this.#set(UNREADABLE, text);
      this.#notify("damagedSave");
    }
    // The old save goes last, so that it is still there if the storage has no room for the new one.
    this.#set(VERSION_KEY, JSON.stringify({ version: VERSION }));
  }

  #write({ list, id, savedAt, data }: Item): void {
    if (!this.#hasWritten) {
      this.#hasWritten = true;
      if (!this.#texts.get(VERSION_KEY))
        this.#set(VERSION_KEY, JSON.stringify({ version: VERSION }));
      // Safari deletes a site's storage after seven days away, unless it grants this.
      if (this.persists) navigator.storage?.persist?.().catch(() => {});
    }
    this.#set(keyOf(list, id), JSON.stringify({ savedAt, data }));
  }

  /** Once the storage is full, the visit goes on with a copy of it in memory. */
  #set(key: string, text: string): void {
    const texts = this.#texts;
    try {
      texts.set(key, text);
    } catch {
      this.#texts = new Map([...texts.keys()].map((key) => [key, texts.get(key) ?? ""]));
      this.#texts.set(key, text);
      this.#notify("noStorage");
    }
  }
}
