// The panel of a win: the moves against par, the time, and the next puzzle.

import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../ui/button.js";
import { icon } from "../../ui/icons.js";
import { formatTime, pace } from "../model/stopwatch.js";
import type { Panel, Screen } from "./screen.js";
import { comparison, parOf } from "./wording.js";

/** The app fills the slots with the player's best time, their recent wins and the day's result. */
export function winPanel(screen: Screen): Panel {
  const { model, readonly } = screen;
  const { position: moves, helped, clock } = model.game;
  const text = screen.messages.play;
  const ms = clock.elapsedMs;
  const speed = text.speed(pace({ moves, ms }).toFixed(1));
  const time = html`<p><b>${formatTime(ms)}</b> <slot name="best">${speed}</slot></p>`;
  const next = button(text.nextPuzzle, () => model.shuffle(), { look: "primary" });
  return {
    kind: "win",
    headline: helped ? text.solvedWithHelp(moves) : text.solvedIn(moves),
    details: [comparison(screen, moves)],
    body: html`
      <div class="figures">
        ${renderMoves(screen, moves)}
        ${model.settings.timer && !helped ? time : nothing}
        <slot name="trend"></slot>
      </div>
      <slot name="win"></slot>
      <div class="choices large">
        ${button(text.replay, () => model.replay())} ${readonly ? nothing : next}
      </div>`,
  };
}

/** The moves and the par. Screen readers skip them, since the panel's verdict says the same. */
function renderMoves(screen: Screen, moves: number): TemplateResult {
  const text = screen.messages.play;
  const par = parOf(screen, moves);
  const isPerfect = par?.proven && par.fewest === moves;
  return html`<p aria-hidden="true">
    <b>${isPerfect ? icon("star") : nothing}${moves}</b>
    ${par ? text.par(par.fewest, par.proven) : text.thinking}
  </p>`;
}
