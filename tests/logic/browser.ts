// Stands in for one browser: a storage that its tabs share, and what each tab makes from it.

import { Player } from "../../www/src/app/pages/play/player.js";
import { Searches } from "../../www/src/app/searches.js";
import { Store, type Texts } from "../../www/src/app/store/store.js";
import { resolvePuzzle } from "../../www/src/engine/rules.js";

/** Four moves from the goal: LDRD. */
export const SAMPLE = "130425786";

export const puzzleOf = (start: string, goal?: string) => resolvePuzzle(start, { goal });

export function openTab(texts: Texts) {
  const notices: string[] = [];
  const store = new Store(texts, (notice) => notices.push(notice));
  const player = new Player(store);
  return { store, notices, player, model: player.model, searches: new Searches(store) };
}

/** A tab that opens a link to a game, and makes these moves one by one. */
export function play(texts: Texts, start: string, moves = "") {
  const tab = openTab(texts);
  tab.player.open(puzzleOf(start));
  for (const move of moves) tab.model.slide(move);
  return tab;
}

/** A tab at the plain address. */
export function visit(texts: Texts) {
  const tab = openTab(texts);
  tab.player.openLatest();
  return tab;
}

/** Numbers below a limit, in the same order for the same seed. */
export function randomNumbers(seed: number) {
  let state = seed;
  return (limit: number) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
}
