// What the editor says about its two texts: an error and its place, or the verdict and the notes.

import { html, nothing, type TemplateResult } from "lit";
import type { Picture } from "../board/pieces.js";
import { PuzzleError } from "../engine/error.js";
import type { Boards, Puzzle } from "../engine/rules.js";
import type { CommonMessages } from "../messages/common.js";
import { button } from "../ui/button.js";
import { errorText, noteText } from "../ui/error-text.js";
import { icon } from "../ui/icons.js";
import { type Draft, SIDES, type Side } from "./draft.js";
import { unsolvableNotice } from "./unsolvable.js";

interface Context {
  draft: Draft;
  messages: CommonMessages;
  picture?: Picture;
  /** Makes a change to the draft that one of the remarks' buttons offers. */
  edit(change: () => void): void;
}

/** The most characters of a line to show before its fault, and from the fault on. */
const CHARS_BEFORE = 18;
const CHARS_AFTER = 80;

/** `waiting` holds an error back, because the user has not finished typing. */
export function remarks(context: Context, waiting: boolean): TemplateResult {
  const { puzzle, faultySide = "start" } = context.draft;
  if (puzzle) return verdict(context, puzzle);
  if (waiting) return html`<p class="muted">${context.messages.editor.keepTyping}</p>`;
  return errorNotice(context, faultySide);
}

function verdict({ draft, messages, picture, edit }: Context, puzzle: Puzzle): TemplateResult {
  const mend = ({ start, goal }: Boards): void =>
    edit(() => (start === puzzle.start ? draft.set("goal", goal) : draft.set("start", start)));
  const notes = SIDES.flatMap((side) =>
    draft[side].notes.map(
      (note) => html`<p class="muted">${sideLabel(side, messages)}${noteText(note, messages)}</p>`,
    ),
  );
  const solvable = html`<p class="solvable row">${icon("check")}${messages.editor.solvable}</p>`;
  return html`${unsolvableNotice(puzzle, messages, mend, picture)}
    <div role="status" class=${puzzle.unsolvable && !notes.length ? "visually-hidden" : ""}>
      ${puzzle.unsolvable ? nothing : solvable} ${notes}
    </div>`;
}

function errorNotice({ draft, messages, edit }: Context, side: Side): TemplateResult {
  const { error, text } = draft[side];
  const choices = draft.shapesOf(side).map((size) => {
    const [rows, cols] = size.split("x");
    return button(messages.editor.shape(rows, cols), () => edit(() => draft.chooseShape(size)));
  });
  return html`<div class="notice stack ${choices.length ? "" : "error"}">
    <p id="${side}-error" role=${choices.length ? "status" : "alert"}>
      ${sideLabel(side, messages)}${errorText(error, messages)}
    </p>
    ${choices.length ? html`<div class="row">${choices}</div>` : faultyLine(error, text)}
  </div>`;
}

/** The line at fault, with the cell or the rest of the row marked. */
function faultyLine(error: unknown, text: string): TemplateResult | undefined {
  if (!(error instanceof PuzzleError && error.line && error.column)) return undefined;
  const { line, column } = error;
  const chars = [...(text.split("\n", line)[line - 1] ?? "")];
  const from = Math.max(0, column - 1 - CHARS_BEFORE);
  const before = (from ? "…" : "") + chars.slice(from, column - 1).join("");
  const rest = chars.slice(column - 1, column + CHARS_AFTER).join("");
  const isOneCell = error.code === "bad-tiles" || error.code === "bad-token";
  // In a long run of digits such as 130425786, each digit is a cell.
  const isPacked = /\w$/.test(before) || /^\d{4}/.test(rest);
  const cell = rest.match(isPacked ? /^./u : /^.[\w.]*/u)?.[0] ?? "";
  const fault = isOneCell ? cell : rest;
  return html`<code aria-hidden="true">${before}<mark>${fault}</mark>${rest.slice(fault.length)}</code>`;
}

/** A remark is about the start unless it says otherwise. */
function sideLabel(side: Side, messages: CommonMessages): string {
  return side === "goal" ? `${messages.common.goal} · ` : "";
}
