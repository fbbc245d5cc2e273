// The menus of searches to open: boards that teach something, and the person's own recent ones.

import { html, nothing, render, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import "../../../board/board.js";
import { resolvePuzzle, scramble } from "../../../engine/rules.js";
import { rulesInForce } from "../../../engine/search.js";
import type { LabState } from "../../../lab/model/setup.js";
import { button } from "../../../ui/button.js";
import { errorText } from "../../../ui/error-text.js";
import { errorNotice, field } from "../../../ui/fields.js";
import { menu } from "../../../ui/menu.js";
import { type Link, writeLink } from "../../link.js";
import { puzzleCaption, searchName } from "../../tools/naming.js";
import { MAX_TABULATED_CELLS } from "../../tools/parts.js";
import { LESSONS, type Lesson } from "./lessons.js";
import type { LabScreen } from "./screen.js";

const BOOK_ICON = "M12 6c-2-1.5-5-2-8-2v14c3 0 6 .5 8 2 2-1.5 5-2 8-2V4c-3 0-6 .5-8 2zM12 6v14";

export function examplesMenu(page: LabScreen): unknown {
  const text = page.messages.labPage;
  const link = ([name, board, goalName, options, versus]: Lesson): TemplateResult => {
    const { start, goal } = resolvePuzzle(board, { goal: goalName });
    const { title, lesson } = text.lessons[name];
    return searchLink({ start, goal, options, versus, step: versus && Infinity }, title, lesson);
  };
  const items = (): TemplateResult => html`${LESSONS.map(link)}
    <hr />
    ${button(`${text.newBoard.title}…`, () => page.showDialog("newBoard"), { icon: "shuffle" })}`;
  return menu(text.examples, guard([text], items), { icon: BOOK_ICON, look: "quiet" });
}

/** The list is read again for each new search on show, and not at each of its steps. */
export function recentMenu({ app, lab, messages }: LabScreen): unknown {
  const text = messages.labPage;
  const link = (search: LabState): TemplateResult => {
    const name = searchName(rulesInForce(search.options), messages);
    const title = `${name} · ${text.export.step(search.step)}`;
    return searchLink(search, title, puzzleCaption(search, messages));
  };
  return guard([lab.timeline, messages], () => {
    const recent = app.searches.recent();
    if (recent.length === 0) return nothing;
    return menu(text.recent, recent.map(link), { icon: "clock", look: "quiet" });
  });
}

function searchLink(search: Omit<Link, "page">, title: string, detail: string): TemplateResult {
  return html`<a class="search-link" href=${writeLink({ ...search, page: "lab" })}>
    <tilepath-board mode="thumbnail" .board=${search.start}></tilepath-board>
    <strong>${title}</strong>
    <small>${detail}</small>
  </a>`;
}

export function newBoardForm(page: LabScreen): TemplateResult {
  const { lab, messages } = page;
  const text = messages.labPage.newBoard;
  const { goal } = lab.setup;
  if (goal.tiles.length > MAX_TABULATED_CELLS)
    return html`<p>${messages.tools.smallBoardsOnly}</p>`;
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    try {
      page.changeStart(scramble({ goal, distance: form.distance.valueAsNumber }));
      page.showDialog(undefined);
    } catch (error) {
      render(
        errorNotice(errorText(error, messages, text.distance)),
        form.lastElementChild as HTMLElement,
      );
    }
  };
  return html`<form class="stack" @submit=${onSubmit}>
    ${field(text.distance, html`<input name="distance" type="number" min="0" value="6" required autofocus />`)}
    <button class="primary">${text.make}</button>
    <div></div>
  </form>`;
}
