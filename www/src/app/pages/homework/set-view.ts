// A set that has been made: how even its work is, the ways to hand it out, and its table.

import { html, nothing, type TemplateResult } from "lit";
import type { Exercise } from "../../../engine/homework.js";
import type { Table } from "../../../engine/report.js";
import { runJob } from "../../../engine/run.js";
import { rulesInForce } from "../../../engine/search.js";
import { button } from "../../../ui/button.js";
import { errorNotice } from "../../../ui/fields.js";
import { addressOf } from "../../link.js";
import { exportButtons } from "../../tools/export-buttons.js";
import { fileName, rangeText, searchCaption, searchName } from "../../tools/naming.js";
import { type Column, saveCsv, tableOf, tableView } from "../../tools/table.js";
import { task } from "../../tools/task.js";
import type { ToolPage } from "../../tools/tool-page.js";
import type { HomeworkMessages } from "./messages.js";
import { answerKey, problemSheet } from "./papers.js";
import { print } from "./print.js";
import { type HomeworkSet, problemLink, setAddress, withFields } from "./recipe.js";
import { recipeCaption } from "./rules.js";
import type { SetEntry } from "./sets.js";

const PRINTER_ICON = "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z";

/** The screen shows the table's first columns. The CSV has them all. */
const COLUMNS_SHOWN = 5;

interface HomeworkPage extends ToolPage<HomeworkMessages> {
  printBlocked: boolean | undefined;
  make(set: SetEntry): void;
}

export function setView(page: HomeworkPage, set: HomeworkSet): TemplateResult {
  const { messages } = page;
  const { recipe, exercises } = set;
  const { set: text, paper, failures } = messages.homework;
  const header = (row: number): TemplateResult => {
    const open = (): void => page.app.go(problemLink(recipe, exercises[row].start));
    return html`<button class="link" title=${messages.tools.openInLab} @click=${open}>
      <span>${paper.problem(row + 1)}</span>
    </button>`;
  };
  const printer = (title: string, content: typeof problemSheet) => (): void => {
    page.printBlocked = !print(`${set.name} · ${title}`, content(set, messages), messages);
  };
  const name = fileName(`homework-${recipe.seed}`, recipe, rulesInForce(recipe.options));
  const exports = exportButtons({
    copies: [{ label: text.copyLink, text: () => setAddress(set), done: text.linkCopied }],
    save: {
      label: messages.tools.save("CSV"),
      action: () => saveCsv(setTable(set, messages), name),
    },
  });
  return html`<p class="note">${recipeCaption(recipe, messages)}</p>
    ${fairness(page, set)}
    <div class="row">
      ${button(text.printSheet, printer(paper.sheet, problemSheet), { icon: PRINTER_ICON, look: "primary" })}
      ${button(text.printKey, printer(paper.key, answerKey))} ${exports}
    </div>
    ${page.printBlocked ? errorNotice(failures.noWindow) : nothing}
    ${tableView(text.table, setTable(set, messages, COLUMNS_SHOWN), { header })}`;
}

/** Says how much the work varies, and offers another set in which it is even. */
function fairness(page: HomeworkPage, set: HomeworkSet): TemplateResult {
  const { messages } = page;
  const { recipe, exercises } = set;
  const text = messages.homework.set;
  const expansions = exercises.map(({ key }) => key.expanded);
  const [least, most] = [Math.min(...expansions), Math.max(...expansions)];
  const direct = exercises.filter(({ key }) => key.moves?.length === key.expanded).length;
  const pathless = exercises.filter(({ key }) => key.moves === undefined).length;
  const search = searchName(rulesInForce(recipe.options), messages);
  const suggestion = task<number, [number, number] | undefined>({
    inputs: recipe,
    run: (options) => runJob("suggestRange", recipe, options),
    draw: ({ result: range, progress, status }) => {
      if (!range) return status(progress && progress / 100);
      if (range[1] - range[0] >= most - least) return nothing;
      const homework = withFields(set.text, { least: range[0], most: range[1] });
      const evenOut = (): void => page.make({ homework, name: text.evened(set.name) });
      return button(text.hold(rangeText(range, messages)), evenOut);
    },
  });
  const isUneven = least < most && recipe.least === undefined && recipe.most === undefined;
  return html`<div class="notice row spread">
    <p role="status">
      <strong>${text.summary(exercises.length, search, rangeText([least, most], messages))}</strong>
      ${direct > 0 ? text.noBacktracking(direct) : nothing}
      ${pathless > 0 ? text.pathless(pathless) : nothing}
    </p>
    ${isUneven ? suggestion : nothing}
  </div>`;
}

function setTable(set: HomeworkSet, messages: HomeworkMessages, width?: number): Table {
  const { recipe, exercises } = set;
  const { common, lab, tools, homework } = messages;
  const caption = searchCaption(rulesInForce(recipe.options), messages);
  const order = ({ key }: Exercise): string =>
    key.order.join(" → ") + (key.order.length < key.expanded ? " → …" : "");
  const columns: Column<Exercise>[] = [
    [homework.columns.problem, (_, index) => ({ text: `${index + 1}` })],
    [common.start, ({ start }) => ({ board: start })],
    [homework.columns.path, ({ key: { moves } }) => (moves === undefined ? "empty" : { moves })],
    [lab.counts.expanded, ({ key }) => ({ number: key.expanded })],
    [lab.counts.generated, ({ key }) => ({ number: key.generated })],
    [common.goal, () => ({ board: recipe.goal })],
    [homework.columns.distance, () => ({ number: recipe.distance })],
    [tools.columns.search, () => ({ text: caption })],
    [homework.columns.order, (exercise) => ({ text: order(exercise) })],
    [homework.columns.link, ({ start }) => ({ text: addressOf(problemLink(recipe, start)) })],
  ];
  return tableOf(exercises, columns.slice(0, width));
}
