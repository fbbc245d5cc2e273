// What is printed: the students' problems, and the teacher's key.

import { html, nothing, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Exercise } from "../../../engine/homework.js";
import { boardText } from "../../../engine/rules.js";
import { rulesInForce } from "../../../engine/search.js";
import type { Board } from "../../../engine/types.js";
import { boardShapes, toSvg } from "../../../figure/figure.js";
import { shorten } from "../../../figure/text.js";
import { addressOf } from "../../link.js";
import { searchName } from "../../tools/naming.js";
import type { HomeworkMessages } from "./messages.js";
import { type HomeworkSet, problemLink, setAddress } from "./recipe.js";
import { recipeCaption, ruleParagraphs } from "./rules.js";

const CELL = 26;
/** Depth-first search can return a path of 100,000 moves. */
const MOVES_PRINTED = 300;

/** Each problem has all the rules, so that the sheet can be cut into a slip for each student. */
export function problemSheet(set: HomeworkSet, messages: HomeworkMessages): unknown {
  const { name, recipe, exercises } = set;
  const { common, homework } = messages;
  const text = homework.paper;
  const mayStop = exercises.some(({ key }) => key.abandoned);
  const rules = rulesInForce(recipe.options);
  const paragraphs = ruleParagraphs(rules, mayStop, messages);
  const search = searchName(rules, messages);
  return exercises.map(
    ({ start }, index) => html`<section>
      <div class="title">
        <h2>${name} · ${text.problem(index + 1)} · ${search}</h2>
        <span class="name">${text.name}</span>
      </div>
      <div class="beside">
        ${boardFigure(start, common.start)} ${boardFigure(recipe.goal, common.goal)}
        <p>${text.task}</p>
      </div>
      <ul>${paragraphs.map((rule) => html`<li>${rule}</li>`)}</ul>
    </section>`,
  );
}

export function answerKey(set: HomeworkSet, messages: HomeworkMessages): TemplateResult {
  const text = messages.homework.paper;
  return html`<header>
      <h1>${set.name} · ${text.key}</h1>
      <p>${recipeCaption(set.recipe, messages)}</p>
      <p>${text.keyNote}</p>
      ${printedLink(setAddress(set))}
    </header>
    ${set.exercises.map((exercise, index) => keyEntry(set, exercise, index + 1, messages))}`;
}

function keyEntry(
  set: HomeworkSet,
  { start, key }: Exercise,
  number: number,
  { common, lab, tools, homework: { paper: text } }: HomeworkMessages,
): TemplateResult {
  const { moves, expanded, generated, order } = key;
  const path = moves
    ? `${shorten(moves, MOVES_PRINTED)} · ${common.moves(moves.length)}`
    : tools.noPath;
  return html`<section>
    <div class="beside">
      ${boardFigure(start, html`<h2>${text.problem(number)}</h2>`)}
      <div>
        <p>
          <b>${path}</b> · ${lab.counts.expanded} <b>${expanded}</b> ·
          ${lab.counts.generated} <b>${generated}</b>
        </p>
        <ol>${order.map((board, index) => html`<li><small>${index + 1})</small>${board}</li>`)}</ol>
        ${order.length < expanded ? html`<p>${text.more(expanded - order.length)}</p>` : nothing}
        ${printedLink(addressOf(problemLink(set.recipe, start)))}
      </div>
    </div>
  </section>`;
}

/** The address is its own text, so that it works on paper as well as in a PDF. */
function printedLink(address: string): TemplateResult {
  return html`<a href=${address}>${address}</a>`;
}

function boardFigure(board: Board, caption: unknown): TemplateResult {
  const [width, height] = [board.cols * CELL + 2, board.rows * CELL + 2];
  const shapes = boardShapes(board, 1, 1, CELL);
  return html`<figure>
    <figcaption>${caption}</figcaption>
    ${unsafeHTML(toSvg({ width, height, shapes, title: boardText(board) }))}
  </figure>`;
}
