// Cuts a picture into the pieces that tiles show.

import { noChange } from "lit";
import { Directive, directive, type ElementPart } from "lit/directive.js";
import type { Board } from "../engine/types.js";

export type Picture = HTMLCanvasElement;

/** Paints a canvas, unless it already shows that piece. */
class Piece extends Directive {
  #shown: unknown[] = [];

  /** The piece that `tile` shows when the board is at `goal`. */
  render(_picture: Picture, _goal: Board, _tile: number, _boardPx: number): unknown {
    return noChange;
  }

  override update(part: ElementPart, wanted: Parameters<this["render"]>): unknown {
    if (wanted.every((value, index) => value === this.#shown[index])) return noChange;
    this.#shown = wanted;
    const [picture, { rows, cols, tiles }, tile, boardPx] = wanted;
    const home = tiles.indexOf(tile);
    // The largest centred crop that has the board's shape.
    const side = Math.min(picture.width / cols, picture.height / rows);
    const left = picture.width / 2 + ((home % cols) - cols / 2) * side;
    const top = picture.height / 2 + (Math.floor(home / cols) - rows / 2) * side;

    const canvas = part.element as HTMLCanvasElement;
    const px = Math.ceil(boardPx / Math.max(rows, cols));
    canvas.width = canvas.height = px;
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.imageSmoothingQuality = "high";
    context.drawImage(picture, left, top, side, side, 0, 0, px, px);
    return noChange;
  }
}

export const piece = directive(Piece);
