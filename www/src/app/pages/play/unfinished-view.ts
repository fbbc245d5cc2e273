// The unfinished games, which New game lists under its form.

import { html, nothing, type TemplateResult } from "lit";
import { formatTime } from "../../../play/model/stopwatch.js";
import type { Saved } from "../../store/list.js";
import { gameOf, type SavedGame } from "./saved-games.js";
import type { PlayScreen } from "./screen.js";

export function unfinishedGames(page: PlayScreen): unknown {
  const games = page.player.unfinished();
  if (games.length === 0) return nothing;
  return html`<div class="field unfinished" slot="new-game" role="group" aria-labelledby="unfinished">
    <span id="unfinished">${page.messages.playPage.unfinished}</span>
    ${games.map((saved) => gameButton(page, saved))}
  </div>`;
}

function gameButton({ player, messages }: PlayScreen, saved: Saved<SavedGame>): TemplateResult {
  const { day, origin, elapsedMs, solution } = saved.data;
  const { board, position, puzzle } = gameOf(saved.data);
  const level = day ?? (origin && origin !== "entered" && messages.play.levels[origin]);
  const moves = messages.common.moves(position + (solution?.position ?? 0));
  const line = (...parts: unknown[]): string => parts.filter(Boolean).join(" · ");
  const resume = (): void => {
    player.resume(saved);
    scrollTo(0, 0);
  };
  return html`<button type="button" @click=${resume}>
    <tilepath-board mode="thumbnail" .board=${board} .goal=${puzzle.goal}></tilepath-board>
    <span>${line(`${board.rows}×${board.cols}`, level)}</span>
    <span class="muted">${line(moves, elapsedMs > 0 && formatTime(elapsedMs))}</span>
  </button>`;
}
