// The New game dialog: a fresh board, or one that was left unfinished.

import { html, nothing, type TemplateResult } from "lit";
import type { Game } from "../model/game.js";
import type { StoredGame } from "../model/saved.js";
import { formatTime } from "../model/stopwatch.js";
import { renderDailyButton } from "./daily.js";
import "./new-game-form.js";
import type { NewGame } from "./new-game-form.js";
import type { Screen } from "./screen.js";

export function renderNewGame(screen: Screen): TemplateResult {
  const { model, messages, returnToBoard } = screen;
  const { profile, games } = model;
  const onStart = ({ detail: { goal, difficulty } }: CustomEvent<NewGame>): void => {
    model.change({ difficulty });
    model.shuffle(goal);
    returnToBoard();
  };
  const unfinished = profile
    .earlierGames()
    .filter(
      ({ game, stored }) => (game.moves || stored.solution) && !game.won && !game.equals(games.own),
    );
  return html`<div class="stack">
    <tilepath-new-game
      .goal=${model.game.puzzle.goal}
      .difficulty=${profile.settings.difficulty}
      @start=${onStart}
    ></tilepath-new-game>
    ${profile.app ? nothing : renderDailyButton(screen)}
    <div class="field unfinished" role="group" aria-labelledby="unfinished" ?hidden=${!unfinished.length}>
      <span id="unfinished">${messages.play.unfinished}</span>
      ${unfinished.map(({ game, stored }) => renderUnfinished(screen, game, stored))}
    </div>
  </div>`;
}

function renderUnfinished(screen: Screen, game: Game, stored: StoredGame): TemplateResult {
  const { board, position, clock, day, origin } = game;
  const { play: text, common } = screen.messages;
  const level = day ?? (origin && origin !== "entered" && text.levels[origin]);
  const time = clock.elapsedMs > 0 && formatTime(clock.elapsedMs);
  const moves = common.moves(position + (stored.solution?.position ?? 0));
  const line = (...parts: unknown[]): string => parts.filter(Boolean).join(" · ");
  const resume = (): void => {
    screen.model.load(game, stored);
    screen.returnToBoard();
  };
  return html`<button type="button" @click=${resume}>
    <tilepath-board mode="thumbnail" .board=${board} .goal=${game.puzzle.goal}></tilepath-board>
    <span>${line(`${board.rows}×${board.cols}`, level)}</span>
    <span class="muted">${line(moves, time)}</span>
  </button>`;
}
