// A set that has been made: how even its work is, the ways to hand it out, and its table.

import { html, nothing, type TemplateResult } from "lit";
import type { Exercise } from "../../../engine/homework.js";
import type { Cell, Table } from "../../../engine/report.js";
import { runJob } from "../../../engine/run.js";
import { rulesInForce } from "../../../engine/search.js";
import { button } from "../../../ui/button.js";
import { exportButtons } from "../../tools/export-buttons.js";
import { fileName, rangeText, searchCaption, searchName } from "../../tools/naming.js";
import { saveCsv, tableView } from "../../tools/table.js";
import { task } from "../../tools/task.js";
import type { ToolPage } from "../../tools/tool-page.js";
import type { HomeworkMessages } from "./messages.js";
import { answerKey, type HomeworkSet, problemSheet } from "./papers.js";
import { writeRecipe } from "./recipe.js";

const PRINTER_ICON = "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z";

/** The screen shows the table's first columns. The CSV has them all. */
const COLUMNS_SHOWN = 5;

export function setView(
  page: ToolPage,
  set: HomeworkSet,
  print: (title: string, content: unknown) => void,
  messages: HomeworkMessages,
): TemplateResult {
  const { recipe, exercises, link } = set;
  const { set: text, paper } = messages.homework;
  const table = setTable(set, messages);
  const shown = {
    headings: table.headings.slice(0, COLUMNS_SHOWN),
    rows: table.rows.map((row) => row.slice(0, COLUMNS_SHOWN)),
  };
  const header = (row: number): TemplateResult => {
    const open = (): void =>
      page.app.go(
        page.labLink({ start: exercises[row].start, goal: recipe.goal, options: recipe.options }),
      );
    return html`<button class="link" title=${messages.tools.openInLab} @click=${open}>
      <span>${paper.problem(row + 1)}</span>
    </button>`;
  };
  const name = fileName(`homework-${recipe.seed}`, recipe, rulesInForce(recipe.options));
  return html`${fairness(page, set, messages)}
    <div class="row">
      ${button(text.printSheet, () => print(paper.sheet, problemSheet(set, messages)), {
        icon: PRINTER_ICON,
        look: "primary",
      })}
      ${button(text.printKey, () => print(paper.key, answerKey(set, messages)))}
      ${exportButtons({
        copies: link ? [{ label: text.copyLink, text: () => link, done: text.linkCopied }] : [],
        save: {
          label: messages.tools.save("CSV"),
          action: () => saveCsv(table, name),
        },
      })}
    </div>
    ${tableView(text.table, shown, { header })}`;
}

/** Says how much the work varies, and offers a range that evens it out. */
function fairness(
  page: ToolPage,
  { recipe, exercises }: HomeworkSet,
  messages: HomeworkMessages,
): unknown {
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
      const held = { ...recipe, least: range[0], most: range[1] };
      return button(text.hold(rangeText(range, messages)), () =>
        page.keep({ homework: writeRecipe(held) }),
      );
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

function setTable({ recipe, exercises, linkTo }: HomeworkSet, messages: HomeworkMessages): Table {
  const { common, lab, tools, homework } = messages;
  const { problem, path, distance, order, link } = homework.columns;
  const caption = searchCaption(rulesInForce(recipe.options), messages);
  const row = ({ start, key }: Exercise, index: number): Cell[] => [
    { text: `${index + 1}` },
    { board: start },
    key.moves === undefined ? "empty" : { moves: key.moves },
    { number: key.expanded },
    { number: key.generated },
    { board: recipe.goal },
    { number: recipe.distance },
    { text: caption },
    { text: key.order.join(" → ") + (key.order.length < key.expanded ? " → …" : "") },
    { text: linkTo(start) ?? "" },
  ];
  const { expanded, generated } = lab.counts;
  return {
    headings: [
      problem,
      common.start,
      path,
      expanded,
      generated,
      common.goal,
      distance,
      tools.columns.search,
      order,
      link,
    ],
    rows: exercises.map(row),
  };
}
