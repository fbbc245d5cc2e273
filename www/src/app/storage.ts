// What the browser keeps between visits. People keep this too, so version 1 must open for good.

import { createStore, get, set } from "idb-keyval";
import type { Notice } from "../messages/app.js";
import type { SavedGame, Settings } from "../play/model/saved.js";
import { type Boards, puzzleKey } from "./link.js";

const KEY = "tilepath";
/** The last save that could not be read, kept so that it can be mended by hand. */
const UNREADABLE_KEY = "tilepath.unreadable";
const VERSION = 1;
const MAX_GAMES = 20;

export type StoredGame = Omit<SavedGame, "settings" | "photo">;

interface Save {
  version: typeof VERSION;
  locale?: string;
  settings?: Settings;
  /** Newest first. Earlier games stay, so that a link or the Back button never costs one. */
  games: StoredGame[];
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

/** Never throws: what goes wrong becomes a notice, and the page goes on. */
export class Storage {
  readonly #notify: (notice: Notice) => void;
  readonly #photos = createStore("tilepath", "photos");
  /** What was last read or written, which serves for this visit if storage is blocked. */
  #save: Save = { version: VERSION, games: [] };
  #persists: boolean;
  #photo: Blob | undefined;

  /** A bare view is a guest on another's page, and does not persist. */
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
      else this.putAside();
    } catch {
      this.putAside();
    }
    return this.#save;
  }

  /** For a save that turns out to be damaged. It drops `part`, by default everything. */
  putAside(part: Partial<Save> = { settings: undefined, games: [] }): void {
    this.#notify("damagedSave");
    this.#attempt(() => localStorage.setItem(UNREADABLE_KEY, localStorage.getItem(KEY) ?? ""));
    this.#write({ ...this.#save, ...part });
  }

  gameOf(boards: Boards): StoredGame | undefined {
    return this.read().games.find((game) => puzzleKey(game) === puzzleKey(boards));
  }

  keepGame({ settings, photo, ...game }: SavedGame): void {
    const save = this.read();
    const others = save.games.filter(
      (other) =>
        puzzleKey(other) !== puzzleKey(game) && (other.done?.length || other.undone?.length),
    );
    this.#write({ ...save, settings, games: [game, ...others].slice(0, MAX_GAMES) });
    if (photo && photo !== this.#photo) this.#keepPhoto(photo);
  }

  keepLocale(locale: string): void {
    this.#write({ ...this.read(), locale });
  }

  async readPhoto(): Promise<Blob | undefined> {
    if (!this.#persists) return undefined;
    try {
      const { bytes, type } = await get(`photo.v${VERSION}`, this.#photos);
      this.#photo = new Blob([bytes], { type });
    } catch {
      if (this.#save.settings?.picture === "photo") this.#notify("lostPhoto");
    }
    return this.#photo;
  }

  /** As bytes, because Safari's private windows cannot store a Blob. */
  async #keepPhoto(photo: Blob): Promise<void> {
    this.#photo = photo;
    if (!this.#persists) return;
    try {
      const record = { bytes: await photo.arrayBuffer(), type: photo.type };
      await set(`photo.v${VERSION}`, record, this.#photos);
    } catch {
      this.#notify("lostPhoto");
    }
  }

  #write(save: Save): void {
    this.#save = save;
    this.#attempt(() => localStorage.setItem(KEY, JSON.stringify(save)));
  }

  #attempt<Result>(use: () => Result): Result | undefined {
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
