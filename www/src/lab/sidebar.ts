// What stands beside the tree: the counts, the lists of nodes and How it works, or else the rules.

import { html, type LitElement, nothing, type TemplateResult } from "lit";
import type { Counts } from "../engine/search.js";
import { formatNumber } from "../figure/text.js";
import type { LabMessages } from "../messages/lab.js";
import { button } from "../ui/button.js";
import { flowchart } from "./flowchart.js";
import type { Lab } from "./model/lab.js";
import { costText } from "./model/labels.js";
import { remembersBoards } from "./model/setup.js";
import "./node-list.js";
import "./practice/question.js";
import { discardedCheckbox } from "./rules-form.js";
import { traits } from "./traits.js";

/** IDA* with an h that is not whole can have thousands of rounds. */
const ROUNDS_SHOWN = 100;

/** `isBrief` leaves out all but the counts and OPEN. */
export function lists(lab: Lab, isBrief: boolean, messages: LabMessages): TemplateResult {
  const { rules, moment } = lab.timeline;
  const factor = moment.result?.branchingFactor;
  const list = (name: string): TemplateResult =>
    html`<tilepath-node-list list=${name} ?choosing=${name === "open" && lab.practice?.isChoosing} .lab=${lab}></tilepath-node-list>`;
  const details = (): TemplateResult => html`${list(remembersBoards(rules) ? "closed" : "path")}
    ${rules.profile.iterative ? roundsTable(lab, messages) : nothing}
    <dl class="minor counts">
      ${counts(lab, ["peakOpen", "maxDepth"], messages)}
      ${factor ? fact(messages.lab.branchingFactor, factor.toFixed(2)) : nothing}
    </dl>`;
  return html`<div class="lists">
    ${lab.practice ? html`<tilepath-question .lab=${lab}></tilepath-question>` : nothing}
    ${lab.practice?.question ? nothing : mainCounts(lab, messages)} ${list("open")} ${isBrief ? nothing : details()}
  </div>`;
}

export function method(lab: Lab, messages: LabMessages): TemplateResult {
  const onToggle = ({ target }: Event): void =>
    lab.choose({ showsFlowchart: (target as HTMLDetailsElement).open });
  return html`<details class="method" ?open=${lab.choices.showsFlowchart} @toggle=${onToggle}>
    <summary>${messages.lab.flow.label}</summary>
    ${flowchart(lab.timeline, messages)} ${traits(lab.timeline.rules, messages)}
  </details>`;
}

/** The panel covers nothing and leaves the lab in use, so that a change is seen as it is made. */
export function rulesPanel(lab: Lab, host: LitElement, messages: LabMessages): TemplateResult {
  const name = messages.lab.rules;
  const close = (): unknown => toggleRules(lab, host);
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    close();
  };
  return html`<section class="rules-panel" aria-label=${name} tabindex="-1" @keydown=${onKey}>
    <div class="row"><h2>${name}</h2>${button(messages.common.close, close, { icon: "close", look: "quiet square" })}</div>
    ${mainCounts(lab, messages)}
    <tilepath-rules .lab=${lab}>${discardedCheckbox(lab, messages)}</tilepath-rules>
  </section>`;
}

/** The focus goes into the panel, and back to its button. On a phone the tree comes into view too. */
export async function toggleRules(lab: Lab, host: LitElement): Promise<void> {
  const showsRules = !lab.choices.showsRules;
  lab.choose({ showsRules });
  await host.updateComplete;
  const part = (selector: string): HTMLElement | null => host.renderRoot.querySelector(selector);
  part(showsRules ? ".rules-panel" : ".tools button")?.focus({ preventScroll: true });
  for (const name of [".rules-panel", ".stage"]) part(name)?.scrollIntoView({ block: "nearest" });
}

function fact(name: string, value: string): TemplateResult {
  return html`<div><dt>${name}</dt><dd>${value}</dd></div>`;
}

function counts(lab: Lab, names: (keyof Counts)[], messages: LabMessages): TemplateResult[] {
  const { counts } = lab.timeline.moment;
  return names.map((name) => fact(messages.lab.counts[name], formatNumber(counts[name])));
}

function mainCounts(lab: Lab, messages: LabMessages): TemplateResult {
  return html`<dl class="counts">${counts(lab, ["generated", "expanded", "discarded"], messages)}</dl>`;
}

function roundsTable({ timeline }: Lab, { lab: text }: LabMessages): TemplateResult {
  const rounds = timeline.replay?.rounds(ROUNDS_SHOWN) ?? [];
  const first = timeline.round - rounds.length + 1;
  const limit = timeline.rules.profile.limit === "f" ? text.rounds.bound : text.rounds.depth;
  const headings = [text.rounds.round, limit, text.counts.generated, text.counts.expanded];
  const rows = rounds.map(({ bound, generated, expanded }, nth) => {
    const cells = [first + nth, costText(bound, 2), ...[generated, expanded].map(formatNumber)];
    return html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  });
  return html`<div class="round-table" role="group" aria-label=${text.rounds.label} tabindex="0">
    <table>
      <thead><tr>${headings.map((heading) => html`<th>${heading}</th>`)}</tr></thead>
      <tbody>${rows}</tbody>
    </table>
  </div>`;
}
