// The verdict on a trace: that it is correct, or its first wrong step and the likely cause.

import { html, nothing, type TemplateResult } from "lit";
import type { Cause, Diagnosis, WrongStep } from "../../../engine/explain.js";
import { resolveGoal, sizeOf } from "../../../engine/rules.js";
import { type RulesInForce, rulesInForce } from "../../../engine/search.js";
import type { Board } from "../../../engine/types.js";
import { formatNumber } from "../../../figure/text.js";
import { valueName } from "../../../lab/model/labels.js";
import { button } from "../../../ui/button.js";
import { puzzleCaption, searchName } from "../../tools/naming.js";
import type { ToolPage } from "../../tools/tool-page.js";
import type { ExplainMessages } from "./messages.js";

type Page = ToolPage<ExplainMessages>;

export function diagnosisView(page: Page, diagnosis: Diagnosis): TemplateResult {
  const { messages } = page;
  const { start, goal, mistake } = diagnosis;
  const text = messages.explain.trace;
  const rules = rulesInForce(page.setup.options);
  const openInLab = (): void => page.app.go(page.labLink({ start, goal }));
  return html`${mistake ? wrongView(page, diagnosis, rules, ...mistake) : correctView(diagnosis, messages)}
    ${diagnosis.isSolvable ? nothing : html`<p class="notice warning">${text.unsolvable}</p>`}
    <div class="row spread">
      <p class="note">${text.checkedAs(searchName(rules, messages))} · ${puzzleCaption(diagnosis, messages)}</p>
      ${button(messages.tools.openInLab, openInLab)}
    </div>`;
}

function correctView(diagnosis: Diagnosis, { explain, tools }: ExplainMessages): TemplateResult {
  const { steps, repeats, checksOrder, checksH } = diagnosis;
  const text = explain.trace;
  const sentences = [
    (checksOrder ? text.inOrder : text.successorsOnly)(formatNumber(steps)),
    checksH && text.rightH,
    checksOrder && repeats > 0 && text.repeats(formatNumber(repeats)),
  ].filter((sentence) => typeof sentence === "string");
  return html`<div class="notice stack" role="status">
    <h3>✓ ${checksOrder ? text.correct : text.noFault}</h3>
    <p>${tools.sentences(sentences)}</p>
  </div>`;
}

function wrongView(
  page: Page,
  { start, goal }: Diagnosis,
  { heuristic = "" }: RulesInForce,
  { step, line, board, printed, symptom, better }: WrongStep,
  cause: Cause,
): TemplateResult {
  const { messages } = page;
  const text = messages.explain.trace;
  const nameOf = (name: string): string => valueName("heuristic", name, messages);
  const figure = (shown: Board, ...caption: string[]): TemplateResult => html`<figure>
    <tilepath-board .board=${shown} .goal=${goal}></tilepath-board>
    <figcaption>${caption.map((part) => html`<div>${part}</div>`)}</figcaption>
  </figure>`;

  // Another goal or heuristic is no bug if it is the one that was meant.
  let [other, meant]: [string, Parameters<Page["changeSetup"]>[0]?] = [""];
  if (cause.kind === "other-goal") {
    other = messages.editor.goals[cause.goal];
    meant = { start, goal: resolveGoal({ size: sizeOf(start), goal: cause.goal }) };
  } else if (cause.kind === "other-heuristic") {
    other = nameOf(cause.heuristic);
    meant = { options: { ...page.setup.options, heuristic: cause.heuristic } };
  }
  const mayBeBelow = symptom.kind === "wrong-h" && symptom.fitsPrevious;
  const advice = mayBeBelow ? text.printedBelow : text.causes[cause.kind](other);
  const sentences = [text.symptom(symptom, nameOf(heuristic)), advice];
  return html`<div class="notice error stack">
    <div class="stack" role="status">
      <h3>✗ ${text.wrong(formatNumber(step))}</h3>
      <p>${messages.tools.sentences(sentences)}</p>
    </div>
    <div class="row boards">
      ${figure(board, text.yours(formatNumber(line)), printed)} ${better && figure(better, text.better)}
    </div>
    ${meant && html`<div>${button(text.meant(other), () => page.changeSetup(meant))}</div>`}
  </div>`;
}
