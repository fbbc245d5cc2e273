// What the audit has found: the four facts, the counterexamples, and which heuristic dominates.

import { html, nothing, type TemplateResult } from "lit";
import type { Audit } from "../../../engine/audit.js";
import type { SearchResult } from "../../../engine/search.js";
import type { Board } from "../../../engine/types.js";
import { formatNumber } from "../../../figure/text.js";
import { valueName } from "../../../lab/model/labels.js";
import type { Report } from "./examine.js";
import type { HeuristicsMessages } from "./messages.js";

/** Draws a board beside a sentence about it, with the buttons that open it. */
export type BoardCard = (board: Board, sentence: string) => TemplateResult;

/** What stands for a figure that is not yet known. */
const PENDING = "…";

/** `status` is the progress bar, which takes the place of the note while the work goes on. */
export function facts(
  { audit, searches: [search] = [], building }: Report,
  status: unknown,
  messages: HeuristicsMessages,
): TemplateResult {
  const { heuristics: text, tools } = messages;
  const verdict = (fault: unknown): unknown => {
    if (fault) return html`<span class="fault">${tools.verdicts.no}</span>`;
    return audit?.isSample ? text.noFault : tools.verdicts.yes;
  };
  const entries = [
    [text.admissible, audit && verdict(audit.overestimate)],
    [text.consistent, audit && verdict(audit.drop ?? audit.overestimate)],
    [text.mean, audit && `${audit.mean.toFixed(2)} / ${audit.meanDistance.toFixed(2)}`],
    [text.expands, search && expanded(search, messages)],
  ];
  const notes = [
    building !== undefined && messages.formula.building(building),
    audit && (audit.isSample ? text.sample : text.everyBoard)(formatNumber(audit.boards)),
    search?.status === "unsolvable" && tools.nothingToSearch,
    search?.moves !== undefined && text.path(search.moves.length),
  ].filter((note) => typeof note === "string");
  return html`<div class="card stack verdict">
    <dl class="facts" aria-live="polite">
      ${entries.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value ?? PENDING}</dd></div>`)}
    </dl>
    <div class="row status">
      ${notes.length > 0 ? html`<p class="note">${tools.sentences(notes)}</p>` : nothing}${status}
    </div>
  </div>`;
}

function expanded({ status, expanded }: SearchResult, messages: HeuristicsMessages): string {
  const isCutShort = status === "limit" || status === "out-of-memory";
  return isCutShort ? messages.heuristics.over(formatNumber(expanded)) : formatNumber(expanded);
}

export function counterexamples(
  { overestimate: worst, overestimated, drop }: Audit,
  card: BoardCard,
  { heuristics: text, common }: HeuristicsMessages,
): unknown[] {
  return [
    worst &&
      card(worst.board, text.overestimate(worst.h, worst.distance, formatNumber(overestimated))),
    drop &&
      card(drop.before.board, text.drop(drop.before.h, common.directions[drop.move], drop.after)),
  ];
}

/** Which of the two dominates or, if neither does, a board each way. */
export function dominance(
  { audit, searches: [, search] = [] }: Report,
  against: string,
  card: BoardCard,
  messages: HeuristicsMessages,
): unknown {
  if (!audit) return nothing;
  const text = messages.heuristics;
  const name = valueName("heuristic", against, messages);
  const { higher, lower } = audit;
  const [above, below] = [formatNumber(higher.boards), formatNumber(lower.boards)];
  const eachWay = higher.nearest && lower.nearest ? [higher.nearest, lower.nearest] : [];
  const outcome = (): string => {
    if (eachWay.length > 0) return text.neither(above, below);
    if (higher.nearest) return text.dominates(name, above);
    return lower.nearest ? text.dominated(name, below) : text.equal(name);
  };
  const sentences = [
    outcome(),
    audit.isSample && eachWay.length === 0 && text.inSample,
    search && text.otherExpands(name, expanded(search, messages)),
  ].filter((sentence) => typeof sentence === "string");
  return html`<p>${messages.tools.sentences(sentences)}</p>
    ${eachWay.map(([{ board, h }, other]) => card(board, text.differ(h, name, other)))}`;
}
