// A board to play, with each tile's share of h and the true distance at every move.

import { html, nothing, type TemplateResult } from "lit";
import "../../../board/board.js";
import { canMove, runTo } from "../../../engine/coach.js";
import type { Explanation } from "../../../engine/formula.js";
import { type Boards, opposite, scramble, step } from "../../../engine/rules.js";
import { type Solved, solve, type Unsolvable } from "../../../engine/solve.js";
import type { Board, Move } from "../../../engine/types.js";
import { shareNotes } from "../../../lab/model/labels.js";
import { button } from "../../../ui/button.js";
import { task } from "../../tools/task.js";
import type { HeuristicsMessages } from "./messages.js";

/** How long a large board's true distance is sought. After that it is shown as a range. */
const PROOF_TIME_MS = 2000;

/** `explanation` is missing while the formula's tables are built. `show` puts another board on show. */
export function playedBoard(
  board: Board,
  { start, goal }: Boards,
  explanation: Explanation | undefined,
  show: (board: Board) => void,
  messages: HeuristicsMessages,
): TemplateResult {
  const text = messages.heuristics;
  const push = ({ detail }: CustomEvent<Move>): void => {
    if (canMove(board, opposite(detail))) show(step(board, opposite(detail)));
  };
  const values = task<never, Solved | Unsolvable>({
    inputs: [board, goal],
    run: ({ signal }) => solve(board, { goal, signal, timeLimitMs: PROOF_TIME_MS }),
    draw: ({ result }) => valuesView(explanation, result, messages),
  });
  return html`<tilepath-board
      mode="play"
      .board=${board}
      .goal=${goal}
      .notes=${explanation && shareNotes(explanation.shares)}
      @pick=${({ detail }: CustomEvent<number>) => show(step(board, runTo(board, detail)))}
      @push=${push}
    ></tilepath-board>
    <div class="row values">
      ${values}
      ${button(text.toStart, () => show(start), { icon: "restart", look: "square" })}
      ${button(text.shuffle, () => show(scramble({ goal })), { icon: "shuffle", look: "square" })}
    </div>`;
}

function valuesView(
  explanation: Explanation | undefined,
  best: Solved | Unsolvable | undefined,
  { heuristics: text }: HeuristicsMessages,
): TemplateResult {
  const { h, working } = explanation ?? {};
  const [least, most] =
    best?.status === "solved" ? [best.lowerBound, best.moves.length] : ["∞", "∞"];
  const distance = least === most ? most : `${least}–${most}`;
  const isTooHigh = h !== undefined && typeof most === "number" && h > most;
  const sum = working === undefined || working === `${h}` ? nothing : html`<b>h = ${working}</b>`;
  return html`<dl class="facts" aria-live="polite">
      <div><dt>h</dt><dd class=${isTooHigh ? "fault" : ""}>${h ?? "…"}</dd></div>
      <div><dt>${text.distance}</dt><dd>${best ? distance : "…"}</dd></div>
    </dl>
    <p class="note">${sum} ${isTooHigh ? html`<b class="fault">${text.tooHigh}</b>` : text.shares}</p>`;
}
