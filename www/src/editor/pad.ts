// Entering a real puzzle without a keyboard: choose its size, then tap its tiles in reading order.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Board } from "../engine/types.js";
import type { CommonMessages } from "../messages/common.js";
import { button } from "../ui/button.js";

/** A board with only the first of its tiles so far. */
export type Entry = Board;

/** The numbers of rows or columns on offer: as buttons, and in the two lists. */
const USUAL_LENGTHS = [3, 4, 5];
const LENGTHS = [2, 3, 4, 5, 6, 7, 8, 9, 10];
/** More keys than this to a row would be too narrow for a finger. */
const MAX_KEYS_ACROSS = 6;

/** All the tiles of the entry's size, in the pad's order: 1 upwards, and then the blank. */
function tilesOf({ rows, cols }: Entry): number[] {
  return Array.from({ length: rows * cols }, (_, index) => (index + 1) % (rows * cols));
}

/** The whole board, once only one tile is left to place. */
export function completed(entry: Entry): Board | undefined {
  const unused = tilesOf(entry).filter((tile) => !entry.tiles.includes(tile));
  return unused.length > 1 ? undefined : { ...entry, tiles: [...entry.tiles, ...unused] };
}

/** The usual sizes. Each button begins an empty entry, unless `entry` has that size already. */
export function sizeButtons(change: (entry: Entry) => void, entry?: Entry): TemplateResult[] {
  return USUAL_LENGTHS.map((length) => {
    const pressed = entry && entry.rows === length && entry.cols === length;
    const next = pressed ? entry : { rows: length, cols: length, tiles: [] };
    return button(`${length}×${length}`, () => change(next), { pressed });
  });
}

/** `change` is given the next entry, or nothing if the user gives up. */
export function pad(
  entry: Entry,
  messages: CommonMessages,
  change: (entry?: Entry) => void,
): TemplateResult {
  const { cols, tiles } = entry;
  const text = messages.editor.pad;
  const key = (tile: number): TemplateResult =>
    button(tile ? `${tile}` : text.blank, () => change({ ...entry, tiles: [...tiles, tile] }), {
      disabled: tiles.includes(tile),
    });
  const erase = (): void => change({ ...entry, tiles: tiles.slice(0, -1) });
  return html`<div class="pad stack">
    <div class="choices" role="group" aria-label=${messages.common.size}>
      ${sizeButtons(change, entry)}
      ${lengthSelect("rows", messages.common.rows, entry, change)}
      <span class="times" aria-hidden="true">×</span>
      ${lengthSelect("cols", messages.common.cols, entry, change)}
    </div>
    <p class="muted">${text.help}</p>
    <div class="pad-body">
      ${entered(entry)}
      <div
        class="keys"
        role="group"
        aria-label=${text.tiles}
        .style=${`--_tp-across:${Math.min(Math.max(cols, 3), MAX_KEYS_ACROSS)}`}
      >${tilesOf(entry).map(key)}</div>
    </div>
    <p class="visually-hidden" role="status">
      ${text.next(Math.floor(tiles.length / cols) + 1, (tiles.length % cols) + 1)}
    </p>
    <div class="footer actions row">
      ${button(text.cancel, () => change())}
      ${button(text.erase, erase, { icon: "erase", disabled: tiles.length === 0 })}
    </div>
  </div>`;
}

function lengthSelect(
  dimension: "rows" | "cols",
  label: string,
  entry: Entry,
  change: (entry: Entry) => void,
): TemplateResult {
  const resize = ({ target }: Event): void =>
    change({ ...entry, [dimension]: Number((target as HTMLSelectElement).value), tiles: [] });
  return html`<select aria-label=${label} title=${label} @change=${resize}>
    ${LENGTHS.map((count) => html`<option .selected=${live(count === entry[dimension])}>${count}</option>`)}
  </select>`;
}

/** The tiles so far, with the next cell marked. */
function entered({ rows, cols, tiles }: Entry): TemplateResult {
  const cell = (_: unknown, index: number): TemplateResult => {
    if (tiles[index]) return html`<span class="tile">${tiles[index]}</span>`;
    if (index < tiles.length) return html`<span></span>`;
    return html`<span class=${index === tiles.length ? "next" : "later"}></span>`;
  };
  return html`<div class="entered" aria-hidden="true" .style=${`--_tp-rows:${rows};--_tp-cols:${cols}`}>
    ${Array.from({ length: rows * cols }, cell)}
  </div>`;
}
