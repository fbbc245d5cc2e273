import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import type { Board, Move } from "../engine/types.js";
import type { CommonMessages } from "../messages/common.js";
import { Component } from "../ui/component.js";
import { controls } from "../ui/controls.js";
import { define } from "../ui/define.js";
import { icon } from "../ui/icons.js";
import { Gestures } from "./gestures.js";
import { directionOfKey } from "./keys.js";
import { glide } from "./motion.js";
import { type Picture, renderPiece } from "./pieces.js";
import { boardStyles } from "./styles.js";

const LOCK_ICON = "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3";

/** How far each arrow key takes the cursor: rows down, and columns across. */
const OFFSETS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

/** From this many cells up, a tile takes the colour of its row in the goal. */
const LEAST_BANDED_CELLS = 25;

/** A tile to slide, and its direction. */
export interface Arrow {
  cell: number;
  direction: Move;
}

/**
 * The board view: an ARIA grid as wide as its container, and no higher than `--_tp-board-height`.
 *
 * | `mode` | |
 * | --- | --- |
 * | none | Only shows the board. |
 * | `thumbnail` | The same, but hidden from screen readers. |
 * | `pick` | Arrows move a cursor. A tap or Enter fires `pick` with the cell. |
 * | `play` | A tap or drag fires `grab`, then `pick`. A key or a swipe fires `push` with the tile's direction. |
 */
