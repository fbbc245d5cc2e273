// The Records dialog: a card for each size and difficulty that has been won.

import { html, nothing, type TemplateResult } from "lit";
import { formatTime, pace } from "../../../play/model/stopwatch.js";
import { button } from "../../../ui/button.js";
import { averageOfFive, bests, type Series, seriesOf } from "./records.js";
import type { PlayScreen } from "./screen.js";

const NONE_YET = "–";

/** What the records add to the panel of a win. */
export function recordWin(page: PlayScreen): TemplateResult {
  const { results, result, model } = page.player;
  const text = page.messages.playPage;
  const isBest = seriesOf(results).some(
    (series) => series.length > 1 && bests(series).time === result,
  );
  return html`
    ${isBest && model.settings.timer ? html`<p class="detail" slot="win">${text.bestTime}</p>` : nothing}
    ${button(text.records, () => page.showDialog("records"), { slot: "win-actions" })}`;
}

export function recordsView(page: PlayScreen): TemplateResult {
  const records = page.player.results;
  const text = page.messages.playPage.record;
  const lastWin = (series: Series): number => series[series.length - 1].at;
  const newestFirst = seriesOf(records).sort((a, b) => lastWin(b) - lastWin(a));
  return html`<div class="stack">
    ${newestFirst.map((series) => renderSeries(page, series))}
    <p class="muted">${records.length ? text.explained : text.none}</p>
  </div>`;
}

function renderSeries({ messages }: PlayScreen, series: Series): TemplateResult {
  const text = messages.playPage.record;
  const levels = { ...messages.play.levels, ...messages.playPage.levels };
  const [{ size, level }] = series;
  const best = bests(series);
  const { moves, fewest } = best.moves;
  const average = averageOfFive(series);
  const figures = [
    [text.time, formatTime(best.time.ms)],
    [text.average, average === undefined ? NONE_YET : formatTime(average)],
    [text.moves, fewest === undefined ? NONE_YET : `+${moves - fewest}`],
    [text.pace, pace(best.pace).toFixed(1)],
  ];
  return html`<div class="card record">
    <h3>${size.replace("x", "×")} · ${levels[level]}</h3>
    <dl>${figures.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
  </div>`;
}
