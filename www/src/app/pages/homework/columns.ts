// A menu of the sheet's columns for each role, above the sheet's first rows.

import { html, nothing, type TemplateResult } from "lit";
import type { Choice, ColumnRole, MarkedSheet } from "../../../engine/homework.js";
import { shorten } from "../../../figure/text.js";
import { field, option, select } from "../../../ui/fields.js";
import { tableView } from "../../tools/table.js";
import type { HomeworkMessages } from "./messages.js";

/** A form's heading may be a whole question. */
const HEADING_SHOWN = 40;

export function columnsView(
  { headings, titles, width, preview, choices }: MarkedSheet,
  choose: (role: ColumnRole, columns: number[]) => void,
  messages: HomeworkMessages,
): TemplateResult {
  const text = messages.homework.sheet;
  const all = Array.from({ length: width }, (_, column) => column);
  const label = (column: number): string =>
    text.column(column + 1, shorten(headings[column] ?? "", HEADING_SHOWN));

  const hasOrder = choices.some(({ role, columns }) => role === "order" && columns.length > 0);
  const menu = ({ role, columns, sure }: Choice): TemplateResult => {
    const chosen = sure ? `${columns}` : "?";
    const options = [
      !sure && option("?", text.choose, chosen, true),
      (role !== "answer" || hasOrder) && option("", text.none, chosen),
      sure && columns.length > 1 && option(chosen, columns.map(label).join(" + "), chosen),
      ...all.map((column) => option(`${column}`, label(column), chosen)),
    ].map((item) => item || nothing);
    const onChoice = (value: string): void => choose(role, JSON.parse(`[${value}]`));
    return html`<div class=${sure ? "" : "unsure"}>
      ${field(text.roles[role], select(text.roles[role], options, onChoice))}
    </div>`;
  };
  // The menus are in the order of the roles' names.
  const menus = Object.keys(text.roles).map((name) =>
    choices.filter(({ role }) => role === name).map(menu),
  );
  const doubt = choices.find(({ sure }) => !sure);
  const question = doubt && text.question(text.roles[doubt.role], doubt.columns.map(label));
  const rows = preview.map((cells) => all.map((column) => ({ text: cells[column] ?? "" })));
  return html`<div class="roles" role="group" aria-label=${text.menus}>${menus}</div>
    ${question && html`<p class="notice warning" role="alert">${question}</p>`}
    <div class="first-rows">${tableView(text.firstRows, { headings: all.map(label), rows })}</div>
    ${titles > 0 ? html`<p class="note">${text.titles(titles)}</p>` : nothing}`;
}
