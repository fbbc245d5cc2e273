// Entering a real puzzle without a keyboard: choose its size, then tap its tiles in reading order.

import { html, nothing, type TemplateResult } from "lit";
import { type Picture, renderPiece } from "../board/pieces.js";
import type { Board } from "../engine/types.js";
import type { CommonMessages } from "../messages/common.js";
import { button } from "../ui/button.js";
import { option, select } from "../ui/fields.js";
import { type GoalChoice, goalAt, goalsOnOffer, nameOf } from "./goals.js";

/** A board with only the first of its tiles so far, and the goal that numbers a picture's pieces. */
export interface Entry extends Board {
  goal: GoalChoice | Board;
}

interface Pad {
  entry: Entry;
  picture: Picture | undefined;
  messages: CommonMessages;
  change(entry: Entry): void;
  /** Is given the whole board, or nothing if the user gives up. */
  close(board?: Board): void;
}

/** The numbers of rows or columns on offer: as buttons, and in the two lists. */
const USUAL_LENGTHS = [3, 4, 5];
export const LENGTHS = [2, 3, 4, 5, 6, 7, 8, 9, 10];
/** More keys than this to a row would be too narrow for a finger. */
const MAX_KEYS_ACROSS = 6;
/** How wide a whole picture is drawn, in pixels, for its pieces on the pad. */
const PICTURE_PX = 600;

/** The whole board, once at most one tile is left to place. */
function completed({ rows, cols, tiles }: Board): Board | undefined {
  const unused = goalAt("standard", { rows, cols }).tiles.filter((tile) => !tiles.includes(tile));
  return unused.length > 1 ? undefined : { rows, cols, tiles: [...tiles, ...unused] };
}

/** The usual sizes. Each button begins an empty entry, unless `entry` has that size already. */
export function sizeButtons(entry: Entry, change: Pad["change"], isOpen = true): TemplateResult[] {
  return USUAL_LENGTHS.map((length) => {
    const isSame = entry.rows === length && entry.cols === length;
    const next = isSame ? entry : { ...entry, rows: length, cols: length, tiles: [] };
    return button(`${length}×${length}`, () => change(next), {
      pressed: isOpen ? isSame : undefined,
    });
  });
}

/** The pad stays open until Done, so that no tap lands on whatever would take its place. */
export function renderPad(pad: Pad): TemplateResult {
  const { entry, picture, messages, change, close } = pad;
  const { rows, cols, tiles } = entry;
  const text = messages.editor.pad;
  const board = completed(entry);
  // A picture's keys lie as its pieces do in the goal, so that they make up the picture.
  const keys = goalAt(picture ? entry.goal : "standard", entry).tiles;
  const across = Math.min(picture ? cols : Math.max(cols, 3), MAX_KEYS_ACROSS);
  const down = Math.ceil(keys.length / across);
  const erase = (): void => change({ ...entry, tiles: tiles.slice(0, -1) });
  const next = text.next(Math.floor(tiles.length / cols) + 1, (tiles.length % cols) + 1);
  return html`<div
    class="pad stack ${picture ? "pictured" : ""}"
    .style=${`--_tp-rows:${rows};--_tp-cols:${cols};--_tp-across:${across};--_tp-down:${down}`}
  >
    <div class="choices" role="group" aria-label=${messages.common.size}>
      ${sizeButtons(entry, change)}
      ${lengthSelect(pad, "rows")}
      <span class="times" aria-hidden="true">×</span>
      ${lengthSelect(pad, "cols")}
    </div>
    <div class="pad-body">
      <div class="entered" aria-hidden="true">${keys.map((_, cell) => renderCell(pad, cell))}</div>
      <div class="guide">
        <p class="muted">${tiles.length < keys.length ? text.help : text.complete}</p>
        ${picture ? goalSelect(pad) : nothing}
      </div>
      <div class="keys" role="group" aria-label=${text.tiles}>
        ${keys.map((tile) => renderKey(pad, tile))}
      </div>
    </div>
    <p class="visually-hidden" role="status">${tiles.length < keys.length ? next : text.complete}</p>
    <div class="footer choices">
      ${button(text.cancel, () => close(), { look: "quiet" })}
      ${button(text.erase, erase, { icon: "erase", disabled: tiles.length === 0 })}
      ${button(text.done, () => close(board), { look: "primary", disabled: !board })}
    </div>
  </div>`;
}

function lengthSelect({ entry, messages, change }: Pad, side: "rows" | "cols"): TemplateResult {
  const options = LENGTHS.map((length) => option(length, `${length}`, entry[side]));
  return select(messages.common[side], options, (length) =>
    change({ ...entry, [side]: Number(length), tiles: [] }),
  );
}

/** The menu of goals, for a picture. Each goal numbers the pieces differently, so the entry restarts. */
function goalSelect({ entry, messages, change }: Pad): unknown {
  if (typeof entry.goal !== "string") return nothing;
  const options = goalsOnOffer(entry).map(({ choice }) =>
    option(choice, nameOf(choice, messages), entry.goal),
  );
  return select(messages.common.goal, options, (goal) =>
    change({ ...entry, goal: goal as GoalChoice, tiles: [] }),
  );
}

function faceOf({ entry, picture }: Pad, tile: number): unknown {
  return picture ? renderPiece(picture, goalAt(entry.goal, entry), tile, PICTURE_PX) : tile;
}

function renderKey(pad: Pad, tile: number): TemplateResult {
  const { entry, messages, change } = pad;
  const isUsed = entry.tiles.includes(tile);
  return html`<button
    type="button"
    class=${tile ? "" : "blank"}
    data-number=${pad.picture && tile ? tile : nothing}
    aria-label=${tile || nothing}
    aria-disabled=${isUsed}
    @click=${() => isUsed || change({ ...entry, tiles: [...entry.tiles, tile] })}
  >${tile ? faceOf(pad, tile) : messages.editor.pad.blank}</button>`;
}

/** A cell of the board so far, in which the next one is marked. */
function renderCell(pad: Pad, cell: number): TemplateResult {
  const { tiles } = pad.entry;
  if (tiles[cell]) return html`<span class="tile">${faceOf(pad, tiles[cell])}</span>`;
  if (cell < tiles.length) return html`<span></span>`;
  return html`<span class=${cell === tiles.length ? "next" : "later"}></span>`;
}
