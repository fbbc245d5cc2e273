// The view that takes a sheet of answers, says what it is marked against, and marks it.

import { html, nothing, type TemplateResult } from "lit";
import type { Assignment, MarkedSheet } from "../../../engine/homework.js";
import { runJob } from "../../../engine/run.js";
import { rulesInForce } from "../../../engine/search.js";
import { checkbox, errorNotice, field } from "../../../ui/fields.js";
import { fileButton } from "../../tools/file-button.js";
import { goalText, puzzleCaption, searchName } from "../../tools/naming.js";
import { task } from "../../tools/task.js";
import type { ToolPage } from "../../tools/tool-page.js";
import type { Answers } from "./answers.js";
import { columnsView } from "./columns.js";
import { marksView } from "./marks.js";
import type { HomeworkMessages } from "./messages.js";
import type { HomeworkSet } from "./recipe.js";

/** `withSet` draws what needs the set on show, once its boards are found. There may be no set. */
export function markingView(
  page: ToolPage<HomeworkMessages>,
  answers: Answers,
  withSet?: (draw: (set: HomeworkSet) => unknown) => unknown,
): TemplateResult {
  const { messages } = page;
  const { marks: text, failures } = messages.homework;
  const change = async (action: () => unknown): Promise<void> => {
    await action();
    page.requestUpdate();
  };
  const onInput = ({ target }: Event): unknown =>
    change(() => answers.edit((target as HTMLTextAreaElement).value));
  const toggleSet = (): unknown =>
    change(() => Object.assign(answers, { ignoresSet: !answers.ignoresSet }));

  const against = (set?: HomeworkSet): TemplateResult => {
    const asked = set?.recipe ?? page.setup;
    const search = searchName(rulesInForce(asked.options), messages);
    const assignment: Assignment = {
      start: set ? undefined : page.setup.start,
      goal: goalText(asked.goal),
      problems: set?.exercises.map(({ start }) => start) ?? [],
      options: asked.options,
    };
    return html`<p>
        <strong>${set ? text.againstSet(set.name) : text.againstLab}</strong>
        ${puzzleCaption(asked, messages)} · ${search}
        <span class="note">${set ? text.byNumber : text.ownBoard}</span>
      </p>
      ${answers.text.trim() ? marked(assignment) : nothing}`;
  };

  const marked = (assignment: Assignment): TemplateResult => {
    const input = { ...assignment, text: answers.text, chosen: answers.chosen };
    return task<number, MarkedSheet>({
      inputs: input,
      run: (options) => runJob("markAnswers", input, options),
      draw: ({ result, progress, status }) => {
        const sheet = result ?? answers.last;
        answers.last = sheet;
        if (sheet?.preview.length === 0) return html`<p role="status">${text.noRows}</p>`;
        return html`${sheet && columnsView(sheet, (...choice) => change(() => answers.choose(...choice)), messages)}
          ${result?.rows.length ? marksView(result.rows, messages) : status(progress && progress / 100)}`;
      },
    });
  };

  const textarea = html`<textarea rows="4" wrap="off" spellcheck="false" placeholder=${text.example}
    .value=${answers.text} @input=${onInput}></textarea>`;
  return html`${field(text.answers, textarea)}
    <div class="row file">
      ${fileButton(messages.editor.openFile, (file) => change(() => answers.open(file)))}
      ${withSet && checkbox(text.useSet, !answers.ignoresSet, toggleSet)}
    </div>
    ${answers.failure && errorNotice(failures[answers.failure])}
    ${withSet && !answers.ignoresSet ? withSet(against) : against()}`;
}
