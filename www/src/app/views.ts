// The game and the lab, and which of the two is on show.

import type { PuzzleSearch } from "../lab/puzzle-search.js";
import type { SlidingPuzzle } from "../play/sliding-puzzle.js";
import { STATE_CHANGE } from "../ui/internal.js";
import { GameSaver } from "./game-saver.js";
import { drawHarbour } from "./harbour.js";
import { LabSaver } from "./lab-saver.js";
import { type Link, puzzleKey, VIEWS, type View } from "./link.js";
import { addressOf } from "./snippets.js";
import type { Storage } from "./storage.js";

export class Views {
  current: View = "play";
  readonly elements = {
    play: document.querySelector<Element>("sliding-puzzle") as SlidingPuzzle,
    search: document.querySelector<Element>("puzzle-search") as PuzzleSearch,
  };
  readonly #storage: Storage;
  readonly #game: GameSaver;
  readonly #lab: LabSaver;

  /** `changed` is called whenever `link` may have changed. */
  constructor(storage: Storage, changed: () => void) {
    const { play, search } = this.elements;
    this.#storage = storage;
    this.#game = new GameSaver(play, storage);
    this.#lab = new LabSaver(search, storage);
    play.app = { savedGames: () => storage.read().games, drawing: drawHarbour };
    search.app = { linkTo: (lab) => addressOf({ ...(lab as Link), view: "search" }) };
    for (const element of [play, search]) element.addEventListener(STATE_CHANGE, changed);
    search.addEventListener("search-done", ({ detail }) => {
      if (detail.status === "solved") this.#game.countHelp(this.#lab.link);
    });
    storage.watch(() => {
      this.#game.follow();
      this.#lab.follow();
    });
    // The game's clock is saved when the page is left, since its ticks fire no event.
    document.addEventListener("visibilitychange", () => document.hidden && this.#game.save());
  }

  /** What the address bar holds. */
  get link(): Link {
    return this.current === "play" ? this.#game.link : this.#lab.link;
  }

  /** What Share offers: the address, with the moves that lead to the board on screen. */
  get onScreen(): Link {
    return this.current === "play" ? { ...this.link, ...this.elements.play.onShow } : this.link;
  }

  /** Brings back what was saved. `byLink` says that a link is about to be opened over it. */
  resume(byLink: boolean): void {
    const resumedGame = this.#game.resume();
    this.#lab.resume();
    // The first switch to Search takes the game's puzzle along only if it came by a link, or if it
    // was being played and no lab is saved. A board that was only dealt leaves the classic example.
    const comesAlong = byLink || (resumedGame && !this.#storage.read().lab);
    if (!comesAlong) this.#noteSwitch();
  }

  /** Throws, and changes nothing, if the link's boards or options are bad. */
  open(link: Link): void {
    if (link.view === "play") this.#game.open(link);
    else this.#lab.open(link);
    this.#show(link.view);
  }

  /** Takes the puzzle along if it is new since the last switch. Otherwise each view keeps its own. */
  switchTo(view: View): void {
    if (view === this.current) return;
    const { start, goal } = this.link;
    const isNew = puzzleKey(this.link) !== this.#storage.read().atLastSwitch?.[this.current];
    if (view === "search") this.#lab.resume();
    if (isNew && view === "search") this.#lab.openPuzzle({ start, goal });
    if (isNew && view === "play") this.#game.open({ start, goal });
    this.#show(view);
    this.#noteSwitch();
  }

  #noteSwitch(): void {
    const atLastSwitch = { play: puzzleKey(this.#game.link), search: puzzleKey(this.#lab.link) };
    this.#storage.update(() => ({ atLastSwitch }));
  }

  #show(view: View): void {
    this.current = view;
    for (const other of VIEWS) {
      (document.getElementById(other) as HTMLElement).hidden = other !== view;
    }
  }
}
