// Today's puzzle: its button, its par, and the line that a winner can copy.

import { html, nothing, type TemplateResult } from "lit";
import { formatTime } from "../../../play/model/stopwatch.js";
import { button } from "../../../ui/button.js";
import { icon } from "../../../ui/icons.js";
import { resultOfDay, streak, today } from "./daily.js";
import type { Result } from "./records.js";
import { dateText } from "./records-view.js";
import type { PlayScreen } from "./screen.js";

const CALENDAR_ICON = "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5";

/** The button of Today's puzzle. Its badge shows the streak, and is filled once today is won. */
export function dailyButton({ player, messages }: PlayScreen): TemplateResult {
  const text = messages.playPage.daily;
  const days = streak(player.results);
  const isWon = resultOfDay(player.results, today()) !== undefined;
  const play = (): void => {
    player.playToday();
    scrollTo(0, 0);
  };
  return html`<button
    type="button"
    class="daily quiet"
    slot="tools"
    title=${days ? text.streak(days) : nothing}
    @click=${play}
  >
    ${icon(CALENDAR_ICON)}${text.title}
    ${days ? html`<b class=${isWon ? "won" : ""} aria-hidden="true">${days}</b>` : nothing}
  </button>`;
}

/** What stands under a daily puzzle: its par and its rule or, once it is won, the line to copy. */
export function dailyNotes(page: PlayScreen, day: string): TemplateResult {
  const { player, messages } = page;
  const { model } = player;
  const text = messages.playPage.daily;
  const result = resultOfDay(player.results, day);
  if (result) return renderLine(page, day, result);
  const rule = model.games.own.assisted ? text.helped : text.rule;
  if (model.game.won) return html`<p class="detail" slot="win">${rule}</p>`;
  const { route } = model.coach.fewest;
  const par = route?.optimal ? messages.play.par(route.moves.length, true) : messages.play.thinking;
  return html`<div slot="help" role="status">
    <h3>${dateText(`${day}T12:00`, messages.locale)} · ${par}</h3>
    <p>${rule}</p>
  </div>`;
}

/** The line gives the day's score, and none of the moves. */
function renderLine(page: PlayScreen, day: string, { moves, fewest, ms }: Result): TemplateResult {
  const { player, copied } = page;
  const text = page.messages.playPage.daily;
  const line = text.line(day, moves, fewest, formatTime(ms), streak(player.results));
  const label = copied === undefined ? text.copy : copied ? text.copied : text.copyRefused;
  return html`<div class="daily-line" slot=${player.model.game.won ? "win" : "help"}>
    <p>${line}</p>
    ${button(label, () => page.copy(line), { icon: copied ? "check" : "copy", look: "quiet square" })}
  </div>`;
}
