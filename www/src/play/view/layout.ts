// The first screen: the status, the board, the main buttons and the coach's panel.

import { html, nothing, type TemplateResult } from "lit";
import "../../board/board.js";
import { canMove, runTo } from "../../engine/coach.js";
import { opposite, step } from "../../engine/rules.js";
import type { Move } from "../../engine/types.js";
import { button } from "../../ui/button.js";
import type { DialogName, PlayModel } from "../model/model.js";
import { renderDialog, renderError } from "./dialogs.js";
import { lessonMarks } from "./lesson.js";
import { choosePanel, renderPanel } from "./panel.js";
import { ROOM_PX, type Screen } from "./screen.js";
import { renderStatus } from "./status.js";

const TEACH_ICON = "M2 9l10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9v6";

export function renderScreen(screen: Screen): TemplateResult {
  const { model, controls, readonly, messages } = screen;
  const { rows, cols } = model.game.board;
  const full = controls === "full";
  const panel = choosePanel(screen);
  const roomPx = panel?.roomPx ?? (full ? ROOM_PX.short : 0);
  // Safari gives a pressed button no focus. With `tabindex` the layout takes it, and hears the keys.
  return html`
    <div
      class="layout ${controls}"
      tabindex="-1"
      .style=${`--_tp-shape:${(cols + 0.2) / (rows + 0.2)};--_tp-room:${roomPx}px`}
    >
      ${full ? renderStatus(screen) : nothing}
      ${renderBoard(screen)}
      <div class="side">
        ${full ? renderActions(screen) : nothing}
        ${model.dialog ? nothing : renderError(screen)}
        ${renderPanel(screen, panel)}
        ${full && !readonly ? renderTools(screen, !panel) : nothing}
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

function renderBoard({ model, controls, readonly, messages }: Screen): TemplateResult {
  const { game, pointedMove, picture, settings, coach } = model;
  const { board } = game;
  const lesson = coach.stage && lessonMarks(coach.stage, board);
  const pointed = pointedMove && {
    cell: step(board, pointedMove).tiles.indexOf(0),
    direction: opposite(pointedMove),
  };
  // Only the full game says which two tiles of an unsolvable board to swap.
  const swap = controls === "full" && !readonly && !model.playback && game.puzzle.unsolvable?.swap;
  const toSwap = swap ? swap.map((tile) => board.tiles.indexOf(tile)) : undefined;
  const resume = (): void => model.hold("player", false);
  return html`<div class="stage">
    <tilepath-board
      class="board"
      mode=${readonly ? nothing : "play"}
      exportparts="board, tile"
      .board=${board}
      .goal=${game.puzzle.goal}
      .picture=${picture}
      .numbers=${settings.numbers || Boolean(lesson ?? pointed ?? toSwap)}
      .whole=${game.won}
      .faceDown=${model.tilesHidden}
      .marked=${lesson?.marked ?? (pointed ? [pointed.cell] : toSwap)}
      .locked=${lesson?.locked}
      .spots=${lesson?.spots}
      .arrow=${pointed}
      @grab=${() => model.ticker.pause()}
      @pick=${({ detail }: CustomEvent<number>) => model.slide(runTo(model.game.board, detail))}
      @push=${({ detail }: CustomEvent<Move>) => pushTile(model, detail)}
    ></tilepath-board>
    ${model.holds.has("player") ? button(messages.play.resume, resume, { icon: "play", look: "primary resume" }) : nothing}
  </div>`;
}

function renderActions({ model, readonly, messages }: Screen): TemplateResult {
  const { game, coach, playback } = model;
  const text = messages.play;
  const disabled = game.won || game.puzzle.unsolvable !== undefined;
  const finished = game.won && !playback && !readonly;
  const playerActions = [
    button(text.shuffle, () => model.shuffle(), {
      icon: "shuffle",
      look: finished ? "primary" : "",
    }),
    button(text.hint, () => model.askForHint(), { icon: "hint", disabled }),
    button(text.teach, () => model.toggleLesson(), {
      icon: TEACH_ICON,
      disabled: disabled || game.atGoal,
      pressed: coach.stage !== undefined,
    }),
  ];
  // Solve stands out only when nothing else is under way. In a scored game it would cost the score.
  const busy = finished || playback || coach.stage || coach.solving || model.scored;
  const solve = button(text.solve, () => model.solve(), {
    icon: "play",
    look: busy ? "" : "primary",
    disabled: game.won || !model.solvable,
  });
  return html`<div class="actions" part="actions">${readonly ? nothing : playerActions}${solve}</div>`;
}

/** The slots let a page add to the game, as the app adds its pictures and Today's puzzle. */
function renderTools({ model, messages }: Screen, withHelp: boolean): TemplateResult {
  const text = messages.play;
  const tool = (dialog: Exclude<DialogName, "goal">, icon: "grid" | "edit" | "settings") =>
    button(text[dialog], () => model.showDialog(dialog), { icon, look: "quiet" });
  return html`
    <div ?hidden=${!withHelp}>
      <slot name="help">
        <p class="help muted">
          ${model.picture ? text.matchGoal : text.matchGoalByTint}
          <span>${text.howToSlide}</span>
        </p>
      </slot>
    </div>
    <div class="tools" part="tools">
      ${tool("newGame", "grid")} ${tool("edit", "edit")}
      <slot name="tools"></slot>
      ${tool("more", "settings")}
    </div>
    <slot name="footer"></slot>`;
}
