// The panel under the board, where the coach says one thing at a time.

import { html, nothing, type TemplateResult } from "lit";
import { unsolvableNotice } from "../../editor/unsolvable.js";
import { type Boards, resolvePuzzle } from "../../engine/rules.js";
import type { Move } from "../../engine/types.js";
import { button } from "../../ui/button.js";
import { lessonPanel } from "./lesson.js";
import { playbackPanel, renderBar } from "./playback.js";
import type { Panel, Screen } from "./screen.js";
import { winPanel } from "./win.js";
import { instruction, routeLength } from "./wording.js";

export function renderPanel({ messages }: Screen, panel: Panel = {}): TemplateResult {
  const { headline, details = [], body, close } = panel;
  // The live region stays in place while it is empty, or its next text would not be announced.
  return html`<div class="panel ${headline || body ? "" : "visually-hidden"}" part="panel">
    <div class="verdict">
      <div role="status">
        ${headline && html`<p class="headline">${headline}</p>`}
        <p class="detail">${details.filter(Boolean).join(" ")}</p>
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
  if (model.holds.has("player")) return { headline: messages.play.paused, kind: "brief" };
  if (coach.stage) return lessonPanel(screen, coach.stage);
  const isSearching = coach.asked && coach.ahead.slow;
  if (controls === "playback") {
    // The bar keeps its place during a search, so that the page around the element does not move.
    const progress = html`<progress aria-label=${messages.play.thinking} ?hidden=${!isSearching}></progress>`;
    return { body: [progress, renderBar(screen)] };
  }
  if (isSearching) return searchPanel(screen);
  if (coach.asked && game.atGoal) return { headline: messages.play.atGoal, kind: "brief" };
  if (playback) return playbackPanel(screen, playback);
  if (coach.hint) return hintPanel(screen, coach.hint);
  return game.won ? winPanel(screen) : undefined;
}

function unsolvablePanel({ model, controls, readonly, messages }: Screen): Panel {
  if (controls !== "full" || readonly)
    return { headline: messages.editor.unsolvable, kind: "brief" };
  const { puzzle, origin } = model.game;
  const mend = ({ start, goal }: Boards): void =>
    model.enter(resolvePuzzle(start, { goal }), origin);
  const edit = button(messages.play.edit, () => model.showDialog("edit"), {
    look: "primary narrow",
  });
  return { body: [unsolvableNotice(puzzle, messages, mend, model.picture), edit] };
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
  const progress = html`<progress max="100" aria-label=${activity} value=${tablePercent ?? nothing}></progress>`;
  if (!solving) return { headline: text.thinking, body: progress, kind: "brief" };
  return {
    headline: route ? routeLength(screen, route) : text.thinking,
    body: html`
      <p class="detail" ?hidden=${tablePercent === undefined}>${activity}</p>
      ${progress}
      <div class="choices large">
        ${button(text.stop, () => model.coach.cancel())}
        ${button(text.keepSearching, () => ahead.keepSearching(), { pressed: !limited })}
        ${button(text.playNow, playNow, { look: "primary", disabled: !route })}
      </div>`,
  };
}

function hintPanel(screen: Screen, hint: Move): Panel {
  const { coach, showsMeter } = screen.model;
  const { route } = coach.ahead;
  const toGo = route && screen.messages.play.toGo(route.moves.length, route.optimal);
  return { headline: instruction(screen, hint), details: [!showsMeter && toGo], kind: "brief" };
}