class BoardView extends Component<CommonMessages> {
  static override properties = {
    board: { attribute: false },
    goal: { attribute: false },
    marked: { attribute: false },
    notes: { attribute: false },
    kept: { attribute: false },
    arrows: { attribute: false },
    locked: { attribute: false },
    spots: { attribute: false },
    faceDown: { attribute: false },
    picture: { attribute: false },
    numbers: { attribute: false },
    whole: { attribute: false },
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
  /** If given, only these tiles show their numbers, as in a pattern database. */
  declare kept: readonly number[] | undefined;
  /** The tiles to slide, in order. */
  declare arrows: readonly Arrow[] | undefined;
  /** In a lesson, the cells that are finished. Only their tiles are then coloured. */
  declare locked: readonly number[] | undefined;
  /** In a lesson, the cells to outline, each with the tile that must go there. */
  declare spots: ReadonlyMap<number, number> | undefined;
  /** Hides which tile is which. */
  declare faceDown: boolean;
  /** What the tiles show when they are at `goal`, with or without their `numbers` over it. */
  declare picture: Picture | undefined;
  declare numbers: boolean;
  /** Shows the board as finished: the blank is filled in, and a picture's pieces join up. */
  declare whole: boolean;
  declare label: string | undefined;
  declare mode: "thumbnail" | "pick" | "play" | undefined;
  declare private cursor: number;

  /** Where the tile that is coming to each cell last appeared. */
  #origins = new Map<number, DOMRect>();
  readonly #gestures = new Gestures({
    board: () => this.board,
    tiles: () => this.#tiles(),
    grab: () => this.emit("grab"),
    slide: (cell) => this.emit("pick", cell),
    push: (direction) => this.emit("push", direction),
  });

  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector<HTMLElement>(".grid")?.focus(options);
  }

  get #playable(): boolean {
    return this.mode === "play" && !this.faceDown;
  }

  /** Whether tiles are coloured by their goal row. A picture or a lesson has its own colours instead. */
  get #banded(): boolean {
    const { board, goal, mode, picture, locked } = this;
    const isLarge = board.tiles.length >= LEAST_BANDED_CELLS;
    return isLarge && Boolean(goal || mode === "thumbnail") && !picture && !locked;
  }

  #tiles(): HTMLElement[] {
    return [...this.renderRoot.querySelectorAll<HTMLElement>(".tile")];
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { rows, cols, tiles } = this.board;
    this.cursor = Math.min(this.cursor ?? 0, tiles.length - 1);
    const old: Board | undefined = changed.get("board");
    if (!old) return;
    this.#gestures.letGo();
    if (old.rows !== rows || old.cols !== cols || this.mode === "thumbnail") return;
    const elements = this.#tiles();
    tiles.forEach((tile, cell) => {
      const from = old.tiles.indexOf(tile);
      if (from === cell || from < 0) return;
      // The blank does not travel: it is what a tile uncovers.
      const origin = tile ? elements[from] : (elements[cell].parentElement as Element);
      this.#origins.set(cell, origin.getBoundingClientRect());
    });
  }

  protected override updated(): void {
    const elements = this.#tiles();
    glide([...this.#origins].map(([cell, origin]) => [elements[cell], origin]));
    this.#origins.clear();
  }

  #onClick(event: MouseEvent, cell: number): void {
    if (this.mode === "pick") {
      this.cursor = cell;
      this.emit("pick", cell);
    } else if (this.#playable && event.detail === 0) {
      // A click that no pointer made, such as a screen reader's.
      this.#gestures.tap(cell);
    }
  }

  #onKey(event: KeyboardEvent): void {
    const direction = directionOfKey(event);
    const picks = this.mode === "pick" && ["Enter", " "].includes(event.key);
    if (direction && this.mode === "play") this.emit("push", direction);
    else if (direction) this.#moveCursor(direction);
    else if (picks && !event.ctrlKey && !event.metaKey) this.emit("pick", this.cursor);
    else return;
    // Otherwise the page scrolls, or a slide show turns its page.
    event.preventDefault();
    event.stopPropagation();
  }

  #moveCursor(direction: Move): void {
    const { rows, cols } = this.board;
    const row = Math.floor(this.cursor / cols) + OFFSETS[direction][0];
    const col = (this.cursor % cols) + OFFSETS[direction][1];
    if (row >= 0 && row < rows && col >= 0 && col < cols) this.cursor = row * cols + col;
  }

  /** A thumbnail has no roles, so that nothing mistakes it for the board in play. */
  #role(role: string): string | typeof nothing {
    return this.mode === "thumbnail" ? nothing : role;
  }

  protected override render(): TemplateResult {
    const { board, mode } = this;
    const { rows, cols } = board;
    const gestures = mode === "play" ? this.#gestures : undefined;
    const looks = {
      pictured: Boolean(this.picture),
      whole: this.whole,
      lesson: Boolean(this.locked),
      banded: this.#banded,
      "face-down": this.faceDown,
    };
    const renderRow = (_: unknown, row: number): TemplateResult =>
      html`<div class="rank" role=${this.#role("row")}>
        ${Array.from({ length: cols }, (_, col) => this.#renderCell(row, col))}
      </div>`;
    return html`<div
      class=${classMap({ fit: true, ...looks })}
      .style=${`--_tp-rows:${rows};--_tp-cols:${cols}`}
      aria-hidden=${mode === "thumbnail"}
    >
      <div
        class="grid ${mode ?? ""}"
        part="board"
        role=${this.#role("grid")}
        aria-label=${this.label ?? this.messages.common.board(rows, cols)}
        aria-activedescendant=${mode === "pick" ? `cell${this.cursor}` : nothing}
        tabindex=${mode === "pick" || mode === "play" ? 0 : nothing}
        @keydown=${this.#onKey}
        @pointerdown=${this.#playable ? gestures?.press : undefined}
        @pointermove=${gestures?.move}
        @pointerup=${gestures?.release}
        @pointercancel=${gestures?.release}
        @touchmove=${gestures?.touchMove}
      >${Array.from({ length: rows }, renderRow)}</div>
    </div>`;
  }

  #renderCell(row: number, col: number): TemplateResult {
    const { board, mode } = this;
    const cell = row * board.cols + col;
    const tile = board.tiles[cell];
    const marked = this.marked?.includes(cell) ?? false;
    const spot = this.spots?.get(cell);
    const goalRow = Math.floor((this.goal?.tiles.indexOf(tile) ?? tile - 1) / board.cols);
    return html`<div
      id="cell${cell}"
      class="cell ${marked ? "marked" : ""} ${cell === this.cursor ? "cursor" : ""}"
      .style=${`--_tp-wave:${(row + col) / (board.rows + board.cols)};--_tp-goal-row:${goalRow}`}
      role=${this.#role("gridcell")}
      aria-label=${tile ? nothing : this.messages.common.blank}
      aria-selected=${mode === "pick" ? marked : nothing}
      @click=${(event: MouseEvent) => this.#onClick(event, cell)}
    >${[
      this.#renderTile(cell),
      spot && html`<span class="spot" data-number=${spot} aria-hidden="true"></span>`,
      this.arrows?.map((arrow, index) =>
        arrow.cell === cell ? renderArrow(arrow, index) : nothing,
      ),
    ]}</div>`;
  }

  #renderTile(cell: number): TemplateResult {
    const { board, goal, picture, locked, mode } = this;
    const tile = board.tiles[cell];
    const note = this.notes?.[cell];
    const inPlace = goal?.tiles[cell] === tile;
    // The thumbnail of a goal is the key to the colours of tiles that are still on their way.
    const isKey = mode === "thumbnail" && this.whole;
    const home = locked ? locked.includes(cell) : inPlace && !isKey;
    const isPlain = this.kept?.includes(tile) === false;
    const kind = tile === 0 ? "blank" : isPlain ? "plain" : home ? "home" : "";
    const boardPx = mode === "thumbnail" ? 240 : 1200;
    return html`<div class="tile ${kind}" part=${tile ? `tile${inPlace ? " tile-home" : ""}` : nothing}>${[
      picture && goal && renderPiece(picture, goal, tile, boardPx),
      tile ? this.#renderNumber(tile) : nothing,
      !tile && this.whole && !picture && mode === "play" ? icon("star") : nothing,
      locked && home ? icon(LOCK_ICON) : nothing,
      note === undefined ? nothing : html`<span class="note"> ${note}</span>`,
    ]}</div>`;
  }

  /** A thumbnail's numbers are drawn by CSS, or they would count as the text of its button. */
  #renderNumber(tile: number): unknown {
    const covered = this.picture && !this.numbers;
    if (this.mode !== "thumbnail") {
      return html`<span class=${covered ? "visually-hidden" : "number"}>${tile}</span>`;
    }
    const wouldBeSpecks = Math.max(this.board.rows, this.board.cols) > 5;
    return covered || (wouldBeSpecks && this.#banded)
      ? nothing
      : html`<span data-number=${tile}></span>`;
  }
}

/** The first arrow points into the blank. Each later one is a small badge with its number. */
function renderArrow({ direction }: Arrow, index: number): TemplateResult {
  if (index === 0) return html`<span class="hint ${direction}">${icon("arrow")}</span>`;
  return html`<span class="later" data-number=${index + 1} aria-hidden="true"><span class=${direction}>${icon("arrow")}</span></span>`;
}

define("tilepath-board", BoardView);
