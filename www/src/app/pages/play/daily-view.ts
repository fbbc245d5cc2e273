// Today's puzzle: its button, its par, and the line that a winner can copy.

import { html, nothing, type TemplateResult } from "lit";
import { formatTime } from "../../../play/model/stopwatch.js";
import { button } from "../../../ui/button.js";
import { icon } from "../../../ui/icons.js";
import { resultOfDay, streak, today } from "./daily.js";
import type { PlayScreen } from "./screen.js";

const CALENDAR_ICON = "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5";

export function dailyButton({ player, messages }: PlayScreen): TemplateResult {
  const text = messages.playPage.daily;
  const days = streak(player.results);
  const play = (): void => {
    player.playToday();
    scrollTo(0, 0);
  };
  return html`<div class="daily" slot="footer">
    ${button(text.title, play, { icon: CALENDAR_ICON, look: "quiet" })}
    <span class="muted">
      ${resultOfDay(player.results, today()) ? icon("check") : nothing}
      ${days ? text.streak(days) : dateText(today(), messages.locale)}
    </span>
  </div>`;
}

export function dailyHelp({ player, messages }: PlayScreen, day: string): TemplateResult {
  const { route } = player.model.coach.fewest;
  const text = messages.playPage.daily;
  return html`<div class="card" slot="help" role="status">
    <h3>${text.puzzleOf(dateText(day, messages.locale))}</h3>
    <p class="detail">${route?.optimal ? text.par(route.moves.length) : messages.play.thinking}</p>
  </div>`;
}

/** The line gives the day's score, and none of the moves. */
export function dailyWin(page: PlayScreen, day: string): TemplateResult {
  const { player, copied } = page;
  const text = page.messages.playPage.daily;
  const result = resultOfDay(player.results, day);
  if (!result) return html`<p class="detail" slot="win">${text.helped}</p>`;
  const { moves, fewest, ms } = result;
  const line = text.line(day, moves, fewest, formatTime(ms), streak(player.results));
  const label = copied === undefined ? text.copy : copied ? text.copied : text.copyRefused;
  return html`<p class="detail" slot="win">${line}</p>
    ${button(label, () => page.copy(line), { icon: copied ? "check" : "copy", slot: "win-actions" })}`;
}

function dateText(day: string, locale: string): string {
  return new Date(day).toLocaleDateString(locale, {
    month: "long",
    day: "numeric",
    timeZone: "UTC",
  });
}
