// Keeps the address in step with the screen.

import { type Link, puzzleKey, writeLink } from "./link.js";

/**
 * Safari throws after 100 changes in 30 seconds, which a playing search would soon make. So one
 * change is allowed in each interval, and up to `BURST` of those that go unused can be spent later.
 */
const BURST = 30;
const INTERVAL_MS = 500;

/** A new view or puzzle is a place that Back returns to. A step or an option is not. */
function placeOf(link: Link): string {
  return link.view + puzzleKey(link);
}

export class Address {
  readonly #onScreen: () => Link;
  #place: string | undefined;
  #nextAllowedAt = Number.NEGATIVE_INFINITY;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onScreen: () => Link) {
    this.#onScreen = onScreen;
  }

  /** The browser has come to an address, so what is on screen belongs to that history entry. */
  arrived(): void {
    this.#place = placeOf(this.#onScreen());
    this.update();
  }

  update(): void {
    const link = this.#onScreen();
    if (writeLink(link) === location.hash) return;

    clearTimeout(this.#timer);
    const now = performance.now();
    if (now < this.#nextAllowedAt) {
      this.#timer = setTimeout(() => this.update(), this.#nextAllowedAt - now);
      return;
    }
    const oldestUnused = now - BURST * INTERVAL_MS;
    this.#nextAllowedAt = Math.max(this.#nextAllowedAt, oldestUnused) + INTERVAL_MS;

    const method = placeOf(link) === this.#place ? "replaceState" : "pushState";
    this.#place = placeOf(link);
    try {
      history[method](null, "", writeLink(link));
    } catch {
      // Some pages have no address to write to, such as an <iframe srcdoc>. The app works without.
    }
  }
}
