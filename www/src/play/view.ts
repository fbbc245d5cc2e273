// The first screen: the board, the move count and the main buttons.

import { html, nothing, type TemplateResult } from "lit";
import "../board/board.js";
import { canMove, opposite, runTo } from "../engine/coach.js";
import { step } from "../engine/rules.js";
import type { Move } from "../engine/types.js";
import { button } from "../ui/button.js";
import { renderPanel } from "./panels.js";
import type { Screen } from "./screen.js";

export function renderScreen(screen: Screen): TemplateResult {
  const { play, controls, messages, notice } = screen;
  const { rows, cols } = play.game.board;
  const full = controls === "full";
  return html`
    <div class="layout ${controls}" .style=${`--shape:${(cols + 0.2) / (rows + 0.2)}`}>
      ${full ? renderStatus(screen) : nothing}
      ${renderBoard(screen)}
      <div class="side">
        ${full ? renderActions(screen) : nothing}
        ${notice && !screen.dialogs.open ? html`<p class="notice error" role="alert">${notice(messages)}</p>` : nothing}
        ${renderPanel(screen)}
        ${full ? html`<p class="help muted">${messages.play.help}</p>${renderTools(screen)}` : nothing}
      </div>
    </div>
    <p class="visually-hidden" aria-live="polite">${screen.announcement?.(messages)}</p>
    ${screen.dialogs.render(screen)}`;
}

function renderBoard({ play, picture, locale }: Screen): TemplateResult {
  const { game, hint, settings } = play;
  const onPush = ({ detail }: CustomEvent<Move>): void => {
    const move = opposite(detail);
    play.ticker.pause();
    if (canMove(play.game.board, move)) play.slide(move);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    if (event.shiftKey) play.redo();
    else play.undo();
  };
  return html`<tilepath-board
    class="board"
    mode="play"
    exportparts="board, tile"
    .locale=${locale}
    .board=${game.board}
    .goal=${game.puzzle.goal}
    .picture=${picture}
    .numbers=${settings.numbers}
    .whole=${game.won}
    .marked=${hint && [step(game.board, hint).tiles.indexOf(0)]}
    .hint=${hint && opposite(hint)}
    @grab=${() => play.ticker.pause()}
    @pick=${({ detail }: CustomEvent<number>) => play.slide(runTo(play.game.board, detail))}
    @push=${onPush}
    @keydown=${onKey}
  ></tilepath-board>`;
}

function renderStatus(screen: Screen): TemplateResult {
  const { play, dialogs, picture, messages } = screen;
  const { game, settings } = play;
  const text = messages.play;
  const timed = settings.timer && game.clock.elapsedMs > 0;
  const look = "quiet square";
  return html`<div class="status" part="status">
    <p class="count"><b>${game.position}</b> ${text.movesUnit(game.position)}</p>
    <p class="clock muted">${timed ? html`<span role="timer" aria-label=${text.time}>${game.clock.toString()}</span>` : nothing}</p>
    <div class="history" ?hidden=${!game.moves}>
      ${button(text.restart, () => play.restart(), { icon: "back", look, disabled: game.position === 0 })}
      ${button(text.redo, () => play.redo(), { icon: "redo", look, disabled: game.nextStop === undefined })}
    </div>
    <button type="button" class="goal quiet" title=${text.showGoal} aria-label=${text.showGoal} @click=${() => dialogs.show("goal")}>
      <tilepath-board mode="thumbnail" .board=${game.puzzle.goal} .goal=${picture && game.puzzle.goal} .picture=${picture} .whole=${true}></tilepath-board>
      <span class="muted">${messages.common.goal}</span>
    </button>
    ${settings.meter && !game.puzzle.unsolvable ? renderMeter(screen) : nothing}
  </div>`;
}

function renderMeter({ play, messages }: Screen): TemplateResult {
  const { left, proven, lostGround, most } = play.meter;
  const text = messages.play;
  return html`<div class="meter ${lostGround ? "lost" : ""}" aria-live=${play.ticker.playing ? "off" : "polite"} aria-atomic="true">
    <span>${left === undefined ? text.thinking : text.toGo(left, proven)}</span>
    <span class="bar" .style=${`--share:${Math.min(1, (left ?? most) / most)}`}></span>
    ${lostGround ? html`<b>${text.lostGround}</b>` : nothing}
  </div>`;
}

function renderActions({ play, messages }: Screen): TemplateResult {
  const { game } = play;
  const text = messages.play;
  const disabled = game.won || game.puzzle.unsolvable !== undefined;
  return html`<div class="actions" part="actions">
    ${button(text.shuffle, () => play.shuffle(), { icon: "shuffle" })}
    ${button(text.hint, () => play.askForHint(), { icon: "hint", disabled })}
    ${button(text.solve, () => play.solve(), { icon: "play", look: "primary", disabled })}
    ${button(text.undo, () => play.undo(), { icon: "undo", disabled: game.position === 0 })}
  </div>`;
}

function renderTools({ dialogs, messages }: Screen): TemplateResult {
  const text = messages.play;
  return html`<div class="tools" part="tools">
    ${button(text.newGame, () => dialogs.show("newGame"), { icon: "grid", look: "quiet" })}
    ${button(text.edit, () => dialogs.show("edit"), { icon: "edit", look: "quiet" })}
    ${button(text.picture, () => dialogs.show("picture"), { icon: "picture", look: "quiet" })}
    ${button(text.more, () => dialogs.show("more"), { icon: "settings", look: "quiet" })}
  </div>`;
}
