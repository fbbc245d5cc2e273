// The card under the buttons, where the coach says one thing at a time.

import { html, nothing, type TemplateResult } from "lit";
import { unsolvableNotice } from "../../editor/unsolvable.js";
import { type Boards, resolvePuzzle } from "../../engine/rules.js";
import type { Move } from "../../engine/types.js";
import { button } from "../../ui/button.js";
import { formatTime, pace } from "../model/stopwatch.js";
import { lessonPanel } from "./lesson.js";
import { playbackPanel, renderBar } from "./playback.js";
import { type Panel, ROOM_PX, type Screen } from "./screen.js";
import { comparison, instruction, routeLength } from "./wording.js";

export function renderPanel({ messages }: Screen, panel: Panel = {}): TemplateResult {
  const { headline, details = [], body, close } = panel;
  const look = headline ? "card" : body ? "" : "visually-hidden";
  // The live region stays in place while it is empty, or its next text would not be announced.
  return html`<div class="panel ${look}" part="panel">
    <div class="verdict">
      <div role="status">
        ${headline && html`<p class="headline">${headline}</p>`}
        ${details.map((detail) => (detail ? html`<p class="detail">${detail}</p>` : nothing))}
      </div>
      ${close && button(messages.common.close, close, { icon: "close", look: "quiet square" })}
    </div>
    ${body}
  </div>`;
}

export function choosePanel(screen: Screen): Panel | undefined {
  const { model, controls, messages } = screen;
  const { game, playback, coach } = model;
  if (game.puzzle.unsolvable && !playback) return unsolvablePanel(screen);
  if (controls === "none") return undefined;
  if (model.holds.has("player")) return { headline: messages.play.paused };
  if (coach.stage) return lessonPanel(screen, coach.stage);
  const isSearching = coach.asked && coach.ahead.slow;
  if (controls === "playback") {
    // The bar keeps its place during a search, so that the page around the element does not move.
    const progress = html`<progress aria-label=${messages.play.thinking} ?hidden=${!isSearching}></progress>`;
    return { body: [progress, renderBar(screen)] };
  }
  if (isSearching) return searchPanel(screen);
  if (coach.asked && game.atGoal) return { headline: messages.play.atGoal };
  if (playback) return playbackPanel(screen, playback);
  if (coach.hint) return hintPanel(screen, coach.hint);
  return game.won ? winPanel(screen) : undefined;
}

function unsolvablePanel({ model, controls, readonly, messages }: Screen): Panel {
  if (controls !== "full" || readonly) return { headline: messages.editor.unsolvable };
  const { puzzle, origin } = model.game;
  const mend = ({ start, goal }: Boards): void =>
    model.enter(resolvePuzzle(start, { goal }), origin);
  return { body: unsolvableNotice(puzzle, messages, mend), roomPx: ROOM_PX.tallest };
}

function searchPanel(screen: Screen): Panel {
  const { model } = screen;
  const { ahead, solving } = model.coach;
  const { route, tablePercent, limited } = ahead;
  const text = screen.messages.play;
  const activity = tablePercent === undefined ? text.thinking : text.tables(tablePercent);
  const playNow = (): void => {
    ahead.accept();
    if (model.playback && !model.playback.stepwise) model.ticker.play();
  };
  const choices = [
    button(text.playNow, playNow, { look: "primary", disabled: !route }),
    button(text.keepSearching, () => ahead.keepSearching(), { pressed: !limited }),
  ];
  return {
    headline: route && solving ? routeLength(screen, route) : text.thinking,
    roomPx: ROOM_PX.tall,
    body: html`
      <div class="choices">
        ${solving ? choices : nothing}
        ${button(text.stop, () => model.coach.cancel())}
      </div>
      <progress max="100" aria-label=${activity} value=${tablePercent ?? nothing}></progress>
      <p class="detail" ?hidden=${tablePercent === undefined}>${activity}</p>`,
  };
}

function hintPanel(screen: Screen, hint: Move): Panel {
  const { coach, settings } = screen.model;
  const { route } = coach.ahead;
  const toGo = route && screen.messages.play.toGo(route.moves.length, route.optimal);
  return { headline: instruction(screen, hint), details: [!settings.meter && toGo] };
}

function winPanel(screen: Screen): Panel {
  const { model } = screen;
  const { position: moves, assisted, clock } = model.game;
  const text = screen.messages.play;
  const ms = clock.elapsedMs;
  const isTimed = model.settings.timer && !assisted && model.game === model.games.own;
  return {
    headline: assisted ? text.solvedWithHelp(moves) : text.solvedIn(moves),
    details: [
      comparison(screen, moves),
      isTimed && text.speed(formatTime(ms), pace({ moves, ms }).toFixed(1)),
    ],
    roomPx: ROOM_PX.win,
    body: html`<slot name="win"></slot>
      <div class="choices">
        ${button(text.replay, () => model.replay())}
        <slot name="win-actions"></slot>
      </div>`,
  };
}
