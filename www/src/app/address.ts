// Keeps the address in step with the screen.

import { type Link, puzzleKey, writeLink } from "./link.js";

/** Safari throws after 100 changes in 30 seconds, which a playing search would soon make. */
const INTERVAL_MS = 500;
const BURST = 30;

/** A new view or puzzle is a place that Back returns to. A step or an option is not. */
function placeOf(link: Link): string {
  return link.view + puzzleKey(link);
}

export class Address {
  readonly #onScreen: () => Link | undefined;
  #place: string | undefined;
  #nextFreeAt = Number.NEGATIVE_INFINITY;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onScreen: () => Link | undefined) {
    this.#onScreen = onScreen;
  }

  /** After the browser has come to an address: what is on screen belongs to that history entry. */
  arrived(): void {
    const link = this.#onScreen();
    this.#place = link && placeOf(link);
    this.update();
  }

  update(): void {
    const link = this.#onScreen();
    if (!link || writeLink(link) === location.hash) return;

    clearTimeout(this.#timer);
    const now = performance.now();
    if (now < this.#nextFreeAt) {
      this.#timer = setTimeout(() => this.update(), this.#nextFreeAt - now);
      return;
    }
    this.#nextFreeAt = Math.max(this.#nextFreeAt, now - BURST * INTERVAL_MS) + INTERVAL_MS;

    const method = placeOf(link) === this.#place ? "replaceState" : "pushState";
    history[method](null, "", writeLink(link));
    this.#place = placeOf(link);
  }
}
