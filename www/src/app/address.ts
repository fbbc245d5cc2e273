// Keeps the address in step with the screen.

import { type Link, puzzleKey, writeLink } from "./link.js";

/**
 * Safari throws after 100 changes in 30 seconds, which a playing search would soon make. So one
 * change is allowed in each interval, and up to `BURST` of those that go unused can be spent later.
 */
const BURST = 30;
const INTERVAL_MS = 500;

/** What is on screen, and the id of the saved item that it shows. */
export interface Place {
  link: Link;
  savedId?: string;
}

/** What the app keeps in each history entry that it writes. One that came from outside has none. */
export type EntryState = Pick<Place, "savedId"> | null;

/** A new page or puzzle gets a history entry, which Back returns to. A step or an option does not. */
function entryKey({ link }: Place): string {
  return link.page + puzzleKey(link);
}

export class Address {
  #entry: string | undefined;
  #nextAllowedAt = Number.NEGATIVE_INFINITY;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Drops a change that is waiting, which belongs to the history entry that was just left. */
  cancel(): void {
    clearTimeout(this.#timer);
  }

  /** The browser has come to an address, so what is on screen belongs to that history entry. */
  arrived(place: Place): void {
    this.#entry = entryKey(place);
    this.update(place);
  }

  /** The person has followed one of the app's links, which Back should undo. */
  followed(place: Place): void {
    if (writeLink(place.link) !== location.hash) this.#entry = undefined;
    this.#write(place);
  }

  update(place: Place): void {
    this.cancel();
    const state: EntryState = history.state;
    if (writeLink(place.link) === location.hash && state && state.savedId === place.savedId) return;

    const now = performance.now();
    if (now < this.#nextAllowedAt) {
      this.#timer = setTimeout(() => this.update(place), this.#nextAllowedAt - now);
      return;
    }
    const oldestUnused = now - BURST * INTERVAL_MS;
    this.#nextAllowedAt = Math.max(this.#nextAllowedAt, oldestUnused) + INTERVAL_MS;
    this.#write(place);
  }

  #write(place: Place): void {
    const method = entryKey(place) === this.#entry ? "replaceState" : "pushState";
    const state: EntryState = { savedId: place.savedId };
    this.#entry = entryKey(place);
    try {
      history[method](state, "", writeLink(place.link));
    } catch {
      // Some pages have no address to write to, such as an <iframe srcdoc>. The app works without.
    }
  }
}
