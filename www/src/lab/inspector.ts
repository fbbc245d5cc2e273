// The card for a selected node: the path to it, and how its h was worked out.

import { css, html, nothing, type TemplateResult } from "lit";
import type { Replay, Term } from "../engine/replay.js";
import type { Messages } from "../messages/index.js";
import { button } from "../ui/button.js";
import { MOVES_SHOWN, nameOf } from "./narration.js";
import type { Choices } from "./tree/layout.js";

export const inspectorStyles = css`
  .inspector {
    position: absolute;
    top: 6px;
    right: 8px;
    display: grid;
    gap: 6px;
    width: 216px;
    max-height: calc(100% - 12px);
    padding: 2px 12px 12px;
    overflow: hidden auto;
    box-shadow: 0 6px 24px #0003;
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  .inspector .row { flex-wrap: nowrap; justify-content: space-between; margin: 0 -10px -6px 0; }
  .inspector tilepath-board { --board-height: 150px; }
  @container (width < 620px) { .inspector tilepath-board { --board-height: 96px; } }
  .inspector small { font-size: 12px; font-weight: 400; line-height: 1.25; }
`;

export function inspector(
  replay: Replay,
  index: number,
  { unfolded }: Choices,
  choose: (change: Partial<Choices>) => void,
  messages: Messages,
  locale: string,
): TemplateResult {
  const { lab, common } = messages;
  const node = replay.node(index);
  const { board, g, h, f, order } = node;
  const path = replay
    .lineage(index, MOVES_SHOWN)
    .map(({ move }) => move)
    .reverse()
    .join("");
  const terms = replay.explain(index);
  const sum = ({ cells }: Term): number => cells.reduce((total, cell) => total + cell, 0);
  const showBoard = (label: string, notes?: (number | undefined)[]): TemplateResult =>
    html`<tilepath-board .board=${board} .notes=${notes} .locale=${locale} label=${label}></tilepath-board>`;
  const showTerm = (term: Term): TemplateResult => {
    const shares = term.cells.filter(Boolean);
    return html`${showBoard(
      lab.heuristics[term.name],
      term.cells.map((share) => share || undefined),
    )}
      <p>${lab.heuristics[term.name]}${lab.colon}${shares.length > 1 ? `${shares.join(" + ")} = ` : ""}${sum(term)}</p>`;
  };
  const weighted = terms
    .map((term) => `${term.weight === 1 ? "" : `${term.weight} × `}${sum(term)}`)
    .join(" + ");
  const fold = (): void =>
    choose({ selected: undefined, unfolded: new Map(unfolded).set(index, false) });
  return html`<div class="inspector card" role="group" aria-label=${nameOf(node)}>
    <div class="row">
      <h3>${nameOf(node)} <small class="muted">${order ? lab.node.expanded(order) : lab.states[node.state]}</small></h3>
      ${button(common.close, () => choose({ selected: undefined }), { icon: "close", look: "quiet square" })}
    </div>
    <p>${lab.node.path}${lab.colon}<b>${g > MOVES_SHOWN ? "…" : ""}${path || "–"}</b> (g = ${g})</p>
    ${terms.length > 0 ? terms.map(showTerm) : showBoard(nameOf(node))}
    ${h === undefined ? nothing : html`<p><b>h = ${weighted && weighted !== `${h}` ? `${weighted} = ` : ""}${h}${f === undefined ? "" : `, f = ${f}`}</b></p>`}
    ${terms.length > 0 ? html`<small class="muted">${lab.node.byTile}</small>` : nothing}
    ${node.descendants > 0 ? button(lab.node.fold, fold) : nothing}
  </div>`;
}
