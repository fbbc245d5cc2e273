// The tree's shapes as parts of a page.

import { html, type TemplateResult } from "lit";
import { unsafeSVG } from "lit/directives/unsafe-svg.js";
import type { Board } from "../../engine/types.js";
import { type Shape, shapeToSvg } from "../../figure/figure.js";
import { CELL } from "./measures.js";
import { boardOfNode, type Look, outline } from "./shapes.js";

export function draw(shapes: Shape[]): unknown {
  return unsafeSVG(shapes.map(shapeToSvg).join(""));
}

/** A board on its own, looking as it does in the tree. */
export function boardPicture(board: Board, look: Look): TemplateResult {
  const [width, height] = [board.cols * CELL + 6, board.rows * CELL + 6];
  return html`<svg viewBox="${-width / 2} -3 ${width} ${height}" aria-hidden="true">
    ${draw(boardOfNode(board, look, 0, 0))}
  </svg>`;
}

/** A look's entry in the legend. */
export function swatch(look: Look): TemplateResult {
  return html`<svg viewBox="-15 -5 30 30" aria-hidden="true">${draw(outline(look, 0, 0, 20, 20))}</svg>`;
}
