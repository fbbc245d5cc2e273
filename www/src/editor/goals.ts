// The goals on offer: those that have a name, and the blank in each of the other two corners.

import { html, nothing, type TemplateResult } from "lit";
import "../board/board.js";
import type { Picture } from "../board/pieces.js";
import { goalNames, resolveGoal, sameBoard, sizeOf } from "../engine/rules.js";
import type { Board, GoalName } from "../engine/types.js";
import type { CommonMessages } from "../messages/common.js";

const CORNERS = ["top-right", "bottom-left"] as const;

/** A goal that has a board at every size. */
export type GoalChoice = GoalName | (typeof CORNERS)[number];

type Shape = Pick<Board, "rows" | "cols">;

/** The board for a choice at this size. A typed goal of another size becomes the standard one. */
export function goalAt(choice: GoalChoice | Board, { rows, cols }: Shape): Board {
  const size = `${rows}x${cols}`;
  if (typeof choice !== "string") return sizeOf(choice) === size ? choice : resolveGoal({ size });
  const blank = { "top-right": cols - 1, "bottom-left": (rows - 1) * cols }[choice as string];
  if (blank === undefined) return resolveGoal({ goal: choice, size });
  const tiles = Array.from({ length: rows * cols - 1 }, (_, index) => index + 1);
  tiles.splice(blank, 0, 0);
  return { rows, cols, tiles };
}

/** Each choice with its board. On a 2×2 two choices are the same board, which is listed once. */
export function goalsOnOffer(shape: Shape): { choice: GoalChoice; goal: Board }[] {
  const all = [...goalNames(), ...CORNERS].map((choice) => ({
    choice,
    goal: goalAt(choice, shape),
  }));
  return all.filter((offer) => offer === all.find(({ goal }) => sameBoard(goal, offer.goal)));
}

/** The choice that gives this goal, which then carries over to another size, or else the goal itself. */
export function choiceOf(goal: Board): GoalChoice | Board {
  return goalsOnOffer(goal).find((offer) => sameBoard(offer.goal, goal))?.choice ?? goal;
}

export function nameOf(choice: GoalChoice, { editor }: CommonMessages): string {
  return { ...editor.goals, ...editor.corners }[choice];
}

/** A button that shows a goal. It carries its own styles, since the lab and the game use it too. */
export function goalButton(
  label: string,
  action: () => void,
  { goal, picture, pressed }: { goal: Board; picture?: Picture; pressed?: boolean },
): TemplateResult {
  return html`<button
    type="button"
    title=${label}
    aria-label=${label}
    aria-pressed=${pressed ?? nothing}
    .style=${"padding:3px;--_tp-board-height:44px"}
    @click=${action}
  >
    <tilepath-board
      mode="thumbnail"
      .style=${"width:44px"}
      .board=${goal}
      .goal=${picture && goal}
      .picture=${picture}
    ></tilepath-board>
  </button>`;
}
