// Cuts a picture into the pieces that tiles show.

import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import type { Board } from "../engine/types.js";

export type Picture = HTMLCanvasElement;

/** A canvas with the part of the picture that lies in `tile`'s goal cell. */
export function renderPiece(picture: Picture, goal: Board, tile: number, boardPx: number): unknown {
  const paint = (element?: Element): void => {
    const canvas = element as HTMLCanvasElement | undefined;
    if (!canvas) return;
    const { rows, cols } = goal;
    const home = goal.tiles.indexOf(tile);
    // The largest centred crop that has the board's shape.
    const side = Math.min(picture.width / cols, picture.height / rows);
    const left = picture.width / 2 + ((home % cols) - cols / 2) * side;
    const top = picture.height / 2 + (Math.floor(home / cols) - rows / 2) * side;

    const px = Math.ceil(boardPx / Math.max(rows, cols));
    canvas.width = canvas.height = px;
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.imageSmoothingQuality = "high";
    context.drawImage(picture, left, top, side, side, 0, 0, px, px);
  };
  return guard(
    [picture, goal.rows, goal.cols, goal.tiles.indexOf(tile)],
    () => html`<canvas ${ref(paint)}></canvas>`,
  );
}
