// The player's records: beside a win, and in their dialog, which has a card for each size and level.

import { html, nothing, type TemplateResult } from "lit";
import { formatTime, pace } from "../../../play/model/stopwatch.js";
import {
  averageOfFive,
  bests,
  RECENT,
  type Result,
  type Series,
  seriesOf,
  trendOf,
} from "./records.js";
import type { PlayScreen } from "./screen.js";

const NONE_YET = "–";

/** What the records add to the panel of a win: the best time, and a chart that opens the dialog. */
export function recordWin(page: PlayScreen): unknown {
  const { results, result, model } = page.player;
  const series = seriesOf(results).find((series) => result && series.includes(result));
  if (!series || model.game.helped || !model.settings.timer) return nothing;
  const text = page.messages.playPage;
  const { ms } = bests(series).time;
  const isBest = ms === model.game.clock.elapsedMs;
  const best = series.length === 1 ? text.firstWin : text.newBest;
  return html`
    <span slot="best" class=${isBest ? "best" : ""}>${isBest ? best : text.best(formatTime(ms))}</span>
    <button type="button" class="trend quiet" slot="trend" @click=${() => page.showDialog("records")}>
      ${renderChart(series)}${text.records}
    </button>`;
}

/** A bar for the time of each recent win, the latest last. */
function renderChart(series: Series): TemplateResult {
  const times = series.slice(-RECENT).map(({ ms }) => ms);
  const longest = Math.max(...times, 1);
  const padded = [...Array(RECENT - times.length).fill(0), ...times];
  const bars = padded.map((ms) => html`<i .style=${`height:${(100 * ms) / longest}%`}></i>`);
  return html`<span class="times" aria-hidden="true">${bars}</span>`;
}

export function dateText(time: string | number, locale: string): string {
  return new Date(time).toLocaleDateString(locale, { month: "long", day: "numeric" });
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
  const trend = trendOf(series);
  const row = ({ at, moves, fewest, ms }: Result): TemplateResult => html`<tr>
    <td>${dateText(at, messages.locale)}</td>
    <td>${messages.common.moves(moves)} ${fewest === undefined ? nothing : `(+${moves - fewest})`}</td>
    <td>${formatTime(ms)}</td>
  </tr>`;
  return html`<div class="card record">
    <h3>${size.replace("x", "×")} · ${levels[level]}</h3>
    <dl>${figures.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
    <div class="recent">
      <p>${text.wins(series.length)} ${trend === undefined ? nothing : text.trend(trend)}</p>
      ${renderChart(series)}
    </div>
    <table>${series.slice(-RECENT).reverse().map(row)}</table>
  </div>`;
}
