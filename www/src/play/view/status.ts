// The strip above the board: the move count, the clock, Undo and Redo, and the goal.

import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../ui/button.js";
import { formatTime } from "../model/stopwatch.js";
import type { Screen } from "./screen.js";

const ICON_ONLY = "quiet square";

export function renderStatus(screen: Screen): TemplateResult {
  const { model, readonly, messages } = screen;
  const { game, games, settings } = model;
  const { count, meter } = settings;
  const text = messages.play;
  return html`<div class="status" part="status">
    <p class="count">
      ${count ? html`<span><b>${game.position}</b> ${text.movesUnit(game.position)}</span>` : nothing}
      ${games.copy ? html`<span class="tag">${text.isCopy}</span>` : nothing}
    </p>
    <div class="clock">
      ${games.copy ? button(text.backToGame, () => model.returnToOwn()) : renderClock(screen)}
    </div>
    ${readonly ? nothing : renderHistory(screen)}
    ${renderGoalButton(screen)}
    ${meter && !game.puzzle.unsolvable ? renderMeter(screen) : nothing}
  </div>`;
}

function renderClock({ model, messages: { play: text } }: Screen): TemplateResult {
  const { elapsedMs, running } = model.games.own.clock;
  const [seconds, tenths] = formatTime(elapsedMs).split(".");
  const time = html`<span role="timer" aria-label=${text.time}><span>${seconds}</span><small>.${tenths}</small></span>`;
  const pause = (): void => model.hold("player", true);
  return html`
    ${model.settings.timer && elapsedMs > 0 ? time : nothing}
    ${running ? button(text.pause, pause, { icon: "pause", look: ICON_ONLY }) : nothing}`;
}

function renderHistory({ model, messages: { play: text } }: Screen): TemplateResult {
  const { position, nextMove } = model.game;
  const look = ICON_ONLY;
  return html`<div class="history">
    ${button(text.undo, () => model.undo(), { icon: "undo", look, disabled: !position })}
    ${button(text.redo, () => model.redo(), { icon: "redo", look, disabled: !nextMove })}
    ${button(text.restart, () => model.restart(), { icon: "restart", look, disabled: !position })}
  </div>`;
}

function renderGoalButton({ model, messages }: Screen): TemplateResult {
  const { goal } = model.game.puzzle;
  const { picture } = model;
  const label = messages.play.showGoal;
  return html`<button
    type="button"
    class="goal quiet"
    title=${label}
    aria-label=${label}
    @click=${() => model.showDialog("goal")}
  >
    <tilepath-board
      mode="thumbnail"
      .board=${goal}
      .goal=${picture && goal}
      .picture=${picture}
      .whole=${true}
    ></tilepath-board>
    <span class="muted">${messages.common.goal}</span>
  </button>`;
}

function renderMeter({ model, messages: { play: text } }: Screen): TemplateResult {
  const { left, proven, lostGround, most } = model.coach.meter;
  return html`<div
    class="meter ${lostGround ? "lost" : ""}"
    aria-live=${model.ticker.playing ? "off" : "polite"}
    aria-atomic="true"
  >
    <span>${left === undefined ? text.thinking : text.toGo(left, proven)}</span>
    <span class="bar" .style=${`--_tp-share:${Math.min(1, (left ?? most) / most)}`}></span>
    ${lostGround ? html`<b>${text.lostGround}</b>` : nothing}
  </div>`;
}
