import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { Component } from "../ui/component.js";
import { controls } from "../ui/controls.js";
import { define } from "../ui/define.js";
import { boardStyles } from "./styles.js";

interface Board {
  rows: number;
  cols: number;
  tiles: number[];
}

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/**
 * The board view: an ARIA grid as wide as its container, and no higher than `--board-height`.
 *
 * With `mode="pick"`, a tap or Enter fires `pick` with the cell.
 */
class BoardView extends Component {
  static override properties = {
    board: { attribute: false },
    goal: { attribute: false },
    marked: { attribute: false },
    notes: { attribute: false },
    label: {},
    mode: {},
    cursor: { state: true },
  };
  static override styles = [controls, boardStyles];

  declare board: Board;
  /** If given, the tiles that are in their place are coloured. */
  declare goal: Board | undefined;
  /** The cells to ring. */
  declare marked: readonly number[] | undefined;
  /** A small text for the corner of each cell. */
  declare notes: readonly (string | number | undefined)[] | undefined;
  declare label: string | undefined;
  declare mode: "pick" | undefined;
  declare private cursor: number;

  protected override willUpdate(_changed: PropertyValues): void {
    this.cursor = Math.min(this.cursor ?? 0, this.board.tiles.length - 1);
  }

  #pick(cell: number): void {
    if (!this.mode) return;
    this.cursor = cell;
    this.emit("pick", cell);
  }

  #onKey(event: KeyboardEvent): void {
    const { rows, cols } = this.board;
    const arrow = ARROWS[event.key];
    if (arrow) {
      const [row, col] = [
        Math.floor(this.cursor / cols) + arrow[0],
        (this.cursor % cols) + arrow[1],
      ];
      if (row >= 0 && row < rows && col >= 0 && col < cols) this.cursor = row * cols + col;
    } else if (event.key === "Enter" || event.key === " ") this.#pick(this.cursor);
    else return;
    event.preventDefault();
  }

  protected override render(): TemplateResult {
    const { rows, cols, tiles } = this.board;
    const row = (first: number): TemplateResult =>
      html`<div role="row">${tiles.slice(first, first + cols).map((tile, col) => this.#renderCell(tile, first + col))}</div>`;
    return html`<div class="fit" .style=${`--rows:${rows};--cols:${cols}`}>
      <div
        class="grid ${this.mode ?? ""}"
        part="board"
        role="grid"
        aria-label=${this.label ?? this.messages.common.board(rows, cols)}
        aria-activedescendant=${this.mode === "pick" ? `cell${this.cursor}` : nothing}
        tabindex=${this.mode ? 0 : nothing}
        @keydown=${this.#onKey}
      >${Array.from({ length: rows }, (_, index) => row(index * cols))}</div>
    </div>`;
  }

  #renderCell(tile: number, cell: number): TemplateResult {
    const marked = this.marked?.includes(cell);
    const note = this.notes?.[cell];
    const kind = tile === 0 ? "blank" : this.goal?.tiles[cell] === tile ? "home" : "";
    return html`<div
      id="cell${cell}"
      class="cell ${marked ? "marked" : ""} ${cell === this.cursor ? "cursor" : ""}"
      role="gridcell"
      aria-label=${tile ? nothing : this.messages.common.blank}
      aria-selected=${this.mode === "pick" ? Boolean(marked) : nothing}
      @click=${() => this.#pick(cell)}
    ><div class="tile ${kind}" part=${tile ? "tile" : nothing}>${tile || nothing}${
      note === undefined ? nothing : html`<span class="note"> ${note}</span>`
    }</div></div>`;
  }
}

define("tilepath-board", BoardView);
