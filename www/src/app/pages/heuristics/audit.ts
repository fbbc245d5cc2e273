// The lab's heuristic, checked on every board that can reach the goal.

import { html, nothing, type TemplateResult } from "lit";
import type { Audit, Example } from "../../../engine/audit.js";
import { runJob } from "../../../engine/run.js";
import { type Rules, rulesInForce } from "../../../engine/search.js";
import type { Board } from "../../../engine/types.js";
import { type Figure, PRINT } from "../../../figure/figure.js";
import { formatNumber } from "../../../figure/text.js";
import { valueName } from "../../../lab/model/labels.js";
import { button } from "../../../ui/button.js";
import { columnChart, type Marks } from "../../tools/chart.js";
import { figureView } from "../../tools/figure-view.js";
import { fileName, puzzleCaption } from "../../tools/naming.js";
import { boardCard, MAX_TABULATED_CELLS } from "../../tools/parts.js";
import { saveText } from "../../tools/save.js";
import { task } from "../../tools/task.js";
import type { ToolPage } from "../../tools/tool-page.js";
import type { HeuristicsMessages } from "./messages.js";

export function auditView(
  page: ToolPage,
  rules: Rules,
  messages: HeuristicsMessages,
): TemplateResult {
  const { goal } = page.setup;
  if (goal.tiles.length > MAX_TABULATED_CELLS)
    return html`<p class="muted">${messages.tools.smallBoardsOnly}</p>`;
  const input = { goal, heuristic: rules.heuristic };
  return task<number, Audit>({
    inputs: input,
    run: (job) => runJob("audit", input, job),
    draw: ({ result, progress: percent = 0, status }) =>
      result ? findings(page, rules, result, messages) : status(percent / 100),
  });
}

function findings(
  page: ToolPage,
  rules: Rules,
  audit: Audit,
  messages: HeuristicsMessages,
): TemplateResult {
  const text = messages.audit;
  const { verdicts, openInLab } = messages.tools;
  const { goal } = page.setup;
  const { heuristic = "" } = rulesInForce(rules);
  const { overestimate: worst, drop } = audit;
  const boardsChecked = formatNumber(audit.boards);
  const facts = [
    [text.boards, boardsChecked],
    [text.admissible, worst ? verdicts.no : verdicts.yes],
    [text.consistent, drop || worst ? verdicts.no : verdicts.yes],
    [text.mean, audit.mean.toFixed(3)],
    [text.overestimated, formatNumber(audit.overestimated)],
    [text.worstExcess, formatNumber(worst ? worst.h - worst.distance : 0)],
  ];
  const counterexample = ({ board }: Example, fault: string): TemplateResult => {
    const open = (): void =>
      page.app.go(page.labLink({ start: board, options: { heuristic: rules.heuristic } }));
    return boardCard(board, html`<p>${fault}</p>${button(openInLab, open)}`);
  };
  const { directions } = messages.common;
  return html`
    <dl class="card facts">
      ${facts.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}
    </dl>
    ${figureView({
      draw: (width) => chart(width, heuristic, audit, messages),
      fileName: fileName("every-board", { goal }, { heuristic }),
      caption: [`${puzzleCaption({ goal }, messages)} · ${text.boards} ${boardsChecked}`],
    })}
    ${worst ? counterexample(worst, text.overestimate(worst.h, worst.distance)) : nothing}
    ${drop ? counterexample(drop.before, text.drop(drop.before.h, directions[drop.move], drop.after)) : nothing}
    <div class="row">${button(text.saveDistances, () => saveDistances(goal), { icon: "download" })}</div>
    <p class="note">${text.distancesNote}</p>
  `;
}

/** Programs read this file, so it has no byte order mark. */
async function saveDistances(goal: Board): Promise<void> {
  saveText(`${fileName("distances", { goal })}.csv`, await runJob("distances", goal), "text/csv");
}

function chart(
  width: number,
  heuristic: string,
  { byDistance }: Audit,
  messages: HeuristicsMessages,
): Figure {
  const text = messages.audit;
  const distances = [...byDistance.keys()];
  const each = (name: "least" | "mean" | "most"): number[] => byDistance.map((h) => h[name]);
  const marks: Marks[] = [
    { tone: { label: text.range, fill: PRINT.shade }, values: each("most"), from: each("least") },
    { tone: { label: text.mean, stroke: PRINT.accent }, values: each("mean"), kind: "line" },
    {
      tone: { label: text.perfect, stroke: PRINT.ink, dash: [4, 4] },
      values: distances,
      kind: "line",
    },
  ];
  const title = `h = ${valueName("heuristic", heuristic, messages)}`;
  return columnChart(width, text.distance, distances, [{ title, height: 220, marks }]);
}
