// What the editor says about a text: its error and the place of it, or its notes.

import { html, nothing, type TemplateResult } from "lit";
import { PuzzleError } from "../engine/error.js";
import type { CommonMessages } from "../messages/common.js";
import { button } from "../ui/button.js";
import { errorText, noteText } from "../ui/error-text.js";
import type { Draft, Side } from "./draft.js";

/** Characters to show before the fault. */
const CONTEXT = 18;

/** The line at fault, with the word or the row marked. */
function pointAt(error: PuzzleError, text: string): TemplateResult | undefined {
  const { line, column } = error;
  if (!line || !column || error.is("ambiguous-shape")) return undefined;
  const chars = [...(text.split("\n", line)[line - 1] ?? "")];
  const from = Math.max(0, column - 1 - CONTEXT);
  const before = (from ? "…" : "") + chars.slice(from, column - 1).join("");
  const rest = chars.slice(column - 1, column + 80).join("");
  const isOneCell = error.code === "bad-tiles" || error.code === "bad-token";
  // In a long run of digits, each is a cell.
  const isPacked = /\w$/.test(before) || /^\d{4}/.test(rest);
  const fault = !isOneCell ? rest : (rest.match(isPacked ? /^./u : /^.[\w.]*/u)?.[0] ?? "");
  return html`<code aria-hidden="true">${before}<mark>${fault}</mark>${rest.slice(fault.length)}</code>`;
}

/** A remark is about the start unless it says otherwise. */
function sideLabel(side: Side, messages: CommonMessages): string {
  return side === "goal" ? `${messages.common.goal} · ` : "";
}

export function errorNotice(
  draft: Draft,
  side: Side,
  messages: CommonMessages,
  chooseShape: (size: string) => void,
): TemplateResult {
  const { error, text } = draft[side];
  const fault = error instanceof PuzzleError ? error : undefined;
  const shapes = fault?.is("ambiguous-shape") ? fault.shapes : [];
  const choice = (size: string): TemplateResult => {
    const [rows, cols] = size.split("x");
    return button(messages.editor.shape(rows, cols), () => chooseShape(size));
  };
  return html`<div class="notice stack ${shapes.length ? "warning" : "error"}">
    <p id="${side}-error" role="alert">
      ${sideLabel(side, messages)}${errorText(error, messages)}
    </p>
    ${fault && pointAt(fault, text)}
    ${shapes.length ? html`<div class="row">${shapes.map(choice)}</div>` : nothing}
  </div>`;
}

export function noteLines(draft: Draft, side: Side, messages: CommonMessages): TemplateResult[] {
  return draft[side].notes.map(
    (note) => html`<p class="muted">${sideLabel(side, messages)}${noteText(note, messages)}</p>`,
  );
}
