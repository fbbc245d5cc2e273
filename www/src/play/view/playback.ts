// The panel of a solution, a replay or a checked answer: its verdict, the bar and the moves.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import { type Notation, type Verdict, writeMoves } from "../../engine/coach.js";
import { step } from "../../engine/rules.js";
import type { Solved } from "../../engine/solve.js";
import { button } from "../../ui/button.js";
import { icon } from "../../ui/icons.js";
import "../../ui/playback.js";
import type { Playback } from "../model/playback.js";
import { NOTATIONS } from "../model/saved.js";
import type { Panel, Screen } from "./screen.js";
import { comparison, instruction, routeLength } from "./wording.js";

/** A longer list is shown a page at a time, which keeps each step of a playback cheap. */
const MOVES_A_PAGE = 400;

export function playbackPanel(screen: Screen, playback: Playback): Panel {
  const { model, messages } = screen;
  const { subject, stepwise, review } = playback;
  const text = messages.play;
  const wasted = review?.wasted.filter(Boolean).length ?? 0;
  const legend = review && (review.complete ? text.wasted(wasted) : text.wastedSoFar(wasted));
  const { headline, details = [] } =
    subject.kind === "solution"
      ? solutionHeading(screen, playback, subject.route)
      : subject.kind === "answer"
        ? answerHeading(screen, subject.verdict, subject.askedAs)
        : { headline: text.replay };
  return {
    headline,
    details: [...details, legend],
    close: () => model.returnToOwn(),
    body: [renderMoves(screen, playback), stepwise ? renderSteps(screen) : renderBar(screen)],
  };
}

/** One large Next, for someone whose eyes are on a real puzzle. A phone has no room for the whole bar. */
function renderSteps(screen: Screen): TemplateResult {
  const { model, messages } = screen;
  const { ticker, game, playback } = model;
  const text = messages.common.playback;
  const [look, disabled] = ["square narrow", !game.nextMove];
  const toggle = ticker.playing ? "pause" : "play";
  return html`<div class="wide">${renderBar(screen)}</div>
    <div class="choices large">
      ${button(text.back, () => model.undo(), { icon: "back", look, disabled: !playback?.position })}
      ${button(text[toggle], () => ticker[toggle](), { icon: toggle, look, disabled })}
      ${button(messages.play.next, () => model.redo(), { look: "primary", disabled })}
    </div>`;
}

function solutionHeading(screen: Screen, playback: Playback, route: Solved | undefined): Panel {
  const { moves, position, from, stepwise } = playback;
  const { play: text, common } = screen.messages;
  const length = route ? routeLength(screen, route) : common.moves(moves.length);
  if (!stepwise) return { headline: length, details: [from > 0 && text.fromHere] };
  const [turn] = screen.model.pointedTurns;
  const toGo = moves.length - position;
  const headline = turn ? text.withToGo(instruction(screen, turn), toGo) : text.done;
  return { headline, details: [length] };
}

function answerHeading(screen: Screen, verdict: Verdict, askedAs: Notation): Panel {
  const { played, unplayed, solves, notation: readAs } = verdict;
  const text = screen.messages.play;
  const count = played.length;
  if (unplayed[0]) return { headline: text.illegal(count + 1, unplayed[0][screen.model.notation]) };
  if (!solves) return { headline: text.missesGoal(count) };
  const reread = readAs !== askedAs && readAs !== "numbers" && text.onlyAs[readAs];
  return { headline: text.reachesGoal(count), details: [comparison(screen, count), reread] };
}

export function renderBar({ model }: Screen): TemplateResult {
  const { position, moves } = model.playback ?? model.game;
  return html`<tilepath-playback
    exportparts="button"
    .ticker=${model.ticker}
    .position=${position}
    .length=${moves.length}
    @seek=${({ detail }: CustomEvent<number>) => model.seek(detail)}
  ></tilepath-playback>`;
}

function renderMoves(screen: Screen, playback: Playback): TemplateResult {
  const { model, messages } = screen;
  const { notation } = model;
  const text = messages.play;
  const following = NOTATIONS[(NOTATIONS.indexOf(notation) + 1) % NOTATIONS.length];
  const shown = [playback, playback.position, playback.review, notation, messages];
  return html`<div class="moves">
    <button
      type="button"
      class="quiet"
      title=${text.switchNotation}
      @click=${() => model.change({ notation: following })}
    >${icon("swap")}${text.movesOf[notation]}</button>
    ${guard(shown, () => renderList(screen, playback))}
  </div>`;
}

function renderList(
  { model, messages: { play: text } }: Screen,
  playback: Playback,
): TemplateResult {
  const { game, from, moves, position, review, subject } = playback;
  const first = Math.floor(Math.max(0, position - 1) / MOVES_A_PAGE) * MOVES_A_PAGE;
  const end = first + MOVES_A_PAGE;
  const board = step(game.puzzle.start, game.moves.slice(0, from + first));
  const words = writeMoves(board, moves.slice(first, end), model.notation);
  const illegal = subject.kind === "answer" && subject.verdict.unplayed[0]?.[model.notation];
  const item = (word: string, offset: number): TemplateResult => {
    const index = first + offset;
    const wasted = review?.wasted[index];
    return html`<li
      class=${wasted ? "wasted" : ""}
      aria-current=${index + 1 === position ? "step" : nothing}
      ${ref(index + 1 === Math.max(1, position) ? scrollListTo : undefined)}
      @click=${() => model.seek(index + 1)}
    >${word}${wasted ? html`<span class="visually-hidden"> ${text.wastedMove}</span>` : nothing}</li>`;
  };
  return html`<ol tabindex="0" start=${first + 1} aria-label=${text.moveList}>
    ${(end < moves.length ? [...words, "…"] : words).map(item)}
    ${illegal && end >= moves.length ? html`<li class="illegal">${illegal}✕</li>` : nothing}
  </ol>`;
}

/** Scrolls the list alone, where `scrollIntoView` would scroll the page too. */
function scrollListTo(item: Element | undefined): void {
  if (!(item instanceof HTMLElement)) return;
  // Lit calls this before a new list is in the page.
  queueMicrotask(() => item.parentElement?.scrollTo({ top: item.offsetTop }));
}
