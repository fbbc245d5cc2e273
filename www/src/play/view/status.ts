// The strip above the board: the move count, the clock and the goal.

import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../ui/button.js";
import { formatTime } from "../model/stopwatch.js";
import type { Screen } from "./screen.js";

export function renderStatus(screen: Screen): TemplateResult {
  const { model, messages } = screen;
  const { game, games, settings } = model;
  const text = messages.play;
  return html`<div class="status" part="status">
    <p class="count" ?hidden=${!settings.count}><b>${game.position}</b> ${text.movesUnit(game.position)}</p>
    <div class="clock">
      ${games.copy ? button(text.backToGame, () => model.returnToOwn()) : renderClock(screen)}
    </div>
    <div class="notes">
      ${games.copy ? html`<b class="tag">${text.isCopy}</b>` : nothing}
      ${model.showsMeter && !game.puzzle.unsolvable ? renderMeter(screen) : nothing}
    </div>
    ${renderGoalButton(screen)}
  </div>`;
}

function renderClock({ model, messages: { play: text } }: Screen): TemplateResult {
  const { elapsedMs, running } = model.games.own.clock;
  const [seconds, tenths] = formatTime(elapsedMs).split(".");
  const time = html`<span role="timer" aria-label=${text.time}><span>${seconds}</span><small>.${tenths}</small></span>`;
  const pause = (): void => model.hold("player", true);
  return html`
    ${model.settings.timer && elapsedMs > 0 ? time : nothing}
    ${running ? button(text.pause, pause, { icon: "pause", look: "quiet square" }) : nothing}`;
}

function renderGoalButton({ model, messages }: Screen): TemplateResult {
  const { goal } = model.game.puzzle;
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
      .goal=${goal}
      .picture=${model.picture}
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
