// The card of the selected node: the path to it, and how its h was worked out.

import { css, html, nothing, type TemplateResult } from "lit";
import { type ExplainedTerm, explain } from "../engine/formula.js";
import type { Replay, TreeNode } from "../engine/replay.js";
import type { LabMessages } from "../messages/lab.js";
import { button } from "../ui/button.js";
import type { Lab } from "./model/lab.js";
import { costsOf, costText, MOVES_SHOWN, nameOf, shareNotes, valueName } from "./model/labels.js";

/** The card takes its room from the tree, beside it or under it, and so covers no node. */
export const nodeCardStyles = css`
  .inspector {
    position: relative;
    display: grid;
    flex: none;
    align-content: start;
    gap: 4px;
    max-height: 56%;
    padding: 8px 12px;
    overflow: hidden auto;
    border-top: 1px solid var(--_tp-line);
    background: var(--_tp-background);
    font-size: 14px;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .inspector h3 { padding-right: 32px; }
  .inspector > button { position: absolute; top: 0; right: 0; }
  .inspector small { color: var(--_tp-muted); font-size: 12px; font-weight: 400; }
  .sum { display: inline-block; }
  .costs { margin-left: 8px; }
  .term { display: grid; grid-template-columns: 88px 1fr; align-items: center; gap: 6px 12px; }
  .term small { display: block; }
  @container (min-width: 620px) {
    .inspector { gap: 10px; width: 200px; max-height: none; border-top: 0; border-left: 1px solid var(--_tp-line); }
    .costs { display: block; margin: 0; }
    .term { grid-template-columns: 1fr; --_tp-board-height: 150px; }
  }
`;

export function nodeCard(lab: Lab, messages: LabMessages): TemplateResult | typeof nothing {
  const { replay } = lab.timeline;
  const { selected } = lab.choices;
  if (!replay || selected === undefined) return nothing;
  const { lab: text, common } = messages;
  const node = replay.node(selected);
  const close = (): void => lab.choose({ selected: undefined });
  const standing = node.order ? text.node.expanded(node.order) : text.states[node.state];
  return html`<div class="inspector" role="group" aria-label=${nameOf(node)}>
    <h3>${nameOf(node)} <small>${standing}</small></h3>
    ${button(common.close, close, { icon: "close", look: "quiet square" })}
    <p>
      ${text.node.path}${text.colon}<b>${pathTo(node, replay)}</b>
      <span class="costs">${costsOf(node).join(", ")}</span>
    </p>
    ${estimate(node, lab, messages)}
  </div>`;
}

function pathTo(node: TreeNode, replay: Replay): string {
  const moves = replay.lineage(node.index, MOVES_SHOWN).map(({ move }) => move);
  return (node.g > MOVES_SHOWN ? "…" : "") + (moves.reverse().join("") || "–");
}

/** How the terms of h add up, and then each of them on a board of its own. */
function estimate(node: TreeNode, lab: Lab, messages: LabMessages): unknown {
  const { heuristic = "own" } = lab.timeline.rules;
  if (heuristic === "own") {
    return html`<div class="term"><tilepath-board .board=${node.board} label=${nameOf(node)}></tilepath-board></div>`;
  }
  const { terms, working, h } = explain(node.board, lab.setup.goal, heuristic);
  const total = working === `${h}` ? nothing : html`<p><b>h = ${working} = ${h}</b></p>`;
  return [total, terms.map((term) => termView(term, node, messages))];
}

/** One term, with each tile's share of it in the tile's corner. */
function termView(term: ExplainedTerm, { board }: TreeNode, messages: LabMessages): TemplateResult {
  const name = valueName("heuristic", term.text, messages);
  const meanings: Record<string, string> = { ...messages.lab.shares, ...messages.formula.shares };
  const notes = shareNotes(term.shares);
  const shares = notes.filter(Boolean);
  const sum = shares.length > 1 ? `${shares.join(" + ")} = ` : "";
  return html`<div class="term">
    <tilepath-board .board=${board} .notes=${notes} .kept=${term.database?.tiles} label=${name}></tilepath-board>
    <p>${name}${messages.lab.colon}<span class="sum">${sum}<b>${costText(term.value)}</b></span>
      <small>${meanings[term.text.split(/[ (]/)[0]]}</small></p>
  </div>`;
}
