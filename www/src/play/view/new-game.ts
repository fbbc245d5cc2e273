// The New game dialog: a fresh board, or one that was left unfinished.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { goalName, resolveGoal, sizeOf } from "../../engine/rules.js";
import { button, choices } from "../../ui/button.js";
import type { Game } from "../model/game.js";
import { DIFFICULTIES, type StoredGame } from "../model/saved.js";
import { formatTime } from "../model/stopwatch.js";
import { renderDailyButton } from "./daily.js";
import type { Screen } from "./screen.js";

const USUAL_SIDES = [3, 4, 5, 6];
const SIDES = [2, 3, 4, 5, 6, 7, 8, 9, 10];

export function renderNewGame(screen: Screen): TemplateResult {
  const { profile, games } = screen.model;
  const isUnfinished = ({ game, stored }: { game: Game; stored: StoredGame }): boolean =>
    Boolean(game.moves || stored.solution) && !game.won && !game.equals(games.own);
  const unfinished = profile.earlierGames().filter(isUnfinished);
  return html`<div class="stack">
    ${renderForm(screen)}
    ${profile.app ? nothing : renderDailyButton(screen)}
    <div class="field unfinished" role="group" aria-labelledby="unfinished" ?hidden=${!unfinished.length}>
      <span id="unfinished">${screen.messages.play.unfinished}</span>
      ${unfinished.map(({ game, stored }) => renderUnfinished(screen, game, stored))}
    </div>
  </div>`;
}

function renderForm({ model, messages, draft, update, returnToBoard }: Screen): TemplateResult {
  const text = messages.play;
  const { goal } = model.game.puzzle;
  const chosen = draft ?? { ...goal, difficulty: model.profile.settings.difficulty };
  const choose = (change: Partial<typeof chosen>): void =>
    update({ draft: { ...chosen, ...change } });
  const start = (): void => {
    const size = `${chosen.rows}x${chosen.cols}`;
    model.change({ difficulty: chosen.difficulty });
    // A goal that has a name, such as the spiral, carries over to another size.
    model.shuffle(size === sizeOf(goal) ? goal : resolveGoal({ goal: goalName(goal), size }));
    returnToBoard();
  };
  const squares = USUAL_SIDES.map((side) =>
    button(`${side}×${side}`, () => choose({ rows: side, cols: side }), {
      pressed: chosen.rows === side && chosen.cols === side,
    }),
  );
  const levels = DIFFICULTIES.map((difficulty) =>
    button(text.levels[difficulty], () => choose({ difficulty }), {
      pressed: difficulty === chosen.difficulty,
    }),
  );
  const select = (name: "rows" | "cols"): TemplateResult => html`<label class="field">
    <span>${messages.common[name]}</span>
    <select @change=${(event: Event) => choose({ [name]: Number((event.target as HTMLSelectElement).value) })}>
      ${SIDES.map((side) => html`<option .selected=${live(side === chosen[name])}>${side}</option>`)}
    </select>
  </label>`;
  return html`
    ${choices(messages.common.size, squares)}
    <div class="choices">${select("rows")} ${select("cols")}</div>
    ${choices(text.difficulty, levels)}
    ${button(text.begin, start, { look: "primary" })}`;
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
