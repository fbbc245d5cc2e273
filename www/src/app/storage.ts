// What the browser keeps between visits. People keep this too, so version 1 must open for good.

import { createStore, get, set } from "idb-keyval";
import type { Boards } from "../editor/unsolvable.js";
import type { LabState } from "../lab/model/setup.js";
import type { Notice } from "../messages/app.js";
import type { Result } from "../play/model/records.js";
import type { Settings, StoredGame } from "../play/model/saved.js";
import { sameData } from "./changes.js";
import type { View } from "./link.js";

const KEY = "tilepath";
/** The last save that could not be read, kept so that it can be mended by hand. */
const UNREADABLE_KEY = "tilepath.unreadable";
const VERSION = 1;
const PHOTO_KEY = `photo.v${VERSION}`;

export interface Save {
  version: typeof VERSION;
  locale?: string;
  settings?: Settings;
  /** Newest first. Earlier games stay, so that a link or the Back button never costs one. */
  games: StoredGame[];
  records?: Result[];
  /** The photo itself is in IndexedDB, which does not tell other tabs when it changes. */
  photoSavedAt?: number;
  lab?: LabState;
  /** The `puzzleKey` that each view had at the last switch between them. */
  atLastSwitch?: Partial<Record<View, string>>;
}

function isSave(save: Save): boolean {
  const hasBoards = (game: Boards): boolean =>
    Array.isArray(game?.start?.tiles) && Array.isArray(game?.goal?.tiles);
  return (
    save?.version === VERSION &&
    typeof (save.locale ?? "") === "string" &&
    Array.isArray(save.games) &&
    save.games.every(hasBoards)
  );
}

/** Reads and writes the save. It never throws: what goes wrong becomes a notice. */
export class Storage {
  readonly #notify: (notice: Notice) => void;
  readonly #photos = createStore("tilepath", "photos");
  /** What was last read or written, which serves for this visit if storage is blocked. */
  #save: Save = { version: VERSION, games: [] };
  #persists: boolean;

  /** A bare view is a guest on someone else's page, and does not persist. */
  constructor(persists: boolean, notify: (notice: Notice) => void) {
    this.#persists = persists;
    this.#notify = notify;
  }

  /** Reads afresh each time, because another tab may have saved. */
  read(): Save {
    const text = this.#attempt(() => localStorage.getItem(KEY));
    if (!text) return this.#save;
    try {
      const save: Save = JSON.parse(text);
      if (isSave(save)) this.#save = save;
      else if (save.version > VERSION) this.#stopPersisting("newerSave");
      else this.discardDamaged({});
    } catch {
      this.discardDamaged({});
    }
    return this.#save;
  }

  /** Writes the parts that `change` returns, and leaves the others as any tab last saved them. */
  update(change: (save: Save) => Partial<Save>): void {
    const save = this.read();
    const changed = { ...save, ...change(save) };
    if (!sameData(changed, save)) this.#write(changed);
  }

  /** Keeps a copy of a damaged save, and goes on with `replacement` in place of the bad parts. */
  discardDamaged(replacement: Partial<Save>): void {
    this.#notify("damagedSave");
    this.#attempt(() => localStorage.setItem(UNREADABLE_KEY, localStorage.getItem(KEY) ?? ""));
    this.#write({ ...this.#save, ...replacement });
  }

  /** Calls back when another tab has saved, or may have done while this page was suspended. */
  watch(changed: () => void): void {
    addEventListener("storage", ({ key }) => key === KEY && changed());
    addEventListener("pageshow", ({ persisted }) => persisted && changed());
  }

  async readPhoto(): Promise<Blob | undefined> {
    if (!this.#persists) return undefined;
    try {
      const { bytes, type } = await get(PHOTO_KEY, this.#photos);
      return new Blob([bytes], { type });
    } catch {
      if (this.#save.settings?.picture === "photo") this.#notify("lostPhoto");
      return undefined;
    }
  }

  /** Stores the photo as bytes, because Safari's private windows cannot store a Blob. */
  async writePhoto(photo: Blob, savedAt: number): Promise<void> {
    if (!this.#persists) return;
    try {
      await set(PHOTO_KEY, { bytes: await photo.arrayBuffer(), type: photo.type }, this.#photos);
      this.update(() => ({ photoSavedAt: savedAt }));
    } catch {
      this.#notify("lostPhoto");
    }
  }

  #write(save: Save): void {
    this.#save = save;
    this.#attempt(() => localStorage.setItem(KEY, JSON.stringify(save)));
  }

  #attempt<Value>(use: () => Value): Value | undefined {
    try {
      return this.#persists ? use() : undefined;
    } catch {
      this.#stopPersisting("noStorage");
      return undefined;
    }
  }

  #stopPersisting(notice: Notice): void {
    this.#persists = false;
    this.#notify(notice);
  }
}
