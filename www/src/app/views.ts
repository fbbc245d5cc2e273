// The two elements, which share one start and goal, and which of them is on show.

import type { SavedGame } from "../play/model/saved.js";
import { STATE_CHANGE, state } from "../ui/internal.js";
import { type Boards, type LabPlace, type Link, puzzleKey, VIEWS, type View } from "./link.js";
import type { Storage } from "./storage.js";

/** An element has no state where there is no WebAssembly. */
interface Stateful<State> extends HTMLElement {
  get [state](): State | undefined;
  set [state](value: Partial<State> | undefined);
}

export class Views {
  current: View = "play";
  readonly #elements = {
    play: document.querySelector("#play > *") as Stateful<SavedGame>,
    search: document.querySelector("#search > *") as Stateful<Boards & LabPlace>,
  };
  readonly #storage: Storage;

  /** The game's time when it was last saved or restored. */
  #savedMs: number | undefined;

  constructor(storage: Storage, changed: () => void) {
    this.#storage = storage;
    for (const view of VIEWS) {
      this.#elements[view].addEventListener(STATE_CHANGE, () => {
        if (view === "play") this.saveGame();
        changed();
      });
    }
  }

  get element(): HTMLElement {
    return this.#elements[this.current];
  }

  /** What is on screen. */
  get link(): Link | undefined {
    if (this.current === "search") {
      const lab = this.#elements.search[state];
      return lab && { ...lab, view: "search" };
    }
    const game = this.#elements.play[state];
    return game && { start: game.start, goal: game.goal, view: "play" };
  }

  /** Brings back the settings, the newest game and, once it is read, the photo. */
  resume(): void {
    const { settings, games } = this.#storage.read();
    if (settings && !this.#amendGame({ settings })) this.#storage.putAside({ settings: undefined });
    if (games[0]) this.#restore(games[0]);
    this.#savedMs = this.#elements.play[state]?.elapsedMs;
    this.#storage.readPhoto().then((photo) => photo && this.#amendGame({ photo }));
  }

  saveGame(): void {
    const game = this.#elements.play[state];
    if (game) this.#storage.keepGame(game);
    this.#savedMs = game?.elapsedMs;
  }

  /** The clock's ticks are not changes. An idle tab must not write over another's newer moves. */
  saveClock(): void {
    if (this.#elements.play[state]?.elapsedMs !== this.#savedMs) this.saveGame();
  }

  /** Throws, and changes nothing, if the link's boards or options are bad. */
  open({ view, start, goal, options, step, stepSize }: Link): void {
    if (view === "search") this.#elements.search[state] = { start, goal, options, step, stepSize };
    else this.#play({ start, goal });
    this.current = view;
    for (const other of VIEWS) {
      (document.getElementById(other) as HTMLElement).hidden = other !== view;
    }
  }

  /** Takes the start and the goal along. The lab keeps its options, and its step if it can. */
  switchTo(view: View): void {
    const [from, lab] = [this.link, this.#elements.search[state]];
    if (!from || !lab || view === this.current) return;
    const step = puzzleKey(from) === puzzleKey(lab) ? lab.step : 0;
    const link = { ...lab, step, view, start: from.start, goal: from.goal };
    try {
      this.open(link);
    } catch {
      // A heuristic that needs a 3×3 goal with a centre blank does not carry over to another.
      this.open({ ...link, options: { ...lab.options, heuristic: undefined } });
    }
  }

  #play(boards: Boards): void {
    const playing = this.#elements.play[state];
    if (playing && puzzleKey(playing) === puzzleKey(boards)) return;
    const stored = this.#storage.gameOf(boards);
    if (!stored || !this.#restore(stored)) this.#elements.play[state] = boards;
    this.saveGame();
  }

  #restore(game: Boards): boolean {
    if (this.#amendGame(game)) return true;
    const { games } = this.#storage.read();
    this.#storage.putAside({
      games: games.filter((other) => puzzleKey(other) !== puzzleKey(game)),
    });
    return false;
  }

  /** Says whether the element accepted the change. */
  #amendGame(change: Partial<SavedGame>): boolean {
    const game = this.#elements.play[state];
    try {
      if (game) this.#elements.play[state] = { ...game, ...change };
      return true;
    } catch {
      return false;
    }
  }
}
