// Small pieces that several tools draw.

import { html, type TemplateResult } from "lit";
import "../../board/board.js";
import { boardText } from "../../engine/rules.js";
import type { Board } from "../../engine/types.js";
import type { ToolMessages } from "../../messages/tools.js";
import { field, option, select } from "../../ui/fields.js";
import type { Boards } from "./naming.js";

/** The core has the true distance of every board up to this size. */
export const MAX_TABULATED_CELLS = 10;

/** One of a tool's settings. */
interface Setting<Value extends string> {
  value: Value;
  values: readonly Value[];
  set(value: Value): void;
}

/** A labelled drop-down list of a setting's values. */
export function settingField<Value extends string>(
  label: string,
  { value: chosen, values, set }: Setting<Value>,
  nameOf: (value: Value) => string = String,
): TemplateResult {
  const options = values.map((value) => option(value, nameOf(value), chosen));
  return field(
    label,
    select(label, options, (value) => set(value as Value)),
  );
}

/** Says which puzzle a tool is about. */
export function puzzleLine({ start, goal }: Boards, { common }: ToolMessages): TemplateResult {
  const entry = (name: string, board: Board): TemplateResult =>
    html`<span>${name} <strong>${boardText(board)}</strong></span>`;
  return html`<p class="row puzzle">${start && entry(common.start, start)} ${entry(common.goal, goal)}</p>`;
}

/** A small board beside the words about it. */
export function boardCard(board: Board, words: TemplateResult): TemplateResult {
  return html`<div class="card example">
    <tilepath-board .board=${board}></tilepath-board>
    <div>${words}</div>
  </div>`;
}
