// Today's puzzle: its button, its par, and the line that a winner can copy.

import { html, nothing, type TemplateResult } from "lit";
import { copyText } from "../../figure/save.js";
import { button } from "../../ui/button.js";
import { icon } from "../../ui/icons.js";
import { dailyPuzzle, resultOfDay, streak, today } from "../model/daily.js";
import type { Result } from "../model/records.js";
import { formatTime } from "../model/stopwatch.js";
import type { Panel, Screen } from "./screen.js";

const CALENDAR_ICON = "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5";

export function renderDailyButton({ model, messages, returnToBoard }: Screen): TemplateResult {
  const { records } = model.profile;
  const text = messages.play.daily;
  const days = streak(records);
  const open = (): void => {
    model.open(dailyPuzzle(today()), { day: today() });
    returnToBoard();
  };
  return html`<div class="daily">
    ${button(text.title, open, { icon: CALENDAR_ICON, look: "quiet" })}
    <span class="muted">
      ${resultOfDay(records, today()) ? icon("check") : nothing}
      ${days ? text.streak(days) : dateText(today(), messages.locale)}
    </span>
  </div>`;
}

export function dailyPanel({ model, messages }: Screen, day: string): Panel {
  const { route } = model.coach.fewest;
  const text = messages.play.daily;
  return {
    headline: text.puzzleOf(dateText(day, messages.locale)),
    details: [route?.optimal ? text.par(route.moves.length) : messages.play.thinking],
  };
}

/** The line gives the score, and none of the moves. */
export function dailyResult(
  { model, messages, copied, update }: Screen,
  { day = "", moves, fewest, ms }: Result,
): { line: string; copyButton: TemplateResult } {
  const text = messages.play.daily;
  const line = text.line(day, moves, fewest, formatTime(ms), streak(model.profile.records));
  const label = copied === undefined ? text.copy : copied ? text.copied : text.copyRefused;
  const copy = async (): Promise<void> => update({ copied: await copyText(line) });
  return { line, copyButton: button(label, copy, { icon: copied ? "check" : "copy" }) };
}

function dateText(day: string, locale: string): string {
  return new Date(day).toLocaleDateString(locale, {
    month: "long",
    day: "numeric",
    timeZone: "UTC",
  });
}
