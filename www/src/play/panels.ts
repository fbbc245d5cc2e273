// The card under the buttons, where the coach speaks: one thing at a time.

import { html, nothing, type TemplateResult } from "lit";
import { unsolvableNotice } from "../editor/unsolvable.js";
import { opposite, type Verdict } from "../engine/coach.js";
import { step } from "../engine/rules.js";
import type { Solved } from "../engine/solve.js";
import type { Move } from "../engine/types.js";
import { button } from "../ui/button.js";
import "../ui/playback.js";
import "./move-list.js";
import type { Playback } from "./playback.js";
import type { Screen } from "./screen.js";

interface Panel {
  /** The headline and its details are announced. The body is not. */
  headline?: string;
  details?: (string | false | undefined)[];
  body?: unknown;
  close?: () => void;
}

export function renderPanel(screen: Screen): TemplateResult {
  const { headline, details = [], body, close } = choosePanel(screen) ?? {};
  // The live region stays in place while it is empty, or its next text would not be announced.
  return html`<div class="panel ${headline ? "card" : body ? "" : "visually-hidden"}" part="panel">
    <div class="verdict">
      <div role="status">
        ${headline && html`<p class="headline">${headline}</p>`}
        ${details.map((detail) => (detail ? html`<p class="muted">${detail}</p>` : nothing))}
      </div>
      ${close && button(screen.messages.common.close, close, { icon: "close", look: "quiet square" })}
    </div>
    ${body}
  </div>`;
}

function choosePanel(screen: Screen): Panel | undefined {
  const { play, controls, messages } = screen;
  const { game, playback, asked, hint } = play;
  if (game.puzzle.unsolvable && !playback) return unsolvablePanel(screen);
  if (controls === "none") return undefined;
  if (asked && play.ahead.slow) return searchPanel(screen);
  if (controls === "playback") return { body: renderBar(screen) };
  if (asked && game.atGoal) return { headline: messages.play.atGoal };
  if (playback) return playbackPanel(screen, playback);
  if (hint) return hintPanel(screen, hint);
  return game.won ? winPanel(screen) : undefined;
}

function unsolvablePanel({ play, controls, messages }: Screen): Panel {
  if (controls !== "full") return { headline: messages.editor.unsolvable };
  return { body: unsolvableNotice(play.game.puzzle, messages, play.open) };
}

function lengthOf({ moves, optimal, lowerBound }: Solved, { messages }: Screen): string {
  const text = messages.play;
  return optimal ? text.shortest(moves.length) : text.bounds(moves.length, lowerBound);
}

function searchPanel(screen: Screen): Panel {
  const { play } = screen;
  const { ahead } = play;
  const { route, tablePercent } = ahead;
  const text = screen.messages.play;
  const solving = play.asked === "solution";
  const activity = tablePercent === undefined ? text.thinking : text.tables(tablePercent);
  return {
    headline: route && solving ? lengthOf(route, screen) : text.thinking,
    body: html`
      <div class="row ways">
        ${solving ? button(text.playNow, () => play.playNow(), { look: "primary", disabled: !route }) : nothing}
        ${solving ? button(text.keepSearching, () => ahead.keepSearching(), { pressed: !ahead.limited }) : nothing}
        ${screen.controls === "full" ? button(text.stop, () => play.cancelSearch()) : nothing}
      </div>
      <progress max="100" aria-label=${activity} value=${tablePercent ?? nothing}></progress>
      <p class="muted" ?hidden=${tablePercent === undefined}>${activity}</p>`,
  };
}

function hintPanel({ play, messages }: Screen, hint: Move): Panel {
  const { board } = play.game;
  const tile = step(board, hint).tiles[board.tiles.indexOf(0)];
  const { moves, optimal } = play.ahead.route as Solved;
  return {
    headline: messages.play.slideTile(tile, messages.common.directions[opposite(hint)]),
    details: [!play.settings.meter && messages.play.toGo(moves.length, optimal)],
  };
}

function winPanel(screen: Screen): Panel {
  const { play } = screen;
  const text = screen.messages.play;
  const { position: count, assisted } = play.game;
  return {
    headline: assisted ? text.solvedWithHelp(count) : text.solvedIn(count),
    details: [judge(screen, count)],
    body: html`<div class="choices">
      ${button(text.replay, () => play.replay(), { icon: "restart" })}
      ${button(text.again, () => play.shuffle(), { look: "primary" })}
    </div>`,
  };
}

/** Sets a solution of `count` moves against the fewest that are known to do. */
function judge({ play, messages: { play: text } }: Screen, count: number): string {
  const { route, settled, slow } = play.fewest;
  if (!route || !(settled || slow)) return text.thinking;
  const fewest = Math.min(count, route.moves.length);
  const proven = fewest <= route.lowerBound;
  if (fewest < count)
    return `${text.fewestIs(fewest, proven)} ${text.longerBy(count - fewest, proven)}`;
  return proven ? text.perfect : text.fewestIs(fewest, proven);
}

function answerPanel(
  screen: Screen,
  { played, unplayed, solves, notation }: Verdict,
  asked: string,
): Panel {
  const text = screen.messages.play;
  const count = played.length;
  if (unplayed[0]) return { headline: text.illegal(count + 1, unplayed[0][notation]) };
  if (!solves) return { headline: text.missesGoal(count) };
  return {
    headline: text.reachesGoal(count),
    details: [
      judge(screen, count),
      notation !== asked && notation !== "numbers" && text.onlyAs[notation],
    ],
  };
}

function playbackPanel(screen: Screen, playback: Playback): Panel {
  const { play, locale } = screen;
  const { subject, review, moves, position, from } = playback;
  const { notation } = play.settings;
  const text = screen.messages.play;
  const wasted = review?.wasted.filter(Boolean).length ?? 0;
  const heading: Panel =
    subject.kind === "solution"
      ? { headline: lengthOf(subject.route, screen), details: [from > 0 && text.fromHere] }
      : subject.kind === "answer"
        ? answerPanel(screen, subject.verdict, subject.notation)
        : { headline: text.replay };
  return {
    ...heading,
    close: () => play.closePlayback(),
    body: html`${renderBar(screen)}
      <tilepath-move-list
        .locale=${locale}
        .moves=${moves}
        .position=${position}
        .wasted=${review?.wasted}
        .notation=${notation}
        .illegal=${subject.kind === "answer" ? subject.verdict.unplayed[0]?.[notation] : undefined}
        @seek=${({ detail }: CustomEvent<number>) => {
          play.ticker.pause();
          play.seek(detail);
        }}
        @switch=${() => play.change({ notation: notation === "blank" ? "tile" : "blank" })}
      ></tilepath-move-list>
      ${review && html`<p class="muted legend">${review.complete ? text.wasted(wasted) : text.wastedSoFar(wasted)}</p>`}`,
  };
}

function renderBar({ play, locale }: Screen): TemplateResult {
  return html`<tilepath-playback
    exportparts="button"
    .locale=${locale}
    .ticker=${play.ticker}
    .position=${play.playback?.position ?? play.game.position}
    .length=${(play.playback ?? play.game).moves.length}
    @seek=${({ detail }: CustomEvent<number>) => play.seek(detail)}
  ></tilepath-playback>`;
}
