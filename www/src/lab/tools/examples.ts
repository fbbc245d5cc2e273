// Examples: boards that teach something, the classic lab report, and a board made to order.

import { html, render, type TemplateResult } from "lit";
import { resolvePuzzle, scramble } from "../../engine/rules.js";
import type { Rules } from "../../engine/search.js";
import type { GoalName } from "../../engine/types.js";
import type { LabMessages } from "../../messages/lab.js";
import { button } from "../../ui/button.js";
import type { Lab } from "../model/lab.js";
import { classicReport } from "./classic.js";
import { errorNotice, field, labErrorText } from "./fields.js";
import { boardCard, MAX_TABULATED_CELLS } from "./parts.js";

type Lesson = [
  name: keyof LabMessages["tools"]["lessons"],
  start: string,
  goal: GoalName,
  options: Rules,
];

/** Each one's title and text are in the message table. */
const LESSONS: Lesson[] = [
  ["textbook", "283104765", "spiral", { algorithm: "astar", heuristic: "misplaced" }],
  ["hardest", "867254301", "standard", { algorithm: "bfs" }],
  ["unsolvable", "123456870", "standard", { algorithm: "bfs" }],
  ["missed", "204138765", "spiral", { algorithm: "dfs", duplicates: "all", depthLimit: 8 }],
  ["greedy", "861723054", "spiral", { algorithm: "greedy" }],
  ["inadmissible", "812406753", "spiral", { algorithm: "astar", heuristic: "nilsson" }],
];

export function examples(lab: Lab, messages: LabMessages): TemplateResult {
  const { tools: text } = messages;
  return html`<div class="stack sections">
    <div class="stack">
      <h3>${text.lessonsTitle}</h3>
      <div class="columns examples">${LESSONS.map((lesson) => lessonCard(lab, lesson, messages))}</div>
    </div>
    <div class="stack">
      <h3>${text.classic.title}</h3>
      <p>${text.classic.assignment}</p>
      ${classicReport(lab, messages)}
    </div>
    <div class="stack">
      <h3>${text.newBoard.title}</h3>
      ${newBoardForm(lab, messages)}
    </div>
  </div>`;
}

function lessonCard(
  lab: Lab,
  [name, board, goalName, options]: Lesson,
  { tools }: LabMessages,
): TemplateResult {
  const { start, goal } = resolvePuzzle(board, { goal: goalName });
  const { title, lesson } = tools.lessons[name];
  const open = button(title, () => lab.load({ start, goal, options }), { look: "link" });
  return boardCard(start, html`${open}<p>${lesson}</p>`);
}

function newBoardForm(lab: Lab, messages: LabMessages): TemplateResult {
  const { newBoard: text, smallBoardsOnly } = messages.tools;
  const { goal } = lab.setup;
  if (goal.tiles.length > MAX_TABULATED_CELLS) return html`<p class="muted">${smallBoardsOnly}</p>`;
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    try {
      lab.load({ start: scramble({ goal, distance: form.distance.valueAsNumber }) });
    } catch (error) {
      const place = form.nextElementSibling as HTMLElement;
      render(errorNotice(labErrorText(error, messages)), place);
      place.scrollIntoView({ block: "nearest" });
    }
  };
  return html`<form class="row fields" @submit=${onSubmit}>
      ${field(text.distance, html`<input name="distance" type="number" min="0" value="6" required />`)}
      <button>${text.make}</button>
    </form>
    <div></div>`;
}
