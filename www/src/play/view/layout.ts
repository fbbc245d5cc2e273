// The first screen: the status, the board, the main buttons or the coach's panel, and the toolbar.

import { html, nothing, type TemplateResult } from "lit";
import type { Arrow } from "../../board/board.js";
import "../../board/board.js";
import { canMove, runTo } from "../../engine/coach.js";
import { opposite, step } from "../../engine/rules.js";
import type { Move } from "../../engine/types.js";
import { button } from "../../ui/button.js";
import type { PlayModel } from "../model/model.js";
import { renderDialog, renderError } from "./dialogs.js";
import { lessonMarks } from "./lesson.js";
import { choosePanel, renderPanel } from "./panel.js";
import type { Screen } from "./screen.js";
import { renderStatus } from "./status.js";
import { tilesOfTurn } from "./wording.js";

const TEACH_ICON = "M2 9l10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9v6";

export function renderScreen(screen: Screen): TemplateResult {
  const { model, controls, readonly, messages } = screen;
  const { rows, cols } = model.game.board;
  const full = controls === "full";
  const playable = full && !readonly;
  const panel = choosePanel(screen);
  // Safari gives a pressed button no focus. With `tabindex` the layout takes it, and hears the keys.
  return html`
    <div class="layout ${controls}" tabindex="-1" .style=${`--_tp-shape:${(cols + 0.2) / (rows + 0.2)}`}>
      ${full ? renderStatus(screen) : nothing}
      ${renderBoard(screen)}
      <div class="side">
        ${model.dialog ? nothing : renderError(screen)}
        <div class="dock ${panel ? (panel.kind ?? "covered") : ""} ${model.playback?.stepwise ? "steps" : ""}">
          ${renderPanel(screen, panel)}
          ${playable && !panel ? renderHelp(screen) : nothing}
          ${full ? renderActions(screen) : nothing}
        </div>
        ${playable ? renderToolbar(screen) : nothing}
      </div>
    </div>
    <p class="visually-hidden" aria-live="polite">${screen.announcement?.(messages)}</p>
    ${renderDialog(screen)}`;
}

/** Slides the tile that can go in this direction, if there is one. */
export function pushTile(model: PlayModel, direction: Move): void {
  const move = opposite(direction);
  model.ticker.pause();
  if (model.tilesHidden) model.hold("player", false);
  else if (canMove(model.game.board, move)) model.slide(move);
}

/** The tile to push in each of the turns that are pointed out. A tile has room for one arrow. */
export function arrowsOf({ game, pointedTurns }: PlayModel): Arrow[] {
  const arrows: Arrow[] = [];
  let { board } = game;
  for (const turn of pointedTurns) {
    const cell = game.board.tiles.indexOf(tilesOfTurn(board, turn)[0]);
    if (arrows.some((arrow) => arrow.cell === cell)) break;
    arrows.push({ cell, direction: opposite(turn[0] as Move) });
    board = step(board, turn);
  }
  return arrows;
}

function renderBoard({ model, controls, readonly, messages }: Screen): TemplateResult {
  const { game, picture, settings, coach } = model;
  const { board } = game;
  const [turn] = model.pointedTurns;
  const lesson = coach.stage && lessonMarks(coach.stage, board);
  // Only the full game says which two tiles of an unsolvable board to swap.
  const swap = controls === "full" && !readonly && !model.playback && game.puzzle.unsolvable?.swap;
  const named = turn ? tilesOfTurn(board, turn) : swap || [];
  const resume = (): void => model.hold("player", false);
  return html`<div class="stage">
    <tilepath-board
      class="board"
      mode=${readonly ? nothing : "play"}
      exportparts="board, tile, tile-home"
      .board=${board}
      .goal=${game.puzzle.goal}
      .picture=${picture}
      .numbers=${settings.numbers || lesson !== undefined || named.length > 0}
      .whole=${game.won}
      .faceDown=${model.tilesHidden}
      .marked=${lesson?.marked ?? named.map((tile) => board.tiles.indexOf(tile))}
      .locked=${lesson?.locked}
      .spots=${lesson?.spots}
      .arrows=${arrowsOf(model)}
      @grab=${() => model.ticker.pause()}
      @pick=${({ detail }: CustomEvent<number>) => model.slide(runTo(model.game.board, detail))}
      @push=${({ detail }: CustomEvent<Move>) => pushTile(model, detail)}
    ></tilepath-board>
    ${model.holds.has("player") ? button(messages.play.resume, resume, { icon: "play", look: "primary resume" }) : nothing}
  </div>`;
}

/** The slots here and below let a page add to the game, as the app adds Today's puzzle. */
function renderHelp({ model, messages: { play: text } }: Screen): TemplateResult {
  return html`<div class="help detail">
    <slot name="help">
      <p>${model.picture ? text.matchGoal : text.matchGoalByTint} <span>${text.howToSlide}</span></p>
    </slot>
  </div>`;
}

function renderActions({ model, readonly, messages }: Screen): TemplateResult {
  const { game, coach, playback } = model;
  const text = messages.play;
  const disabled = game.won || game.puzzle.unsolvable !== undefined;
  const playerActions = [
    button(text.shuffle, () => model.shuffle(), { icon: "shuffle" }),
    button(text.hint, () => model.askForHint(), { icon: "hint", disabled }),
    button(text.teach, () => model.toggleLesson(), {
      icon: TEACH_ICON,
      disabled: disabled || game.atGoal,
      pressed: coach.stage !== undefined,
    }),
  ];
  // Solve stands out only until something else is under way.
  const busy = game.byHand || playback || coach.stage || coach.solving || model.scored;
  const solve = button(text.solve, () => model.solve(), {
    icon: "play",
    look: busy ? "" : "primary",
    disabled: game.won || !model.solvable,
  });
  const extras = html`<div class="extras">
    ${button(text.edit, () => model.showDialog("edit"), { icon: "edit", look: "quiet" })}
    <slot name="extras"></slot>
  </div>`;
  return html`<div class="actions" part="actions">
    <div class="main">${readonly ? nothing : playerActions}${solve}</div>
    ${readonly ? nothing : extras}
  </div>`;
}

/** These buttons keep their place, whatever the panel shows. */
function renderToolbar({ model, messages: { play: text } }: Screen): TemplateResult {
  const { position, nextMove } = model.game;
  const look = "quiet";
  return html`<div class="tools" part="tools">
    ${button(text.undo, () => model.undo(), { icon: "undo", look, disabled: !position })}
    ${button(text.redo, () => model.redo(), { icon: "redo", look, disabled: !nextMove })}
    ${button(text.restart, () => model.restart(), { icon: "restart", look, disabled: !position })}
    ${button(text.newGame, () => model.showDialog("newGame"), { icon: "grid", look })}
    <slot name="tools"></slot>
    ${button(text.more, () => model.showDialog("more"), { icon: "settings", look })}
  </div>`;
}
