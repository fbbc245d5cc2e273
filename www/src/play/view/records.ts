// The Records dialog: a card for each size and difficulty that has been won.

import { html, type TemplateResult } from "lit";
import { averageOfFive, bests, pace, type Series, seriesOf } from "../model/records.js";
import { formatTime } from "../model/stopwatch.js";
import type { Screen } from "./screen.js";

const NONE_YET = "–";

export function renderRecords(screen: Screen): TemplateResult {
  const { records } = screen.model.profile;
  const text = screen.messages.play.record;
  const lastWin = (series: Series): number => series[series.length - 1].at;
  const newestFirst = seriesOf(records).sort((a, b) => lastWin(b) - lastWin(a));
  return html`<div class="stack">
    ${newestFirst.map((series) => renderSeries(screen, series))}
    <p class="muted">${records.length ? text.explained : text.none}</p>
  </div>`;
}

function renderSeries({ messages }: Screen, series: Series): TemplateResult {
  const { record: text, levels } = messages.play;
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
