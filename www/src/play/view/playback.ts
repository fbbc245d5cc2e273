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
import { type Panel, ROOM_PX, type Screen } from "./screen.js";
import { comparison, instruction, routeLength } from "./wording.js";

/** A longer list is shown a page at a time, which keeps each step of a playback cheap. */
const MOVES_A_PAGE = 400;

export function playbackPanel(screen: Screen, playback: Playback): Panel {
  const { model, messages } = screen;
  const { subject, stepwise, review, game } = playback;
  const text = messages.play;
  const wasted = review?.wasted.filter(Boolean).length ?? 0;
  const legend = review && (review.complete ? text.wasted(wasted) : text.wastedSoFar(wasted));
  const next = (): TemplateResult =>
    button(text.next, () => model.redo(), { look: "primary next", disabled: !game.nextMove });
  return {
    ...(subject.kind === "solution"
      ? solutionHeading(screen, playback, subject.route)
      : subject.kind === "answer"
        ? answerHeading(screen, subject.verdict, subject.askedAs)
        : { headline: text.replay }),
    close: () => model.returnToOwn(),
    roomPx: subject.kind === "solution" && !stepwise ? ROOM_PX.tall : ROOM_PX.tallest,
    body: html`
      ${stepwise ? next() : nothing}
      ${renderBar(screen)}
      ${renderMoves(screen, playback)}
      ${legend && html`<p class="detail">${legend}</p>`}`,
  };
}

function solutionHeading(screen: Screen, playback: Playback, route: Solved | undefined): Panel {
  const { moves, position, from, stepwise, game } = playback;
  const { play: text, common } = screen.messages;
  const length = route ? routeLength(screen, route) : common.moves(moves.length);
  if (!stepwise) return { headline: length, details: [from > 0 && text.fromHere] };
  if (!game.nextMove) return { headline: text.done, details: [length] };
  return {
    headline: text.withToGo(instruction(screen, game.nextMove), moves.length - position),
    details: [length],
  };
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
